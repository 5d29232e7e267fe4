from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, reduce
from operator import or_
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
        parts = (_between(start, stop) & Q(span=span) for span, start, stop in self._cover)
        spans = {span for span, _, _ in self._cover}
        # The last two add nothing, but they narrow what is read of an index.
        return self._of(measures).filter(reduce(or_, parts), _between(*self._dates), span__among=spans)

    def swept_totals(self, *measures: str) -> QuerySet[Total]:
        """The same, for a query that reads many. With their days listed, an index alone can give them."""
        if len(self._cover) == 1:
            return self.totals(*measures)
        days = {day for day in self.chosen.days if self._has_a_total(date.fromordinal(day))}
        days.add(date.fromordinal(self.chosen.days.start or 1).replace(day=1).toordinal())
        return self.totals(*measures).filter(day__among=sorted(days))

    def daily_totals(self, *measures: str) -> QuerySet[Total]:
        return self._of(measures).filter(_between(*self._dates), span=Span.DAY)

    def undated_totals(self, *measures: str) -> QuerySet[Total]:
        """For a query that needs neither days nor cohorts."""
        return self._of(measures).filter(span=Span.EVER) if self.is_everything else self.totals(*measures)

    @property
    def is_everything(self) -> bool:
        return self.chosen.cohorts is None and not any(self._dates)

    @cached_property
    def figures(self) -> Counter[int]:
        """By the key of their name."""
        rows = self.swept_totals(Measure.FIGURE).filter(topic=NO_TOPIC)
        return Counter(dict(rows.values_list("key").annotate(Sum("count"))))

    def link(self, **narrower: object) -> str:
        """To the sessions behind a number. It never opens one that the filter leaves out."""
        if "status" in narrower and self.chosen.applied.get("status") not in (None, narrower["status"]):
            narrower["also_status"] = narrower.pop("status")
        return self._list_path + query({**self.chosen.applied, "question": self.topic}, **narrower)

    def question_link(self, topic: int) -> str:
        return reverse("reviews:question", args=[topic]) + query(self.chosen.applied)

    @cached_property
    def _list_path(self) -> str:
        return sessions_link({})

    def _of(self, measures: Iterable[str]) -> QuerySet[Total]:
        totals = self.chosen.of_cohorts(Total, "checked_among").filter(measure__in=measures)
        return totals if self.topic is None else totals.filter(topic=self.topic)

    def _dated(self, model: type[Row]) -> QuerySet[Row]:
        return self.chosen.of_cohorts(model, "checked_among").filter(_between(*self._dates))

    @cached_property
    def _dates(self) -> tuple[date | None, date | None]:
        """The first day, and the one after the last."""
        values = self.chosen.form.cleaned_data
        return values["since"], values["until"] and values["until"] + timedelta(days=1)

    @cached_property
    def _cover(self) -> list[tuple[Span, date | None, date | None]]:
        start, stop = self._dates
        first_month = start and start - timedelta(days=1) + relativedelta(months=1, day=1)
        last_month = stop and stop.replace(day=1)
        if first_month and last_month and first_month >= last_month:
            return [(Span.DAY, start, stop)]
        ends = [(Span.DAY, *each) for each in ((start, first_month), (last_month, stop)) if each[0] != each[1]]
        return [(Span.MONTH, first_month, last_month), *ends]

    def _has_a_total(self, day: date) -> bool:
        return day.day == 1 or any(start and stop and start <= day < stop for _, start, stop in self._cover[1:])


def _between(start: date | None, stop: date | None) -> Q:
    return Q(**{lookup: day.toordinal() for lookup, day in {"day__gte": start, "day__lt": stop}.items() if day})
