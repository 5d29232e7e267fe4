import subprocess
from xml.etree import ElementTree

import pytest

from reviews import exports
from tests.reviews.support import panel, path_of, words
from tests.support.programs import require_program
from tests.support.questions import OTHER, choice, multi, picked, text, ticked, typed


@pytest.mark.parametrize(
    ("labels", "chosen"), [(["Yes, always", "Yes", "always"], 0), (["main.py", "main.py"], 1)], ids=["overlap", "same"]
)
def test_labels_that_look_alike_give_one_id_on_every_page_and_export(api, analyst, labels, chosen):
    session = api.create(multi("run", *({"id": f"id{n}", "label": label} for n, label in enumerate(labels))))
    api.answer(session, ticked("run", choice_id := f"id{chosen}"))
    label = labels[chosen]

    for path in (path_of(session), f"{path_of(session)}preview/"):
        assert {words(picks) for picks in analyst.page(path).select(".picks")} == {label}
    rows = panel(analyst.page("/reviews/insights/"), "Which run?").select("tbody tr")
    assert {row.small.text: row.td.text for row in rows if row.td.text != "0"} == {choice_id: "1"}
    assert [len(analyst.listed(row.a["href"])) for row in rows] == [1] + [0] * (len(labels) - 1)
    assert [(row["choice_id"], row["choice_label"]) for row in analyst.csv()] == [(choice_id, label)]
    [record] = analyst.jsonl()
    assert record["questions"][0]["answer"]["selections"] == [{"id": choice_id, "label": label, "details": None}]


def test_a_row_for_each_selection_with_the_review_beside_it(api, analyst):
    session = api.create(multi("tools", "Git", OTHER), text(), text("age", required=False))
    api.answer(session, ticked("tools", "git", "other", other='型号04A, "new"\nline'), typed("name", "عادة\u2028🙂"))
    analyst.judge(session, verdict="wrongly_resolved", note="Check this")
    analyst.client.post(f"{path_of(session)}correct/1/", {"text": "Ada"})

    columns = ["question_id", "state", "choice_id", "details", "text", "corrected_text"]
    rows = analyst.csv()
    assert [[row[name] for name in columns] for row in rows] == [
        ["tools", "answered", "git", "", "", ""],
        ["tools", "answered", "other", '型号04A, "new"\nline', "", ""],
        ["name", "answered", "", "", "عادة\u2028🙂", "Ada"],
        ["age", "skipped", "", "", "", ""],
    ]
    assert {(row["verdicts"], row["notes"]) for row in rows} == {("wrongly_resolved", "Check this")}
    name = analyst.jsonl()[0]["questions"][1]
    assert (name["answer"]["text"], name["correction"]["text"]) == ("عادة\u2028🙂", "Ada")


def test_a_skipping_correction_and_the_question_at_fault_are_in_the_csv(api, analyst, admin):
    session = api.create(text(), text("age", required=False), text("town"))
    api.answer(session, typed("name", "Ada"), typed("age", "old"), typed("town", "Bath"))
    analyst.client.post(f"{path_of(session)}correct/0/", {"text": "Bo"})
    analyst.client.post(f"{path_of(session)}correct/1/", {"skipped": "on"})
    analyst.judge(session, verdict="needless_question", question=1)
    admin.judge(session, verdict="missed_question")

    assert [(row["corrected_state"], row["verdicts_against"], row["questions_at_fault"]) for row in analyst.csv()] == [
        ("answered", "", "age"),
        ("skipped", "needless_question", "age"),
        ("", "", "age"),
    ]


def test_an_export_is_the_current_filter_in_order_across_batches(api, analyst, monkeypatch):
    monkeypatch.setattr(exports, "BATCH", 2)
    for number in range(7):
        api.create(request=f"{'odd' if number % 2 else 'even'} {number}")
    expected = ["even 6", "even 4", "even 2", "even 0"]
    assert [row["request"] for row in analyst.csv(q="even")] == expected
    assert [record["request"] for record in analyst.jsonl(q="even")] == expected
    assert analyst.page("/reviews/", q="even").find("a", string="Export CSV")["href"] == "/reviews/export.csv?q=even"


def test_no_cell_of_anyones_text_is_a_formula(api, analyst):
    formula = "=1+1"
    question = choice(formula, {"id": formula, "label": formula, "is_other": True}, question=formula)
    api.answer(session := api.create(question, request=formula), picked(formula, formula, formula))
    analyst.judge(session, note=formula)
    [row] = analyst.csv()
    assert row.pop("responses").partition(" ")[2] == f"agent (api): {formula}: {formula}"  # After its time.
    assert [cell for cell in row.values() if formula in cell] == [f"'{formula}"] * 7
    assert analyst.jsonl()[0]["request"] == formula


CONVERTED = [
    *("=1+1", "+1", "-rf", "@A1", " =1", "\t=1", "＝1", "'quoted", "007", "1e5", "2.E-3", "3/4", "1.10", "9" * 16),
    *("50%", "$5", "(12)", "1,000", "12:30", "5 pm", "1 p", "TRUE", "false", "#N/A", "#DIV/0!"),
    *("Mar 5", "SEPT2", "1 March 2027", "5-dec", "2027-03-01", "2027-03-01T10:00:00", "Monday, March 1, 2027"),
]
LEFT_ALONE = [
    *("", "42", "2 years", "a=b", "May", "型号04A", "1_year", "true story", "#general", "E2E", "PM 2", "T1"),
    *("Marketing 2", "Decision 1", "Junior 3", "2 novels", "Maybe 5", "Augment 1", "Sunset 5"),
]


@pytest.mark.parametrize("cell", CONVERTED)
def test_what_a_spreadsheet_would_run_or_convert_is_marked_as_text(cell):
    assert exports.as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", LEFT_ALONE)
def test_other_text_is_left_alone(cell):
    assert exports.as_text(cell) == cell


def opened_in_libreoffice(folder, content):
    """Rows of (kind, text), read at its most eager: quoted cells and special numbers converted, formulas run."""
    (folder / "export.csv").write_bytes(content)
    command = [require_program("soffice"), f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    options = "--infilter=CSV:44,34,76,1,,1033,false,true,,,false,,true"
    subprocess.run([*command, options, "--convert-to", "fods", "export.csv"], cwd=folder, check=True, timeout=120)

    def attribute(element, name, default=None):
        return next((value for key, value in element.items() if key.endswith(f"}}{name}")), default)

    def written(element):
        own = {"s": " " * int(attribute(element, "c", 1)), "tab": "\t"}.get(element.tag.split("}")[1], element.text)
        return (own or "") + "".join(written(child) + (child.tail or "") for child in element)

    def cells(row):
        for cell in row:
            kind = "formula" if attribute(cell, "formula") else attribute(cell, "value-type")
            yield from [(kind, "\n".join(map(written, cell)))] * int(attribute(cell, "number-columns-repeated", 1))

    return [list(cells(row)) for row in ElementTree.parse(folder / "export.fods").iterfind(".//{*}table-row")]


def test_a_real_spreadsheet_keeps_every_text_as_text(api, analyst, tmp_path):
    texts = [*CONVERTED, *LEFT_ALONE[2:], 'عادة, "🙂";=1+1\nnext line']
    for start in range(0, len(texts), 20):
        some = {f"q{number}": each for number, each in enumerate(texts[start : start + 20])}
        api.answer(api.create(*map(text, some), request="=2+2"), *(typed(*pair) for pair in some.items()))
    unguarded = b'"=1+1","007","Mar 5"\r\n'

    heading, *rows, control = opened_in_libreoffice(
        tmp_path, analyst.client.get("/reviews/export.csv").getvalue() + unguarded
    )
    assert [kind for kind, _ in control[:3]] == ["formula", "float", "date"]
    assert [name for _, name in heading] == exports.COLUMNS
    assert not any(kind == "formula" for row in rows for kind, _ in row)
    shown = [row[exports.COLUMNS.index("text")] for row in rows]
    assert sorted((kind, each.removeprefix("'")) for kind, each in shown) == sorted(("string", each) for each in texts)
