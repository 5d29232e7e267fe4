"""Keeping the totals equal to the sum of the contributions. Both change in one transaction, and only here."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from django.db import connection, transaction
from django.db.models import QuerySet

from clarifications.models import plain_sql

from ..models import Contribution, SessionFacts, Span, Total
from .counts import Counts

ROWS_AT_ONCE = 500

# The ORM can replace a value on conflict, but cannot add to it.
_ADD = """
    INSERT INTO reviews_total (measure, span, day, cohort, topic, key, count) VALUES {}
    ON CONFLICT (measure, span, day, cohort, topic, key) DO UPDATE SET count = reviews_total.count + excluded.count
"""


def contribute(counted: Sequence[tuple[SessionFacts, Counts]]) -> None:
    """Within a transaction. It replaces what these sessions contributed before."""
    new = [
        Contribution(
            facts_id=facts.pk,
            day=facts.day,
            cohort=facts.cohort,
            counts=json.dumps([(*name, count) for name, count in counts.items()], separators=(",", ":")),
        )
        for facts, counts in counted
    ]
    _exchange(Contribution.objects.filter(facts__in=[facts.pk for facts, _ in counted]), new)


def of_erased_sessions() -> QuerySet[Contribution]:
    return Contribution.objects.filter(facts=None)


def subtract_erased(at_most: int) -> int:
    if due := list(of_erased_sessions().values_list("pk", flat=True)[:at_most]):
        with transaction.atomic():
            _exchange(Contribution.objects.filter(pk__in=due), [])
    return len(due)


def _exchange(outdated: QuerySet[Contribution], new: Sequence[Contribution]) -> None:
    old = list(outdated.select_for_update().order_by("pk"))
    if old:
        Contribution.objects.filter(pk__in=[each.pk for each in old]).delete()
    plain_sql.insert(new)
    # In one order, so that two transactions never wait for each other's rows.
    rows = sorted((*name, change) for name, change in _changes(old, new).items() if change)
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            batch = rows[start : start + ROWS_AT_ONCE]
            marks = ", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * len(batch))
            cursor.execute(_ADD.format(marks), [value for row in batch for value in row])
    if old:
        Total.objects.filter(count=0).delete()


def _changes(old: Iterable[Contribution], new: Iterable[Contribution]) -> Counter[tuple[str, int, int, int, int, int]]:
    by_day: dict[tuple[int, int], Counts] = defaultdict(Counter)
    for factor, contributions in ((-1, old), (1, new)):
        for each in contributions:
            counts = by_day[each.day, each.cohort]
            for measure, topic, key, count in json.loads(each.counts):
                counts[measure, topic, key] += factor * count
    changes: Counter[tuple[str, int, int, int, int, int]] = Counter()
    for (day, cohort), counts in by_day.items():
        month = date.fromordinal(day).replace(day=1).toordinal()
        for place in ((Span.DAY.value, day, cohort), (Span.MONTH.value, month, cohort), (Span.EVER.value, 0, 0)):
            for (measure, topic, key), count in counts.items():
                changes[measure, *place, topic, key] += count
    return changes
