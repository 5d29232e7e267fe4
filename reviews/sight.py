"""Departments, in one place: every page and export reads sessions, and what is worked out from them, through this."""

from functools import cached_property
from typing import TypeVar, cast

from django.contrib.auth.models import User
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from clarifications.models import Agent, Session

from .models import Backlog, Mark, QuestionFacts, ReplayedSession, SessionFacts

Row = TypeVar("Row", bound=Model)

WAY_TO_THE_AGENT: dict[type[Model], str] = {
    Agent: "pk",
    Session: "agent",
    SessionFacts: "agent",
    QuestionFacts: "facts__agent",
    Mark: "facts__agent",
    Backlog: "session__agent",
    ReplayedSession: "session__agent",
}


class Sight:
    """What one analyst may see. Nothing stored names a team, so a change of team applies at once."""

    def __init__(self, user: User) -> None:
        self.user = user

    @cached_property
    def hidden_agents(self) -> list[int]:
        return list(Agent.objects.exclude(pk__in=Agent.objects.visible_to(self.user)).values_list("pk", flat=True))

    def of(self, model: type[Row]) -> QuerySet[Row]:
        """With nothing hidden it adds no condition, so queries keep to their covering indexes."""
        rows, lookup = model._default_manager.all(), f"{WAY_TO_THE_AGENT[model]}__in"
        return rows.exclude(**{lookup: self.hidden_agents}) if self.hidden_agents else rows


def sight_of(request: HttpRequest) -> Sight:
    sight: Sight = vars(request).setdefault("_sight", Sight(cast(User, request.user)))
    return sight
