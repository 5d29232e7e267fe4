"""Acting as a signed-in person, through the services that the pages call."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.utils import timezone

from accounts.models import Absence, Membership
from clarifications.models import Session
from clarifications.services import closure
from clarifications.services.assignees import Actor
from clarifications.services.assignments import hand_over
from clarifications.services.submissions import submit_answers
from tests.support.kinds import EXAMPLES
from tests.support.questions import picked

APPROVAL = EXAMPLES["approval"].question
APPROVE, REJECT = picked("approval", "approve"), picked("approval", "reject")
POSTGRES, SQLITE = picked("engine", "postgres"), picked("engine", "sqlite")


def user(name):
    return User.objects.get(username=name)


def as_person(name):
    return Actor("respondent", "web", name, user(name))


def row(session):
    return Session.objects.get(pk=session["id"])


def answer(name, session, *answers):
    return submit_answers(session=row(session), body={"answers": list(answers)}, actor=as_person(name)).session.status


def decline(name, session):
    return closure.decline(session=row(session), reason="Not mine", actor=as_person(name)).session.status


def pass_on(name, session, *assignees, note=None):
    return hand_over(session=row(session), body={"assignees": list(assignees), "note": note}, actor=as_person(name))


def awaited(session):
    return [
        each.username for each in User.objects.order_by("username") if row(session) in Session.objects.awaiting(each)
    ]


def answered_by(api, session):
    return [each["username"] for each in api.read(session)["answered_by"]]


def away(name, stand_in, days=7):
    start = timezone.now() - timedelta(days=30)
    return Absence.objects.create(
        user=user(name), stand_in=user(stand_in), starts_at=start, ends_at=timezone.now() + timedelta(days=days)
    )


def leave(name, slug):
    Membership.objects.get(user__username=name, team__slug=slug).delete()


def refused(api, *questions, **fields):
    response = api.post("/sessions", {"request": "Go", "questions": questions or [APPROVAL], **fields})
    assert response.status_code == 422, response.content
    return [error["pointer"] for error in response.json()["errors"]]
