"""Reminders, escalation, fallbacks, and who is told of what."""

import json
from datetime import timedelta

import pytest
from django.db.models import F

from clarifications.models import Session
from clarifications.models.deliveries import Delivery
from clarifications.services.timers import fire_due_timers
from tests.channels.support import notification
from tests.support.kinds import EXAMPLES
from tests.support.questions import choice, picked, text, typed
from tests.teams.support import APPROVAL, APPROVE, POSTGRES, REJECT, answer, awaited, away, pass_on, refused, user


@pytest.fixture(autouse=True)
def with_email(people, settings):
    settings.EMAIL_URL = "smtp://127.0.0.1"  # No job runs here, so nothing is sent.


def later(seconds):
    Session.objects.update(
        **{name: F(name) - timedelta(seconds=seconds) for name in ("remind_at", "escalate_at", "expires_at")}
    )
    for _ in range(2):
        fire_due_timers()


def told(event):
    deliveries = Delivery.objects.filter(event_type=f"session.{event}")
    return sorted(each.destination.address.split("@")[0] for each in deliveries)


def test_each_timer_fires_once_and_tells_the_right_people(api):
    away("cy", "zed")
    timers = {"remind_after": 60, "escalate": {"after": 120, "to": ["team:ops"]}}
    session = api.create(assignees=["team:dba", "ann"], quorum=2, **timers)
    assert timers.items() <= session.items()
    answer("bob", session, POSTGRES)
    later(30)
    assert (told("opened"), told("reminded")) == (["ann", "bob", "cy", "zed"], [])
    later(31)
    assert (told("reminded"), told("escalated")) == (["ann", "cy", "zed"], [])
    later(60)
    assert (told("escalated"), api.read(session)["assignees"]) == (["dee"], ["team:dba", "ann", "team:ops"])
    assert [event["kind"] for event in api.events(session)][2:] == ["responded", "reminded", "escalated"]
    assert answer("dee", session, POSTGRES) == "completed"


def test_a_closed_session_has_no_timers_and_a_lost_target_stops_nothing(api):
    settled, other = (api.create(assignee="ann", escalate={"after": 5, "to": ["zed", "dee"]}) for _ in range(2))
    answer("ann", settled, POSTGRES)
    user("zed").delete()
    later(10)
    assert (told("escalated"), awaited(other)) == (["dee"], ["ann", "dee"])


def test_without_assignees_the_agents_addresses_are_reminded(api, agent):
    notification("channel@example.com", agent=agent)
    api.create(remind_after=5)
    later(10)
    assert told("reminded") == ["channel"]


def test_a_hand_over_tells_those_who_are_new_and_carries_the_note(api):
    pass_on("ann", api.create(assignees=["ann"]), "team:ops", note="I am\non leave")
    assert told("assigned") == ["dee"]
    notice = json.loads(Delivery.objects.get(event_type="session.assigned").payload)
    assert notice["text"].startswith("ann handed this to you. Their note: I am on leave\n")


def test_a_fallback_is_never_an_answer(api):
    fallback = {"answers": [REJECT, POSTGRES]}
    session, answered = (api.create(APPROVAL, choice(), on_expiry=fallback, expires_in=60) for _ in range(2))
    api.answer(answered, APPROVE, POSTGRES)
    assert (session["on_expiry"], session["fallback_answers"]) == (fallback, [])
    later(61)
    read = api.read(session)
    assert (read["status"], read["answers"], read["answered_by"]) == ("expired", [], [])
    assert read["fallback_answers"] == [REJECT | {"arguments": None}, POSTGRES]
    assert api.read(answered)["fallback_answers"] == []


def test_timers_are_checked_on_creating(api):
    assert refused(api, remind_after=60, expires_in=60) == ["/remind_after"]
    assert refused(api, escalate={"after": 5, "to": ["nobody"]}) == ["/escalate/to/0"]
    assert refused(api, choice(), on_expiry={"answers": [picked("engine", "x")]}) == [
        "/on_expiry/answers/0/selection/id"
    ]
    for question, unfit in [
        (APPROVAL, APPROVE),
        (text(format="secret"), typed("name", "hush")),
        (EXAMPLES["file"].question, EXAMPLES["file"].answer),
    ]:
        assert refused(api, question, on_expiry={"answers": [unfit]}) == ["/on_expiry/answers/0"]
