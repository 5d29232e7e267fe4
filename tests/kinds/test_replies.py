"""Every kind of question through the resolver, by message, and in the page's own-words box."""

import json

import pytest

from clarifications.core.kinds import KINDS
from clarifications.core.questions import Question
from clarifications.core.resolution.chain import STRATEGIES
from tests.api.test_messages import say
from tests.api.test_secrets import NESTED, QUESTIONS, SECRET, leaks
from tests.core.dialogue.support import Conversation
from tests.kinds.test_api import holds
from tests.support.kinds import EXAMPLES, REFUND, every_kind
from tests.support.questions import choice, text


def resolved(api, question, reply, **fields):
    response = api.post("/resolve", {"question": question, "reply": reply, **fields})
    assert response.status_code == 200
    return response.json()


@every_kind
def test_its_readers_exist_and_it_says_how_to_reply(kind):
    question = Question.parse(EXAMPLES[kind].question)
    assert set(KINDS[kind].readers(question)) <= set(STRATEGIES)
    assert KINDS[kind].request(question)
    assert KINDS[kind].for_model(question)["question"] == question.question


@every_kind
def test_resolve_gives_its_answer_or_points_to_the_form(api, kind):
    resolution = resolved(api, EXAMPLES[kind].question, EXAMPLES[kind].reply or "Here it is")
    if EXAMPLES[kind].reply:
        assert holds(resolution["answer"], EXAMPLES[kind].answer)
    else:
        assert (resolution["answer"], "form" in resolution["reask"]) == (None, True)


@every_kind
def test_a_message_gives_its_answer_or_the_link(api, kind):
    session = api.create(EXAMPLES[kind].question)
    exchange = say(api, session, EXAMPLES[kind].reply or "Here it is")
    if EXAMPLES[kind].reply:
        assert holds(exchange["session"]["answers"], [EXAMPLES[kind].answer])
        assert exchange["understood"] == exchange["session"]["answers"]
    else:
        assert session["answer_url"] in exchange["reply"]
        assert session["answer_url"] not in json.dumps(api.events(session))
        assert say(api, session, "soon", "nearly", "almost")["session"]["status"] == "open"


@every_kind
def test_the_box_on_the_page_understands_the_same_and_ends_nothing(kind):
    talk = Conversation({"request": "Help", "questions": [EXAMPLES[kind].question]}, in_form=True)
    turn = talk.say(EXAMPLES[kind].reply or "Here it is")
    assert holds([answer.to_json() for answer in turn.understood], [EXAMPLES[kind].answer] * bool(EXAMPLES[kind].reply))
    assert turn.ending is None


@every_kind
@pytest.mark.parametrize(("reply", "reason"), [("What does that mean?", "counter_question"), ("No idea", "dont_know")])
def test_asking_back_and_not_knowing_are_no_answers(api, kind, reply, reason):
    assert resolved(api, EXAMPLES[kind].question, reply)["reason"] == reason


@every_kind
def test_an_optional_one_can_be_skipped(api, kind):
    assert resolved(api, EXAMPLES[kind].question | {"required": False}, "skip")["answer"]["skipped"]


def test_a_resolved_approval_says_what_to_run(api):
    question = EXAMPLES["approval"].question
    assert resolved(api, question, "yes")["answer"]["arguments"] == REFUND["arguments"]
    assert resolved(api, question, "no")["answer"]["arguments"] is None


def test_no_model_is_asked_whether_an_action_is_approved(api, model):
    question = EXAMPLES["approval"].question
    assert resolved(api, question, "sí", strategy="model")["answer"] is None
    assert say(api, api.create(question), "sí")["understood"] == []
    assert model.requests == []


@pytest.mark.parametrize("question", QUESTIONS, ids=["text", "object"])
@pytest.mark.parametrize(
    "reply", [SECRET, f"it is {SECRET}", f"is {SECRET} right?", json.dumps({"pin": NESTED * 2}), f'{{"pin": {NESTED}']
)
def test_resolve_echoes_no_secret(api, model, question, reply):
    resolution = resolved(api, question | {"high_stakes": True}, reply, strategy="model")
    assert leaks(resolution | {"answer": None}) == []
    assert model.requests == []


def test_secrets_sent_as_messages_reach_the_agents_answers_and_nothing_else(api, model):
    session = api.create(choice(), text(), *QUESTIONS)
    messages = [SECRET, f"why {SECRET}?", "SQLite", SECRET, "Atlas", SECRET, json.dumps({"pin": NESTED})]
    exchanges = [say(api, session, message) | {"session": None} for message in messages]
    answers = api.read(session)["answers"]
    assert (answers[1]["text"], answers[2]["text"], answers[3]["data"]) == ("Atlas", SECRET, {"pin": NESTED})
    assert leaks([exchanges, api.events(session), api.read(session) | {"answers": None}, model.requests]) == []
