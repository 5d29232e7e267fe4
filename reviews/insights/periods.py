"""Days, weeks, months or years: the finest that keeps a chart readable."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta
from django.db.models import Sum
from django.utils.dateformat import format as format_date

from ..facts import NO_TOPIC
from .scope import Scope


@dataclass(frozen=True)
class Period:
    unit: str
    label: str
    dates: dict[str, date]
    """The filter for this period, kept inside the dates that the analyst chose."""
    counts: Counter[str] = field(default_factory=Counter)


def by_period(scope: Scope, measures: Sequence[str], by: str, names: Mapping[Any, str]) -> list[Period]:
    """Totals in consecutive periods, empty ones included, under the `names` of their column `by`.

    The first measure counts something in every session of the scope.
    """
    topic = scope.topic or NO_TOPIC
    dated = scope.daily_totals(measures[0]).filter(topic=topic).order_by("day").values_list("day", flat=True)
    if not ((first := dated.first()) and (last := dated.last())):
        return []
    unit, start, step, pattern = _calendar(date.fromordinal(first), last - first)
    totals = scope.daily_totals(*measures) if step.days else scope.swept_totals(*measures)
    days: dict[int, Counter[str]] = defaultdict(Counter)
    for day, counted, count in totals.filter(topic=topic).values_list("day", by).annotate(Sum("count")):
        days[day][names[counted]] += count
    chosen = scope.chosen.form.cleaned_data
    periods = []
    while start.toordinal() <= last:
        after = start + step
        dates = {
            "since": max(start, chosen["since"] or start),
            "until": min(after - timedelta(days=1), chosen["until"] or after),
        }
        periods.append(period := Period(unit, format_date(start, pattern), dates))
        for day in range(start.toordinal(), after.toordinal()):
            period.counts.update(days.get(day))
        start = after
    return periods


def _calendar(first: date, span: int) -> tuple[str, date, relativedelta, str]:
    if span <= 31:
        return "Day", first, relativedelta(days=1), "j M"
    if span <= 26 * 7:
        return "Week", first - timedelta(days=first.weekday()), relativedelta(weeks=1), "j M"
    if span <= 3 * 365:
        return "Month", first.replace(day=1), relativedelta(months=1), "M Y"
    return "Year", first.replace(month=1, day=1), relativedelta(years=1), "Y"
