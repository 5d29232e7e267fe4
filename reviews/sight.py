"""Departments, in one place: every page and export reads sessions, and what is worked out from them, through this."""

from functools import cached_property
from typing import TypeVar, cast

from django.contrib.auth.models import User
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from clarifications.models import Agent, Session

from .models import Backlog, Cohort, Contribution, Mark, QuestionFacts, ReplayedSession, SessionFacts, Total

Row = TypeVar("Row", bound=Model)

WAY_TO_THE_AGENT: dict[type[Model], str] = {
    Agent: "pk",
    Session: "agent",
    Cohort: "agent",
    **dict.fromkeys([SessionFacts, QuestionFacts, Mark, Total, Contribution], "cohort"),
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

    @cached_property
    def cohorts(self) -> list[int]:
        """Each has one agent, so these keep other departments out without a join."""
        return list(self.of(Cohort).values_list("pk", flat=True))

    def of(self, model: type[Row]) -> QuerySet[Row]:
        """With nothing hidden it adds no condition, so queries keep to their covering indexes."""
        rows, way = model._default_manager.all(), WAY_TO_THE_AGENT[model]
        if not self.hidden_agents:
            return rows
        return (
            rows.filter(cohort__among=self.cohorts)
            if way == "cohort"
            else rows.exclude(**{f"{way}__in": self.hidden_agents})
        )


def sight_of(request: HttpRequest) -> Sight:
    sight: Sight = vars(request).setdefault("_sight", Sight(cast(User, request.user)))
    return sight
