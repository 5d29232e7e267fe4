"""Days, weeks, months or years: the finest that keeps a chart readable."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from django.utils.dateformat import format as format_date

from .scope import Scope


@dataclass(frozen=True)
class Period:
    unit: str
    label: str
    dates: dict[str, date]
    """The filter for this period, kept inside the dates that the analyst chose."""
    counts: Counter[str] = field(default_factory=Counter)


def by_period(scope: Scope, days: Mapping[int, Counter[str]]) -> list[Period]:
    """Counts by the day's ordinal, summed into consecutive periods, empty ones included."""
    if not days:
        return []
    first, last = date.fromordinal(min(days)), date.fromordinal(max(days))
    unit, start, step, pattern = _calendar(first, (last - first).days)
    chosen = scope.chosen.form.cleaned_data
    periods = []
    while start <= last:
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
