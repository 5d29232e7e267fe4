"""The head of a ranking, without adding up the many questions and texts that came up only a few times."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import QuerySet

from ..models import Span, Total

FIRST_TRIED = 40
MOST_TRIED = 2000

Row = dict[str, Any]


def leaders(
    ranking: QuerySet[Any, Any], at_most: int, *, ceiling: Callable[[int], float] = float, **counted: object
) -> list[Row]:
    """The same as `ranking[:at_most]`, whose rows have a `topic`, a `key` and a `score`, highest first.

    `counted` picks totals. No filter lets a row score more than the `ceiling` of its total over all sessions. So the
    commonest rows give a score to beat, and those whose ceiling is below it need not be read.
    """
    ever = Total.objects.filter(span=Span.EVER, **counted).order_by("-count")
    tried = FIRST_TRIED + at_most
    commonest = list(ever.values_list("topic", "key", "count")[:MOST_TRIED])
    if len(commonest) > tried and len(best := _among(ranking, commonest[:tried], at_most)) == at_most:
        to_beat = best[-1]["score"]
        rivals = [each for each in commonest if ceiling(each[2]) >= to_beat]
        if to_beat > 0 and len(rivals) < MOST_TRIED:
            return best if len(rivals) <= tried else _among(ranking, rivals, at_most)
    return list(ranking[:at_most])


def _among(ranking: QuerySet[Any, Any], totals: Sequence[tuple[int, int, int]], at_most: int) -> list[Row]:
    topics, keys, _ = map(set, zip(*totals, strict=True))
    return list(ranking.filter(topic__in=topics, key__in=keys)[:at_most])
