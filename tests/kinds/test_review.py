"""Every kind of question on the review pages and in the exports."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clarifications.core.answers import Answer
from clarifications.core.json_values import as_text
from clarifications.core.kinds.kind import MASK
from clarifications.core.questions import Question
from reviews.models import Correction
from tests.kinds.test_api import answer_to, holds
from tests.reviews.conftest import analyst, signed_in  # noqa: F401
from tests.reviews.support import bars, panel, path_of, words
from tests.support.kinds import EXAMPLES, REFUND, every_kind

HALF = {"order": "A-1042", "amount": 60}
SECRET = "hunter2-hunter2"
LOGIN = {
    "type": "object",
    "properties": {"user": {"type": "string"}, "password": {"type": "string", "format": "password", "minLength": 12}},
}
CORRECTIONS = {
    "text": ({"text": "Gemini"}, {"text": "Gemini"}),
    "choice": ({"picks": 0}, {"selections": [{"id": "cost"}]}),
    "multi_choice": ({"picks": [1, 2]}, {"selections": [{"id": "speed"}, {"id": "safety"}]}),
    "approval": ({"picks": 1, "arguments": json.dumps(HALF)}, {"selections": [{"id": "edit"}], "arguments": HALF}),
    "object": ({"json": '{"name": "Proxy"}'}, {"data": {"name": "Proxy"}}),
    "ranking": (
        {"place0": 3, "place1": 1, "place2": 2},
        {"selections": [{"id": "speed"}, {"id": "safety"}, {"id": "cost"}]},
    ),
    "file": ({"kept": 0}, {"files": [{"name": "notes.txt"}]}),
}
CELLS = {
    "text": [{"text": "Apollo"}],
    "choice": [{"choice_id": "speed", "place": ""}],
    "multi_choice": [{"choice_id": "cost", "place": ""}, {"choice_id": "safety"}],
    "approval": [
        {"choice_id": "approve", "action_name": "issue_refund", "arguments": '{"order": "A-1042", "amount": 120}'}
    ],
    "object": [{"data": '{"name": "Gateway", "ports": [80]}'}],
    "ranking": [{"choice_id": name, "place": str(n)} for n, name in enumerate(["safety", "cost", "speed"], 1)],
    "file": [{"file_name": "notes.txt", "file_size": "4"}],
}


def cells_of(example):
    """For a kind that `CELLS` does not list."""
    answer = Answer.parse(example.answer)
    data = "" if answer.data is None else as_text(answer.data)
    return [{"choice_id": pick.id} for pick in answer.picks] or [{"text": answer.text or "", "data": data}]


def correction_to(kind):
    """For a kind that `CORRECTIONS` does not list, the example's own answer is typed again."""
    example = EXAMPLES[kind]
    question, answer = Question.parse(example.question), Answer.parse(example.answer)
    positions = [list(question.choices_by_id).index(pick.id) for pick in answer.picks]
    typed = {
        "data": {"json": json.dumps(answer.data)},
        "text": {"text": answer.text},
        "ranking": {f"place{position}": place for place, position in enumerate(positions, 1)},
        "choice": {"picks": positions},
        "multi_choice": {"picks": positions},
    }
    meant = {"selections": [{"id": pick.id} for pick in answer.picks]} if positions else example.fields
    return question.kind.nearest(typed), meant


@pytest.fixture
def reader(request):
    return request.getfixturevalue("analyst")


def answered(api, kind, **fields):
    session = api.create(EXAMPLES[kind].question, request=f"About {kind}")
    assert api.answer(session, answer_to(api, session, EXAMPLES[kind]) | fields).status_code == 200
    return session


def correct(reader, session, position=0, **fields):
    return reader.client.post(f"{path_of(session)}correct/{position}/", fields)


@every_kind
def test_it_is_shown_found_counted_and_exported(api, reader, kind):
    example, session = EXAMPLES[kind], answered(api, kind)
    api.create(request="Another")
    page = reader.page(path_of(session))
    for shown in (
        page.select_one(".answers"),
        page.select_one("dl.bubble"),
        reader.page(f"{path_of(session)}preview/"),
    ):
        assert example.words in words(shown)
    assert reader.listed(q=example.words) == reader.listed(question_type=kind) == [f"About {kind}"]
    assert words(reader.page(page.select_one(".answers .muted a")["href"]).h1) == example.question["question"]
    assert sum(bars(reader.page("/reviews/insights/"), "Answers by question type").values()) == 1

    assert holds(reader.csv(question_type=kind), CELLS.get(kind) or cells_of(example))
    [question] = reader.jsonl(question_type=kind)[0]["questions"]
    assert holds(question | {"id": question["question_id"]}, example.question)
    if "data" in example.fields:
        assert question["answer"]["data"] == example.fields["data"]
    else:
        assert example.words in json.dumps(question["answer"], ensure_ascii=False)


@every_kind
def test_it_can_be_corrected(api, reader, kind):
    session, (typed, meant) = answered(api, kind), CORRECTIONS.get(kind) or correction_to(kind)
    form = reader.page(f"{path_of(session)}correct/0/")
    assert typed.keys() <= {field["name"] for field in form.select("form.correction [name]")}
    assert correct(reader, session).status_code == 422
    assert correct(reader, session, **typed).status_code == 302
    assert holds(reader.jsonl()[0]["questions"][0]["correction"], meant)
    assert reader.csv()[0]["corrected_state"] == "answered"
    assert reader.page(path_of(session)).select(".answers .correction")


@pytest.mark.parametrize(
    ("kind", "typed", "why"),
    [
        ("approval", {"picks": 1, "arguments": '{"order": "A", "amount": 900}'}, "500"),
        ("approval", {"picks": 1, "arguments": "[1]"}, "arguments"),
        ("approval", {"picks": 0, "arguments": json.dumps(HALF)}, "Pick “Edit”"),
        ("object", {"json": "{name}"}, "not readable JSON"),
        ("object", {"json": "[" * 100_000}, "nested deeper"),
        ("object", {"json": "{}"}, "name"),
        ("object", {"json": '{"name": "A", "n": NaN}'}, "NaN"),
        ("object", {"json": '{"name": "\\u0000"}'}, "NUL"),
        ("object", {"json": '{"name": "\\ud800"}'}, "surrogate"),
        ("ranking", {"place0": 1, "place1": 1, "place2": 2}, "same place"),
        ("ranking", {"place0": 1}, "at least 3"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_correction_is_refused(api, reader, kind, typed, why):
    response = correct(reader, answered(api, kind), **typed)
    assert (response.status_code, Correction.objects.count()) == (422, 0)
    assert why in str(response.context["form"].errors)


def test_an_action_is_shown_whole_with_what_an_edit_changed(api, reader):
    order = "A-\u202e1042" + "9" * 3000
    session = api.create(EXAMPLES["approval"].question | {"action": REFUND | {"arguments": HALF | {"order": order}}})
    edit = {"selection": {"id": "edit"}, "arguments": {"order": order, "amount": 45}}
    api.answer(session, {"question_id": "approval", **edit})
    page = reader.page(path_of(session))
    assert "U+202E" in page.select_one(".asked .action").text
    assert "9" * 3000 in page.select_one(".asked .action").text
    assert "\u202e" not in page.text + reader.download("csv")
    assert words(page.select_one(".answers .changes")) == "amount Was 60 Now 45"
    assert json.loads(reader.csv()[0]["arguments"]) == edit["arguments"]
    assert reader.listed(q="issue_refund") == ["Set up the database"]


def test_approvals_count_by_decision_and_rankings_by_first_place(api, reader):
    for decision in ("approve", "approve", "reject"):
        answered(api, "approval", selection={"id": decision})
    answered(api, "ranking")
    page = reader.page("/reviews/insights/")
    assert bars(page, "Send this refund?") == {"Approve": 2, "Reject": 1, "Edit": 0}
    assert bars(page, "Rank the goals") == {"Safety": 1, "Cost": 0, "Speed": 0}
    assert "counted by decision" in words(panel(page, "Send this refund?"))
    ranking = panel(page, "Rank the goals")
    assert "counted by first place" in words(ranking)
    assert [len(reader.listed(bar["href"])) for bar in ranking.select("a.bar")] == [1, 0, 0]
    assert "Safety, counted by first place" in words(reader.page(ranking.select_one("a.bar")["href"]))
    assert bars(reader.page(ranking.h3.a["href"]), "First places")["Safety"] == 1


def test_a_file_is_a_download_once_it_is_part_of_an_answer(api, reader):
    session, waiting = answered(api, "file"), api.create(EXAMPLES["file"].question)
    link = reader.page(path_of(session)).select_one(".answers a[href*='/files/']")["href"]
    response = reader.client.get(link)
    assert (response.getvalue(), response["Content-Disposition"]) == (b"Text", 'attachment; filename="notes.txt"')
    assert reader.csv(question_type="file")[0]["file_url"].endswith(link)
    form = {"file": SimpleUploadedFile("draft.txt", b"Not sent")}
    draft = api.client.post(f"/api/v1/sessions/{waiting['id']}/files", form).json()["id"]
    for file_id in (draft, link.rsplit("/", 1)[1]):
        assert reader.client.get(f"{path_of(waiting)}files/{file_id}").status_code == 404


@pytest.mark.parametrize("data", [-1, True, "=1+1", {}, [], 0])
def test_any_json_stays_text_in_a_spreadsheet(api, reader, data):
    session = api.create(EXAMPLES["object"].question | {"schema": {"description": "Anything"}})
    api.answer(session, {"question_id": "object", "data": data})
    assert correct(reader, session, json=json.dumps(data)).status_code == 302
    [row] = reader.csv()
    assert row["data"] == row["corrected_data"] == "'" * (str(data) in {"-1", "True"}) + json.dumps(data)


def test_a_secret_is_only_ever_masked(api, reader):
    session = api.create(
        EXAMPLES["text"].question | {"format": "secret"}, EXAMPLES["object"].question | {"schema": LOGIN}
    )
    login = {"user": "ada", "password": SECRET}
    api.answer(session, {"question_id": "text", "text": SECRET}, {"question_id": "object", "data": login})
    refused = [correct(reader, session, 1, json=text) for text in (json.dumps(login | {"user": 1}), f'{{"{SECRET}')]
    assert [response.status_code for response in refused] == [422, 422]
    assert correct(reader, session, other="on", text=SECRET).status_code == 302
    assert correct(reader, session, 1, json=json.dumps(login | {"user": "bo"})).status_code == 302
    stored = [each.answer.get("text") or each.answer["data"] for each in Correction.objects.all()]
    assert stored == [MASK, {"user": "bo", "password": MASK}]

    forms = [reader.client.get(f"{path_of(session)}correct/{n}/", headers={"HX-Request": "true"}) for n in (0, 1)]
    assert not any("data-keep" in form.text for form in forms)
    pages = [reader.client.get(path_of(session) + end) for end in ("", "preview/")]
    shown = [each.text for each in (*refused, *forms, *pages)] + [reader.download("csv"), reader.download("jsonl")]
    assert not any(SECRET in text for text in shown)
    assert reader.listed(q=SECRET) == []
