"""The head of a ranking, without adding up the many questions and texts that came up only a few times."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import QuerySet

from ..models import Span, Total

FIRST_TRIED = 40
MOST_TRIED = 2000

Row = dict[str, Any]
Bounds = QuerySet[Any, Any]
"""The highest counts, each after its topic and key, highest first."""


def counts_ever(at_most: int | None = None, **counted: object) -> Bounds:
    """Over all sessions, so that no filter can make one higher."""
    totals = Total.objects.filter(span=Span.EVER, **counted).order_by("-count")
    return totals.values_list("topic", "key", "count")[: at_most or MOST_TRIED]


def leaders(
    ranking: QuerySet[Any, Any], at_most: int, bounds: Bounds, ceiling: Callable[[int], float] = float
) -> list[Row]:
    """The same as `ranking[:at_most]`, whose rows have a `topic`, a `key` and a `score`, highest first.

    No row scores more than the `ceiling` of its bound. So the rows with the highest bounds give a score to beat, and
    those whose ceiling is below it need not be read.
    """
    tried, highest = FIRST_TRIED + 2 * at_most, list(bounds)
    if len(highest) <= tried or len(best := _among(ranking, highest[:tried], at_most)) < at_most:
        return list(ranking[:at_most])
    to_beat = best[-1]["score"]
    rivals = [each for each in highest if ceiling(each[2]) >= to_beat]
    if not to_beat or len(rivals) == len(highest):
        return list(ranking[:at_most])
    return best if len(rivals) <= tried else _among(ranking, rivals, at_most)


def _among(ranking: QuerySet[Any, Any], bounds: Sequence[tuple[int, int, int]], at_most: int) -> list[Row]:
    topics, keys, _ = map(set, zip(*bounds, strict=True))
    return list(ranking.filter(topic__among=topics, key__checked_among=keys)[:at_most])
