"""A reading that is not certain is shown as a suggestion, and no submission carries it unless it was accepted."""

import pytest

from tests.support.forms import fill_in, hidden_fields, press, soup_of
from tests.support.questions import choice, picked, skipped, text, typed

RIDDLE = "the one with the elephant"
READ_AS_POSTGRES = {"meaning": "answer", "picks": [{"id": "postgres", "details": None}]}
BY_MODEL = "Read by a language model"


def confirm(client, session, check):
    client.post(session["answer_url"], hidden_fields(check) | {"action": "confirm"})


@pytest.fixture
def proposed(api, client, model):
    def propose(**question):
        model.says(READ_AS_POSTGRES)
        session = api.create(choice(high_stakes=True, **question))
        page = press(client, session, action="say", words=RIDDLE)
        assert all(words in page.select_one(".proposal").text for words in ("Postgres", BY_MODEL))
        assert not page.select("input[checked]")
        return session

    return propose


def test_a_required_question_is_not_answered_by_its_proposal(api, client, proposed):
    session = proposed()
    assert "Accept the suggestion" in press(client, session, action="confirm").select_one("#error-summary").text
    assert api.read(session)["answers"] == []


def test_the_check_step_says_that_a_proposal_is_left_out(api, client, proposed):
    session = proposed(required=False)
    check = press(client, session)
    assert "will not be sent" in check.select_one(".proposal").text
    confirm(client, session, check)
    assert api.read(session)["answers"] == [skipped("engine")]


@pytest.mark.parametrize("yes", [{"accept": "q1"}, {"action": "say", "words": "yes"}], ids=["tapped", "typed"])
def test_a_yes_fills_the_form_and_keeps_the_models_mark(api, client, proposed, yes):
    session = proposed()
    assert not press(client, session, **yes).select(".proposal")
    check = press(client, session)
    assert BY_MODEL in check.select_one("dd").text
    confirm(client, session, check)
    assert api.read(session)["answers"] == [picked("engine", "postgres")]


@pytest.mark.parametrize(
    ("fields", "checked"), [({"reject": "q1"}, []), ({"q1": "sqlite", "action": "refresh"}, ["sqlite"])]
)
def test_a_no_or_another_answer_ends_it_and_a_late_yes_does_nothing(client, proposed, fields, checked):
    session = proposed()
    for page in (press(client, session, **fields), press(client, session, accept="q1")):
        assert not page.select(".proposal")
        assert [field["value"] for field in page.select("input[checked]")] == checked


def test_only_what_a_model_read_is_marked_as_a_models(api, client, model):
    model.says(READ_AS_POSTGRES)
    session = api.create()
    assert BY_MODEL in press(client, session, action="say", words=RIDDLE).select_one("#q1").text
    assert BY_MODEL not in press(client, session, action="say", words="Actually, SQLite").text


@pytest.mark.parametrize(
    ("text_format", "entered", "meant"),
    [("date", "03/04/2031", "2031-04-03"), ("number", "1.500", "1500"), ("number", "1.125", "1.125")],
)
def test_a_field_with_two_readings_is_settled_by_a_tap(api, client, text_format, entered, meant):
    session = api.create(text(format=text_format))
    page = soup_of(client.get(fill_in(client, session, q1=entered).url))
    assert api.read(session)["status"] == "open"
    press(client, session, use=page.select_one(f'.proposal button[value="q1 {meant}"]')["value"])
    press(client, session)
    assert api.read(session)["answers"] == [typed("name", meant)]
