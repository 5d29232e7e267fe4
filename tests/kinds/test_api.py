"""Every kind of question through the API: asked, answered, read, repeated and sent to a webhook."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clarifications.core.answers import CONTENT_FIELDS
from clarifications.core.kinds import KINDS
from clarifications.documents import shapes
from clarifications.models import AnswerRow, QuestionRow
from clarifications.models.deliveries import Delivery, Destination
from clarifications.samples import add_history
from tests.support.api import codes
from tests.support.kinds import EXAMPLES, FIRST_KINDS, REFUND, every_kind
from tests.support.manual import examples


def answer_to(api, session, example):
    url = f"/api/v1/sessions/{session['id']}/files"
    files = [
        {"id": api.client.post(url, {"file": SimpleUploadedFile(f"{file['id']}.txt", b"Text")}).json()["id"]}
        for file in example.fields.get("files", ())
    ]
    return example.answer | ({"files": files} if files else {})


def holds(whole, part):
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@every_kind
def test_an_answer_is_the_same_by_every_route(api, agent, kind):
    Destination.objects.create(agent=agent, kind="webhook", address="https://a.test", event_types=["session.completed"])
    assert len(kind) <= QuestionRow._meta.get_field("question_type").max_length  # SQLite would not mind.
    example = EXAMPLES[kind]
    session = api.create(example.question)
    assert holds(session["questions"], [example.question])
    answer = answer_to(api, session, example)
    response = api.answer(session, answer)
    done = response.json()
    shapes.Session.model_validate_json(response.content)
    assert (done["status"], holds(done["answers"], [answer])) == ("completed", True)
    assert example.words in done["enhanced_request"]
    assert api.read(session) == api.answer(session, answer).json() == api.get("/sessions").json()["results"][0] == done
    assert json.loads(Delivery.objects.get().payload)["data"] == done
    assert api.get(f"/links/{session['answer_url'].rsplit('/', 1)[1]}").json()["answers"] == done["answers"]


@every_kind
def test_it_can_be_required_or_skipped_and_takes_no_other_kinds_answer(api, kind):
    question = EXAMPLES[kind].question
    session = api.create(question)
    assert codes(api.answer(session)) == ["answer_required"]
    for other in EXAMPLES.values():
        if not other.fields.keys() & {*KINDS[kind].answer_fields, "files"}:
            assert codes(api.answer(session, {"question_id": kind, **other.fields})) == ["wrong_answer_type"]
    [skipped] = api.answer(api.create(question | {"required": False})).json()["answers"]
    assert (skipped["skipped"], [name for name in CONTENT_FIELDS if skipped.get(name)]) == (True, [])


@pytest.mark.parametrize(
    ("decision", "sent", "to_run"),
    [
        ("approve", None, REFUND["arguments"]),
        ("edit", {"order": "A-1042", "amount": 60}, {"order": "A-1042", "amount": 60}),
        ("reject", None, None),
    ],
)
def test_an_approval_gives_what_to_run(api, decision, sent, to_run):
    session = api.create(EXAMPLES["approval"].question)
    done = api.answer(session, {"question_id": "approval", "selection": {"id": decision}, "arguments": sent}).json()
    assert (done["status"], done["answers"][0]["arguments"]) == ("completed", to_run)


def test_the_manuals_examples_work(api):
    blocks = [pair.split("\n\n") for pair in examples("questions.md", "json")]
    assert {json.loads(question)["question_type"] for question, _ in blocks} == KINDS.keys() - {
        "choice",
        "multi_choice",
    }
    for question, answer in blocks:
        session = api.create(json.loads(question))
        if "FILE_ID" in answer:
            form = {"file": SimpleUploadedFile("quote.pdf", b"%PDF")}
            file = api.client.post(f"/api/v1/sessions/{session['id']}/files", form).json()
            answer = answer.replace("FILE_ID", file["id"])
        assert holds(api.answer(session, json.loads(answer)).json()["answers"], [json.loads(answer)])


def test_the_demo_has_an_answer_of_each_kind(agent, make_user):
    add_history(agent, make_user("demo"))
    answered = AnswerRow.objects.filter(skipped=False).values_list("question__question_type", flat=True)
    assert set(answered) >= set(FIRST_KINDS)
