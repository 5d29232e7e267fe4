import pytest
from django.core.management import call_command
from django.db import connection

from clarifications.core.answers import Answer
from clarifications.documents import shapes
from clarifications.documents.builders import needs_agent
from clarifications.models import Session
from clarifications.samples import add_history
from clarifications.services import SYSTEM, changing, dialogue
from tests.core.dialogue.support import NDA_TALK, outline
from tests.support.api import codes
from tests.support.questions import choice, picked, skipped, text, typed

HOST = text("host", depends_on={"question_id": "engine", "choice_ids": ["postgres"]})


def send(api, session, words, **fields):
    return api.post(f"/sessions/{session['id']}/messages", {"text": words, **fields})


def say(api, session, *messages, **fields):
    for words in messages:
        response = send(api, session, words, **fields)
        assert response.status_code == 200, response.content
    shapes.Exchange.model_validate(response.json())
    return response.json()


def explain(api, session, id="cq1", words="Summaries over many rows."):
    return api.post(f"/sessions/{session['id']}/explanations", {"counter_question_id": id, "text": words})


def agent_is_needed(session):
    return needs_agent(Session.objects.get(pk=session["id"]))


def from_request(api, request, **fields):
    return api.post("/sessions", {"request": request, **fields}).json()


def test_the_nda_intake_can_be_talked_through(api):
    session = from_request(api, "Draft an NDA", playbook="nda", confirm=True)
    for words, stack, _ in NDA_TALK:
        session = say(api, session, words)["session"]
        assert (words, outline(session["stack"])) == (words, stack)
    assert session["status"] == "completed"
    assert session["answers"][1] == picked("kind", "one_way")
    assert "Acme Inc. and Globex Ltd" in session["result"]["text"]
    assert session["side_requests"] == ["By the way, can you email me a copy when it's ready?"]


def test_the_demo_holds_a_finished_nda_talk_and_an_open_intake(agent, make_user):
    add_history(agent, make_user("demo"))
    assert sorted(Session.objects.filter(request="Draft an NDA").values_list("status", flat=True)) == [
        "completed",
        "open",
    ]


def test_numbers_count_only_what_is_asked_and_a_detected_answer_can_be_corrected(api):
    session = from_request(api, "Draft a mutual NDA between Acme and Globex", playbook="nda")
    assert session["current_question_ids"] == ["start_date", "duration", "governing_law"]
    assert say(api, session, "2b")["understood"] == [picked("duration", "2_years")]
    assert say(api, session, "Actually, make it one-way")["understood"] == [picked("kind", "one_way")]


def test_a_counter_question_awaits_the_agent_until_it_explains(api):
    session = api.create(ask_back=True)
    [asked] = say(api, session, "What is OLAP?")["session"]["counter_questions"]
    assert {"question_id": "engine", "text": "What is OLAP?", "explanation": None}.items() <= asked.items()
    assert agent_is_needed(session)

    explained = explain(api, session, asked["id"]).json()
    assert explained["counter_questions"][0]["explanation"] == "Summaries over many rows."
    assert outline(explained["stack"]) == ["engine", "counter_question"]
    assert not agent_is_needed(session)
    assert explain(api, session).json()["revision"] == explained["revision"]

    done = say(api, session, "I think Postgres makes sense")["session"]
    assert (done["status"], done["stack"], done["answers"]) == ("completed", [], [picked("engine", "postgres")])


def test_a_counter_question_gets_an_honest_reply_and_is_never_stored_as_an_answer(api):
    session = api.create(text())
    exchange = say(api, session, "What is OLAP?")
    assert "can't say" in exchange["reply"]
    assert (exchange["session"]["answers"], exchange["session"]["status"]) == ([], "open")
    assert not agent_is_needed(session)


def test_a_model_that_cannot_be_reached_leaves_an_honest_none(api, transactional_db, settings, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)  # The worker would keep Ctrl-C from the test run for good.
    settings.MODEL = "no-such-provider:model"
    session = api.create()
    assert say(api, session, "What is OLAP?")["session"]["counter_questions"][0]["awaits"] == "model"
    call_command("db_worker", "--batch", "--queue-name", "*", "--no-startup-delay", "--interval", "0")
    assert {"source": "none", "awaits": None}.items() <= api.read(session)["counter_questions"][0].items()


def test_three_unusable_replies_end_it_and_keep_partial_answers(api):
    session = api.create(text(), choice())
    session = say(api, session, "Atlas", "purple", "banana", "zebra")["session"]
    assert (session["status"], session["stack"], session["answers"]) == ("unresolved", [], [typed("name", "Atlas")])
    assert session["reason"]
    assert send(api, session, "Postgres").status_code == explain(api, session).status_code == 409


def test_a_correction_removes_the_stored_answer_that_depended_on_it(api):
    session = api.create(choice(), HOST, choice("size", "Small", "Large"))
    assert say(api, session, "Postgres", "db1", "Actually, SQLite")["session"]["answers"] == [
        picked("engine", "sqlite")
    ]
    assert say(api, session, "Large")["session"]["answers"][1] == skipped("host")


def test_messages_and_a_submission_add_up(api):
    session = api.create(choice(), text())
    say(api, session, "SQLite", "What is a name?")
    done = api.answer(session, typed("name", "Atlas")).json()
    assert (done["answers"], done["stack"]) == ([picked("engine", "sqlite"), typed("name", "Atlas")], [])


def test_a_draft_message_commits_nothing_and_ends_nothing(api):
    session = api.create(choice(), HOST)
    assert say(api, session, "db1", question_id="host", draft=True)["understood"] == [typed("host", "db1")]
    exchange = say(api, session, "purple", "banana", "zebra", "SQLite", draft=True)
    assert exchange["understood"] == [picked("engine", "sqlite")]
    assert (exchange["session"]["status"], exchange["session"]["answers"]) == ("open", [])


def test_the_link_alone_can_send_messages_and_sees_no_metadata(api, client):
    session = api.create(metadata={"secret": 1})
    token = session["answer_url"].rsplit("/", 1)[1]
    exchange = client.post(f"/api/v1/links/{token}/messages", {"text": "b"}, content_type="application/json").json()
    shapes.RespondentExchange.model_validate(exchange)
    assert exchange["session"]["answers"] == [picked("engine", "sqlite")]


def test_the_history_tells_what_each_reply_did(api):
    session = api.create(choice(), text())
    say(api, session, "purple", "the second one")
    reply, reask, _, understood, _ = api.events(session)[2:]
    assert (reply["kind"], reply["actor"], reply["data"]["text"]) == ("reply", "respondent", "purple")
    assert outline(reply["data"]["stack"]) == ["engine", "reask"]
    assert (reask["kind"], reask["data"]["reason"]) == ("reask", "no_match")
    assert (understood["kind"], understood["data"]["answer"]) == ("understood", picked("engine", "sqlite"))


def test_bad_input_is_refused_and_changes_nothing(api):
    session = api.create()
    assert codes(send(api, session, " ")) == ["blank"]
    assert codes(send(api, session, "x" * 20_001)) == ["too_long"]
    assert codes(send(api, session, 2)) == ["wrong_type"]
    assert codes(send(api, session, "a", question_id="nope")) == ["unknown_question"]
    assert codes(explain(api, session, "nope")) == ["unknown_counter_question"]
    assert api.read(session) == session


def test_a_proposal_is_listed_apart_from_the_answers_until_a_yes(api, client):
    session = from_request(api, "Draft an NDA", playbook="nda")
    texas = picked("governing_law", "other", "Texas")
    exchange = say(api, session, "Acme and Globex, mutual, 2 years, Texas law")
    assert (len(exchange["understood"]), exchange["proposed"]) == (3, [texas])
    assert exchange["session"]["answers"] == exchange["understood"]

    route = f"/api/v1/links/{session['answer_url'].rsplit('/', 1)[1]}/messages"
    exchange = client.post(route, {"text": "yes"}, content_type="application/json").json()
    assert (exchange["understood"], exchange["proposed"]) == ([texas], [])
    assert texas in exchange["session"]["answers"]


def test_a_draft_message_proposes_too_and_names_what_it_left_out(api):
    session = from_request(api, "Draft an NDA", playbook="nda")
    exchange = say(api, session, "Acme and Globex, 4 years, no penalty clause", draft=True)
    assert (exchange["proposed"], exchange["unused"]) == (
        [picked("duration", "other", "4 years")],
        ["no penalty clause"],
    )
    exchange = say(api, session, "yes", question_id="duration", draft=True)
    assert (exchange["understood"], exchange["session"]["answers"]) == ([picked("duration", "other", "4 years")], [])


@pytest.mark.parametrize(
    ("changes", "was_locked"), [(0, [False]), (2, [False] * 3), (9, [False] * dialogue.MOST_MISSES + [True])]
)
def test_a_turn_is_worked_out_before_the_lock_and_again_if_the_revision_moved(api, monkeypatch, changes, was_locked):
    session = api.create(choice(), text())
    step, outer, locked = dialogue.step, len(connection.atomic_blocks), []

    def step_while_others_change_it(*arguments):
        locked.append(len(connection.atomic_blocks) > outer)
        if len(locked) <= changes and not locked[-1]:
            with changing(Session.objects.get(pk=session["id"]), SYSTEM) as change:
                change.commit_answers([Answer(question_id="name", text=f"Atlas {len(locked)}")])
        return step(*arguments)

    monkeypatch.setattr(dialogue, "step", step_while_others_change_it)
    answers = say(api, session, "1: SQLite")["session"]["answers"]
    assert locked == was_locked
    assert answers == [picked("engine", "sqlite"), typed("name", f"Atlas {len(locked) - 1}")][: 1 + bool(changes)]
    assert [event["kind"] for event in api.events(session)].count("reply") == 1
