from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import TypeVar

from dateutil.relativedelta import relativedelta
from django.db.models import Q, QuerySet, Sum
from django.urls import reverse

from ..facts import NO_TOPIC
from ..filter_links import query, sessions_link
from ..filters import Facts, ScopeFilter
from ..models import Mark, Measure, QuestionFacts, SessionFacts, Span, Total
from ..sight import Sight

Row = TypeVar("Row", Mark, QuestionFacts, SessionFacts, Total)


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
        return self._dated(SessionFacts)

    @property
    def marks(self) -> QuerySet[Mark]:
        return self._dated(Mark)

    @property
    def askings(self) -> QuerySet[QuestionFacts]:
        return self._dated(QuestionFacts)

    def totals(self, *measures: str) -> QuerySet[Total]:
        """Whole months where the dates allow, and single days at either end. Summed, they count each session once."""
        return self._of(measures, self.chosen.of_cohorts(Total).filter(self._cover))

    def daily_totals(self, *measures: str) -> QuerySet[Total]:
        return self._of(measures, self._dated(Total).filter(span=Span.DAY))

    @cached_property
    def figures(self) -> Counter[int]:
        """By the key of their name."""
        rows = self.totals(Measure.FIGURE).filter(topic=NO_TOPIC)
        return Counter(dict(rows.values_list("key").annotate(Sum("count"))))

    def link(self, **narrower: object) -> str:
        """To the sessions behind a number. It never opens one that the filter leaves out."""
        if "status" in narrower and self.chosen.applied.get("status") not in (None, narrower["status"]):
            narrower["also_status"] = narrower.pop("status")
        return sessions_link({**self.chosen.applied, "question": self.topic}, **narrower)

    def question_link(self, topic: int) -> str:
        return reverse("reviews:question", args=[topic]) + query(self.chosen.applied)

    def _of(self, measures: Iterable[str], totals: QuerySet[Total]) -> QuerySet[Total]:
        totals = totals.filter(measure__in=measures)
        return totals if self.topic is None else totals.filter(topic=self.topic)

    def _dated(self, model: type[Row]) -> QuerySet[Row]:
        return self.chosen.of_cohorts(model).filter(_between(*self._dates))

    @cached_property
    def _dates(self) -> tuple[date | None, date | None]:
        """The first day, and the one after the last."""
        values = self.chosen.form.cleaned_data
        return values["since"], values["until"] and values["until"] + timedelta(days=1)

    @cached_property
    def _cover(self) -> Q:
        start, stop = self._dates
        first_month = start and start - timedelta(days=1) + relativedelta(months=1, day=1)
        last_month = stop and stop.replace(day=1)
        if first_month and last_month and first_month >= last_month:
            return _between(start, stop) & Q(span=Span.DAY)
        cover = _between(first_month, last_month) & Q(span=Span.MONTH)
        for ends in ((start, first_month), (last_month, stop)):
            if ends[0] != ends[1]:
                cover |= _between(*ends) & Q(span=Span.DAY)
        return cover


def _between(start: date | None, stop: date | None) -> Q:
    return Q(**{lookup: day.toordinal() for lookup, day in {"day__gte": start, "day__lt": stop}.items() if day})
