from datetime import timedelta
from json import dumps

import pytest
from django.utils import timezone

from clarifications.documents import shapes
from clarifications.models import Session
from tests.support.api import codes
from tests.support.questions import OTHER, choice, multi, picked, skipped, text, ticked, typed

BODY = {"request": "Set up the database", "questions": [choice(None, {"label": "A"})]}


def make_overdue(session):
    Session.objects.filter(pk=session["id"]).update(expires_at=timezone.now() - timedelta(seconds=1))


def test_a_session_goes_from_open_to_completed(api):
    session = api.create(choice(), multi("tools", "A", "B", OTHER), text(required=False), metadata={"run": [1, None]})
    assert (session["status"], session["stack"]) == ("open", [{"kind": "question", "question_id": "engine"}])
    answers = [picked("engine", "sqlite"), ticked("tools", "a", "other", other="Redis")]

    done = api.answer(session, *answers).json()

    assert done == api.read(session)
    assert (done["status"], done["stack"], done["metadata"]) == ("completed", [], {"run": [1, None]})
    assert done["answers"] == [*answers, skipped("name")]
    assert done["revision"] > session["revision"]
    assert "Answer: A; Something else: Redis" in done["enhanced_request"]
    for body in (session, done):
        shapes.Session.model_validate_json(dumps(body))


def test_every_field_of_a_question_is_stored_as_given(api):
    rich = {"id": "a", "label": "A", "description": "d", "requires_details": True, "details_prompt": "p"}
    rich |= {"recommended": True, "exclusive": True, "aliases": ["x"], "value": {"k": [1.5, None]}}
    falsy = [{"id": f"v{n}", "label": "V", "value": value} for n, value in enumerate(["", 0, False, []])]
    first = multi("m", rich, *falsy, header="H", reason="R", min_selections=0, max_selections=2, high_stakes=True)
    session = api.create(first, text(format="date", depends_on={"question_id": "m", "choice_ids": ["a"]}))
    assert api.read(session) == session
    assert rich.items() <= session["questions"][0]["choices"][0].items()


def test_a_long_header_six_questions_and_twelve_options_pass(api):
    options = [f"Option {n}" for n in range(12)]
    session = api.create(*[choice(f"q{n}", *options, header="h" * 40) for n in range(6)])
    assert [len(question["choices"]) for question in session["questions"]] == [12] * 6


def test_choices_sent_as_a_string_get_one_error_that_says_what_to_send(api):
    response = api.post("/sessions", {"request": "Help", "questions": [choice(choices='[{"label": "A"}]')]})
    [error] = response.json()["errors"]
    assert error["pointer"] == "/questions/0/choices"
    assert "array of objects, not a string" in error["detail"]


def test_the_first_submission_wins(api):
    session = api.create(multi(), text(required=False))
    first = api.answer(session, ticked("tools", "postgres", "sqlite"), typed("name", "Atlas")).json()

    assert api.answer(session, typed("name", "Atlas"), ticked("tools", "sqlite", "postgres")).json() == first
    for different in ([ticked("tools", "postgres", "sqlite")], [ticked("tools", "sqlite"), typed("name", "Atlas")], []):
        assert api.answer(session, *different).status_code == 409
    assert api.read(session) == first


def test_a_refused_submission_changes_nothing(api):
    session = api.create(choice(), text())
    assert codes(api.answer(session, picked("engine", "sqlite"))) == ["answer_required"]
    assert api.read(session) == session


def test_an_idempotency_key_repeats_the_session_and_refuses_another_body(api):
    headers = {"Idempotency-Key": "run-1"}
    first, again = (api.post("/sessions", body, headers) for body in (BODY, dict(reversed(BODY.items()))))
    assert (again.status_code, again.json()) == (201, first.json())
    assert codes(api.post("/sessions", BODY | {"request": "Else"}, headers)) == ["idempotency_key_reused"]


@pytest.mark.parametrize(("route", "status"), [("cancel", "cancelled"), ("decline", "declined")])
def test_ending_early_is_final_and_has_a_reason(api, route, status):
    session = api.create()
    ended = api.post(f"/sessions/{session['id']}/{route}").json()
    assert (ended["status"], ended["answers"], bool(ended["reason"])) == (status, [], True)
    assert api.post(f"/sessions/{session['id']}/{route}/").json() == ended
    assert api.answer(session, picked("engine", "sqlite")).json()["session_status"] == status


@pytest.mark.parametrize("first_touch", ["read", "list", "answer", "cancel", "events"])
def test_expiry_holds_without_background_work(api, first_touch):
    session = api.create(choice("engine", {"id": "pg", "label": "Postgres", "recommended": True}))
    make_overdue(session)
    seen = {
        "read": lambda: api.read(session)["status"],
        "list": lambda: api.get("/sessions", status="expired").json()["results"][0]["status"],
        "answer": lambda: api.answer(session, picked("engine", "pg")).json()["session_status"],
        "cancel": lambda: api.post(f"/sessions/{session['id']}/cancel").json()["session_status"],
        "events": lambda: api.events(session)[-1]["kind"],
    }[first_touch]()
    assert (seen, api.read(session)["answers"]) == ("expired", [])


def test_the_history_says_who_did_what_through_which_channel(api):
    session = api.create()
    token = session["answer_url"].rsplit("/", 1)[1]
    api.post(f"/links/{token}/answers", {"answers": [picked("engine", "sqlite")]}, {"Askback-Channel": "terminal"})
    assert api.post(f"/sessions/{session['id']}/outcome", {"success": False}).json()["outcome"]["success"] is False
    assert [(event["kind"], event["actor"], event["channel"]) for event in api.events(session)] == [
        ("created", "agent", "api"),
        ("opened", "agent", "api"),
        ("answered", "respondent", "terminal"),
        ("completed", "respondent", "terminal"),
        ("outcome", "agent", "api"),
    ]


def test_the_list_pages_newest_first_in_a_fixed_number_of_queries(api, django_assert_max_num_queries):
    created = [api.create()["id"] for _ in range(30)]
    with django_assert_max_num_queries(5):
        page = api.get("/sessions").json()
    rest = api.client.get(page["next"]).json()
    assert [session["id"] for session in page["results"] + rest["results"]] == created[::-1]
    assert rest["next"] is None


def test_an_unknown_assignee_or_earlier_session_is_named(api):
    body = BODY | {"assignee": "nobody", "follows": "nothing"}
    assert codes(api.post("/sessions", body)) == ["unknown_assignee", "unknown_session"]


def test_a_link_does_not_reveal_metadata(api):
    session = api.create(metadata={"secret": "s3cret"})
    for path in (f"/api/v1/links/{session['answer_url'].rsplit('/', 1)[1]}", session["answer_url"]):
        response = api.client.get(path)
        assert response.status_code == 200
        assert b"s3cret" not in response.content


def test_resolving_stores_nothing(api):
    body = api.post("/resolve", {"question": choice(None), "reply": "the second one"}).json()
    assert (body["status"], body["answer"]) == ("recovered", picked("q1", "sqlite"))
    assert not Session.objects.exists()
