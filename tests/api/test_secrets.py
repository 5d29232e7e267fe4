"""A secret reaches the agent's key, for a day, and nothing else."""

import json
from datetime import timedelta

import pytest
from django.db.models import F

from clarifications.models import AnswerRow, Playbook, Session
from clarifications.services import submissions
from clarifications.services.retention import erase_secrets_due
from clarifications.services.versions import publish, save_version
from tests.support.api import codes
from tests.support.questions import text, typed

SECRET, NESTED, MASK = "quartz-7141-owl", "heron-5529-zinc", "••••••••"
LOGIN = {"type": "object", "properties": {"user": {"type": "string"}, "pin": {"format": "password", "maxLength": 20}}}
QUESTIONS = [
    text("token", format="secret"),
    {"id": "login", "question": "Sign-in?", "question_type": "object", "schema": LOGIN},
]
ANSWERS = [typed("token", SECRET), {"question_id": "login", "data": {"user": "ops", "pin": NESTED}, "skipped": False}]


def link_of(session):
    return "/links/" + session["answer_url"].rsplit("/", 1)[1]


def leaks(content):
    return [each for each in (SECRET, NESTED) if each in str(content)]


def test_only_answers_for_the_agents_key_hold_it(api):
    session = api.create(*QUESTIONS)
    by_link = api.post(f"{link_of(session)}/answers", {"answers": ANSWERS}).json()
    read = api.read(session)
    assert (read["answers"], read["secrets_withheld"]) == (ANSWERS, False)
    assert by_link["answers"][1]["data"] == {"user": "ops", "pin": MASK}
    assert leaks([by_link, api.get(link_of(session)).json(), read | {"answers": []}, api.events(session)]) == []


def test_a_refusal_does_not_quote_it(api):
    wrong = [typed("token", SECRET * 2000), {"question_id": "login", "data": {"pin": NESTED * 2}}]
    response = api.answer(api.create(*QUESTIONS), *wrong)
    assert (codes(response), leaks(response.content)) == (["too_long", "invalid_value"], [])


def test_a_repeat_is_told_from_another_secret_but_the_link_cannot_go_on_guessing(api, monkeypatch):
    session = api.create(*QUESTIONS)
    by_link = f"{link_of(session)}/answers"
    assert [api.post(by_link, {"answers": ANSWERS}).status_code for _ in range(2)] == [200, 200]
    for other in ("another", MASK):
        assert api.answer(session, typed("token", other), ANSWERS[1]).status_code == 409
    monkeypatch.setattr(submissions, "RETRY_TIME", timedelta(0))
    assert api.post(by_link, {"answers": ANSWERS}).status_code == 409
    assert api.answer(session, *ANSWERS).status_code == 200


def test_it_cannot_come_through_known(api):
    response = api.post("/sessions", {"request": "Sign in", "questions": QUESTIONS, "known": {"token": SECRET}})
    assert [error["pointer"] for error in response.json()["errors"]] == ["/known/token"]
    assert not Session.objects.exists()


@pytest.mark.parametrize(("hours", "is_kept"), [(23, True), (25, False)])
def test_it_is_erased_a_day_after_closing(api, hours, is_kept):
    session = api.create(*QUESTIONS)
    api.answer(session, *ANSWERS)
    Session.objects.update(closed_at=F("closed_at") - timedelta(hours=hours))
    read = api.read(session)  # Even before the worker comes round.
    assert (bool(leaks(read)), read["secrets_withheld"]) == (is_kept, not is_kept)
    erase_secrets_due()
    assert [bool(secret) for secret in AnswerRow.objects.values_list("secret", flat=True)] == [is_kept] * 2
    assert json.dumps(api.read(session)) == json.dumps(read)


def test_nor_for_a_playbooks_question(api):
    content = {"slug": "portal", "title": "Portal", "examples": ["sign in to the portal"], "questions": QUESTIONS[:1]}
    publish(save_version(Playbook.objects.create(slug="portal"), content=content, author="admin"))
    response = api.post("/sessions", {"request": "Sign in", "playbook": "portal", "known": {"token": SECRET}})
    assert [error["pointer"] for error in response.json()["errors"]] == ["/known/token"]
