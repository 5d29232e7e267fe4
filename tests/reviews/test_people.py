"""Who a session was for and who responded, on its page and in the exports."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Team
from clarifications.models import Session
from clarifications.services.assignees import Actor
from clarifications.services.closure import decline
from clarifications.services.submissions import submit_answers
from clarifications.services.timers import fire_due_timers
from tests.reviews.support import path_of, words
from tests.support.kinds import EXAMPLES

APPROVAL = EXAMPLES["approval"]
REJECTING = {"answers": [{"question_id": "approval", "selection": {"id": "reject"}}]}


@pytest.fixture
def people(make_user):
    users = {name: make_user(name) for name in ("ada", "bo", "cy", "di")}
    Team.objects.create(slug="dba", name="DBAs").members.set([users["ada"], users["bo"]])
    return {name: Actor("respondent", "web", name, user) for name, user in users.items()}


def test_a_quorum_with_a_hand_over_and_timers(api, analyst, people):
    timers = {"remind_after": 60, "escalate": {"after": 120, "to": ["cy"]}, "on_expiry": REJECTING}
    session = api.create(APPROVAL.question, assignees=["cy", "di"], quorum=2, **timers)
    api.post(f"/sessions/{session['id']}/assign", {"assignees": ["team:dba"], "note": "=Cy is\naway"})
    card = words(analyst.page(path_of(session)).select_one("[aria-labelledby=people]"))
    for part in ("team:dba", "own sign-in alone", "2 must agree", "Reminder", ", to cy", "Send this refund? Reject"):
        assert part in card

    Session.objects.update(remind_at=timezone.now(), escalate_at=timezone.now())
    fire_due_timers()
    decline(session=Session.objects.get(), reason="Not mine", actor=people["cy"])
    for name in ("ada", "bo"):
        submit_answers(session=Session.objects.get(), body={"answers": [APPROVAL.answer]}, actor=people[name])

    page = analyst.page(path_of(session))
    for each in page.select(".turn-when, time"):
        each.decompose()
    assert list(map(words, page.select(".turn")[2:-1])) == [
        "Report writer handed it over From cy, di to team:dba =Cy is away",
        "Askback reminded ada, bo",
        "Askback escalated it, adding cy",
        "Cy declined to answer Not mine",
        "Ada gave a response towards the quorum Send this refund? issue_refund Approve",
        "Bo gave a response towards the quorum Send this refund? issue_refund Approve",
        "Askback took the answers that settled it Send this refund? issue_refund Approve",
    ]
    responses = ["cy Declined web ·", "ada Settled it web ·", "bo Settled it web ·"]
    assert list(map(words, page.select(".responses li"))) == responses

    [record], [row] = analyst.jsonl(), analyst.csv()
    assert (record["assignees"], record["quorum"], record["signed_in"]) == (["team:dba", "cy"], 2, True)
    assert record["answered_by"] == api.read(session)["answered_by"]
    assert [(each["respondent"]["username"], each["channel"], each["declined"]) for each in record["responses"]] == [
        ("cy", "web", True),
        ("ada", "web", False),
        ("bo", "web", False),
    ]
    assert (row["answered_by"], row["fallback_answer"]) == ("ada\nbo", "")
    assert [
        line.partition(" ")[2] for name in ("responses", "assignment_history") for line in row[name].split("\n")
    ] == [
        "cy (web): Declined: Not mine",
        "ada (web): Approve",
        "bo (web): Approve",
        "assigned by Report writer: team:dba (=Cy is away)",
        "reminded by system: ada, bo",
        "escalated by system: cy",
    ]


def test_a_fallback_is_shown_and_is_no_answer(api, analyst):
    session = api.create(APPROVAL.question, on_expiry=REJECTING)
    Session.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "No answer The agent’s own fallback Reject" in words(analyst.page(path_of(session)).select_one(".answers"))
    [row] = analyst.csv()
    assert (row["state"], row["choice_id"], row["fallback_answer"]) == ("unanswered", "", "Reject")
    assert analyst.listed(question_type="approval") == []


def test_my_queue_has_what_names_me_until_it_is_handed_on(api, analyst, people):
    session = api.create(assignees=["ada", "analyst"])
    assert analyst.listed(queue="mine") == ["Set up the database"]
    api.post(f"/sessions/{session['id']}/assign", {"assignees": ["ada"]})
    assert analyst.listed(queue="mine") == []
