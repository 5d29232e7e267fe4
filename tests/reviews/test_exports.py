import pytest

from reviews import exports
from tests.reviews.support import panel, path_of, words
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
    assert [cell for cell in row.values() if formula in cell] == [f"'{formula}"] * 7
    assert analyst.jsonl()[0]["request"] == formula


@pytest.mark.parametrize(
    "cell",
    ["+1", "-rf", "@A1", " =1", "\t=1", "＝1", "'quoted", "007", "1e5", "3/4", "1.10", "Mar 5", "TRUE", "9" * 16],
)
def test_what_a_spreadsheet_would_run_or_convert_is_marked_as_text(cell):
    assert exports.as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "42", "2 years", "a=b", "May", "型号04A", "1_year", "true story"])
def test_other_text_is_left_alone(cell):
    assert exports.as_text(cell) == cell
