"""Who a session's assignees are just now, and who may respond to it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet

from accounts.models import Absence, Membership

from ..models import Assignment, Session


@dataclass(frozen=True)
class Actor:
    role: Literal["agent", "respondent", "system"]
    channel: str
    name: str = ""
    user: User | None = None
    """Whose own sign-in this comes with."""
    has_key: bool = False
    """It comes with the agent's key, even if on a respondent's behalf."""


class Forbidden(PermissionDenied):
    pass


def holders(assignments: QuerySet[Assignment]) -> QuerySet[User]:
    """Each active person once, however many of the teams they are in."""
    members = Membership.objects.filter(team__in=assignments.values("team")).values("user")
    named = Q(pk__in=assignments.values("user")) | Q(pk__in=members)
    return User.objects.filter(named, is_active=True).order_by("username")


def assignees_of(session: Session) -> list[User]:
    return list(holders(session.assignments.filter(is_current=True))) if session.assignees else []


def with_stand_ins(people: Collection[User]) -> list[User]:
    absences = Absence.objects.current().filter(user__in=people).select_related("stand_in")
    return list(dict.fromkeys([*people, *(absence.stand_in for absence in absences)]))


def seats_of(session: Session, user: User) -> list[User]:
    """Whom the user may answer as: themselves if they are an assignee, or else those they stand in for."""
    assignees = assignees_of(session)
    if user in assignees:
        return [user]
    absent = set(Absence.objects.current().filter(stand_in=user).values_list("user", flat=True)) if assignees else ()
    return [each for each in assignees if each.pk in absent]


def require_may_respond(session: Session, actor: Actor) -> None:
    """The one rule on who may answer, reply, upload or decline. `changing` applies it to every respondent."""
    if not session.needs_sign_in or (actor.has_key and not session.signed_in):
        return
    if actor.has_key:
        raise Forbidden("Only an assignee's own sign-in can respond to this session. Send them its answer_url.")
    if actor.user is None:
        raise Forbidden("These questions are for their assignees. Open the link in a browser and sign in.")
    if not session.admits(actor.user):
        raise Forbidden("These questions are for someone else.")
