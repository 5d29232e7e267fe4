"""Paging by position, not by offset: a page costs the same anywhere, and judging a session shifts no other."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.core.exceptions import BadRequest
from django.db.models import Q, QuerySet

from .facts import day_of
from .filters import Facts, SessionFilter
from .models import SessionFacts
from .shortlists import gather

PAGE_SIZE = 25
COUNT_UP_TO = 500

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

Position = tuple[datetime, int]


@dataclass(frozen=True)
class Page:
    rows: list[SessionFacts]
    newer: str | None
    older: str | None
    total: str | None


def position_of(facts: SessionFacts) -> Position:
    return facts.created_at, facts.pk


def newest_first(facts: QuerySet) -> Facts:
    return facts.order_by("-moment", "-number")


def older_than(facts: QuerySet, position: Position) -> Facts:
    moment, number = position
    return newest_first(facts.filter(Q(moment__lt=moment) | Q(number__lt=number), moment__lte=moment))


def newer_than(facts: QuerySet, position: Position) -> Facts:
    """Nearest first."""
    moment, number = position
    return facts.filter(Q(moment__gt=moment) | Q(number__gt=number), moment__gte=moment).order_by("moment", "number")


def nearest(chosen: SessionFilter, at_most: int, beyond: Position | None = None, *, newer: bool = False) -> list[int]:
    """The IDs of the facts that come next, going back in time unless `newer`."""

    def ids_without(*dropped: str) -> QuerySet:
        facts = chosen.sessions_without(*dropped)
        ordered = (newer_than if newer else older_than)(facts, beyond) if beyond else newest_first(facts)
        return ordered.values_list("id", flat=True)

    if not (shortlists := chosen.shortlists()):
        return list(ids_without()[:at_most])
    days = chosen.days
    if beyond:
        here = day_of(beyond[0])
        days = range(max(days.start, here), days.stop) if newer else range(days.start, min(days.stop, here + 1))
    return gather(ids_without, shortlists, days if newer else days[::-1], at_most)


def rough_count(facts: Facts) -> str:
    # In order, or the database may hope to meet enough of them at the start of the table.
    return _rough(newest_first(facts).values("pk")[: COUNT_UP_TO + 1].count())


def page_of(chosen: SessionFilter, *, before: str = "", after: str = "") -> Page:
    if after:
        ids = nearest(chosen, PAGE_SIZE + 1, _read_cursor(after), newer=True)
        if len(ids) > PAGE_SIZE:
            rows = _rows(ids[:PAGE_SIZE])
            return Page(rows, newer=_cursor(rows[0]), older=_cursor(rows[-1]), total=None)
    # The first page's count comes from the same pass, so that a search reads the text once.
    ids = nearest(chosen, PAGE_SIZE + 1, _read_cursor(before)) if before else nearest(chosen, COUNT_UP_TO + 1)
    rows = _rows(ids[:PAGE_SIZE])
    return Page(
        rows,
        newer=(_cursor(rows[0]) if rows else before) if before else None,
        older=_cursor(rows[-1]) if len(ids) > PAGE_SIZE else None,
        total=None if before else _rough(len(ids)),
    )


def _rough(count: int) -> str:
    return f"{COUNT_UP_TO}+" if count > COUNT_UP_TO else str(count)


def _rows(ids: list[int]) -> list[SessionFacts]:
    own = [field.name for field in SessionFacts._meta.fields]
    rows = SessionFacts.objects.filter(pk__in=ids).select_related("session", "agent")
    return sorted(
        rows.only(*own, "session__request", "session__is_sample", "agent__name"), key=position_of, reverse=True
    )


def _cursor(facts: SessionFacts) -> str:
    return f"{(facts.created_at - _EPOCH) // _MICROSECOND}-{facts.pk}"


def _read_cursor(cursor: str) -> Position:
    if not (parts := re.fullmatch(r"(\d{1,17})-(\d{1,18})", cursor)):
        raise BadRequest("The page's position in the address is not valid. Go back to the first page.")
    return _EPOCH + int(parts[1]) * _MICROSECOND, int(parts[2])
