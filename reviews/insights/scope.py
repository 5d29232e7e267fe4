from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from django.db.models import QuerySet
from django.urls import reverse

from ..filter_links import query, sessions_link
from ..filters import Facts, ScopeFilter, askings_of
from ..models import Mark, QuestionFacts, SessionFacts
from ..sight import Sight

Row = TypeVar("Row", Mark, QuestionFacts, SessionFacts)


@dataclass(frozen=True)
class Scope:
    """What is being counted: the filter's sessions, and all their questions or just one."""

    chosen: ScopeFilter
    topic: int | None = None

    @property
    def sight(self) -> Sight:
        return self.chosen.sight

    @property
    def sessions(self) -> Facts:
        return self._within(SessionFacts)

    @property
    def askings(self) -> QuerySet[QuestionFacts]:
        askings = self._within(QuestionFacts)
        return askings if self.topic is None else askings_of(askings, self.topic)

    @property
    def marks(self) -> QuerySet[Mark]:
        marks = self._within(Mark)
        return marks if self.topic is None else marks.filter(topic=self.topic)

    def link(self, **narrower: object) -> str:
        """To the sessions behind a number. It never opens one that the filter leaves out."""
        if "status" in narrower and self.chosen.applied.get("status") not in (None, narrower["status"]):
            narrower["also_status"] = narrower.pop("status")
        return sessions_link({**self.chosen.applied, "question": self.topic}, **narrower)

    def question_link(self, topic: int) -> str:
        return reverse("reviews:question", args=[topic]) + query(self.chosen.applied)

    def _within(self, model: type[Row]) -> QuerySet[Row]:
        return model.objects.filter(**self._conditions)

    @cached_property
    def _conditions(self) -> dict[str, object]:
        values = self.chosen.form.cleaned_data
        bounds = {"day__gte": values["since"], "day__lte": values["until"]}
        conditions: dict[str, object] = {lookup: day.toordinal() for lookup, day in bounds.items() if day}
        # A cohort has one agent, so this keeps other departments out of every count, without a join.
        if self.chosen.applied.keys() - {"since", "until"} or self.sight.hidden_agents:
            conditions["cohort__in"] = list(self.chosen.sessions.values_list("cohort", flat=True).distinct())
        return conditions
