"""The language model reads what the rules cannot, without holding the write lock or a view's thread."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from clarifications.core.dialogue import Message
from clarifications.models import Session
from clarifications.services.assignees import Actor
from clarifications.services.dialogue import send_message
from tests.api.test_messages import say, send
from tests.support.model import HANG, Held, scripted_model
from tests.support.programs import eventually
from tests.support.questions import choice, picked, text, typed

RIDDLE = "la del elefante"
RESPONDENT = Actor("respondent", "api")


def picking(choice_id):
    return {"meaning": "answer", "picks": [{"id": choice_id, "details": None}]}


def test_its_reading_is_committed_and_marked(api, model):
    model.says(picking("postgres"))
    session = api.create(choice(), text())
    exchange = say(api, session, RIDDLE)
    assert exchange["understood"] == [picked("engine", "postgres")]
    assert "language model" in exchange["reply"]
    assert [event["data"]["method"] for event in api.events(session) if event["kind"] == "understood"] == ["model"]


def test_it_is_not_asked_about_what_the_rules_can_read(api, model):
    say(api, api.create(choice(), text()), "SQLite", "Atlas")
    assert model.requests == []


def test_with_high_stakes_it_only_proposes_and_cannot_say_yes_to_itself(api, model):
    model.says(picking("postgres"), picking("yes"))
    session = api.create(choice(high_stakes=True))
    exchange = say(api, session, RIDDLE, "sí")
    assert (exchange["proposed"], exchange["session"]["answers"]) == ([picked("engine", "postgres")], [])
    assert say(api, session, "yes")["session"]["answers"] == [picked("engine", "postgres")]


def test_what_it_reads_for_later_questions_is_proposed_and_a_yes_may_be_in_any_language(api, model):
    model.says(picking("postgres"), picking("large"), picking("yes"))
    session = api.create(choice(), choice("size", "Small", "Large"))
    exchange = say(api, session, f"{RIDDLE}, y bien grande")
    assert (exchange["understood"], exchange["proposed"]) == ([picked("engine", "postgres")], [picked("size", "large")])
    assert say(api, session, "vale")["session"]["status"] == "completed"


def test_what_it_takes_out_of_free_text_is_only_proposed(api, model):
    model.says({"meaning": "answer", "picks": [], "value": "Atlas"}, picking("large"))
    exchange = say(api, api.create(text(), choice("size", "Small", "Large")), "Atlas, y bien grande")
    assert (exchange["understood"], exchange["proposed"]) == ([], [typed("name", "Atlas"), picked("size", "large")])


@pytest.mark.parametrize("step", [HANG, picking("oracle")])
def test_a_slow_or_invalid_reading_leaves_the_question_open(api, model, settings, step):
    settings.MODEL_REPLY_TIMEOUT = 0.2
    model.says(step)
    exchange = say(api, api.create(), RIDDLE)
    assert (exchange["understood"], exchange["proposed"]) == ([], [])
    assert "1. Postgres" in exchange["reply"]


def test_a_turn_is_worked_out_again_if_the_session_changed_while_the_model_read(api, model, transactional_db):
    model.says(picking("postgres"))
    created = api.create(choice(), text(), choice("size", "Small", "Large"))

    def wait(work):
        assert not connection.in_atomic_block
        say(api, created, "2: Atlas")
        return work()

    session = Session.objects.get(pk=created["id"])
    send_message(session=session, message=Message(text=RIDDLE), actor=RESPONDENT, wait=wait)
    assert api.read(created)["answers"] == [picked("engine", "postgres"), typed("name", "Atlas")]
    assert len(model.requests) == 1


def test_messages_that_wait_for_it_hold_no_view_thread(start_server):
    with scripted_model() as model, ThreadPoolExecutor(10) as pool:
        model.says(Held(picking("postgres")))
        server = start_server(
            ASKBACK_MODEL="scripted", ASKBACK_MODEL_BASE_URL=model.url, ASKBACK_MODEL_REPLY_TIMEOUT="60"
        )
        sessions = [server.api.create() for _ in range(10)]
        waiting = [pool.submit(send, server.api, session, RIDDLE) for session in sessions]
        eventually(lambda: len(model.requests) == len(sessions))
        assert say(server.api, server.api.create(), "SQLite")["session"]["status"] == "completed"
        model.released.set()
        assert all(each.result().json()["understood"] == [picked("engine", "postgres")] for each in waiting)
