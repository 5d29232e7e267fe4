"""Finding the nearest matches of a filter whose index is not in order of time: a search, a question or a mark.

Such an index is asked about a few days at a time, and about more while it finds little. So a common word costs only
its latest days, and a rare one only its matches.
"""

from collections.abc import Callable, Sequence
from math import ceil

from django.db.models import QuerySet

from .facts import midnight

Shortlist = Callable[[range], QuerySet]
"""From days to the IDs of facts: all the matches that began then, and perhaps others that did."""

FIRST_DAYS = 2
GROWTH = 8
CROWD = 2000


def gather(ordered: QuerySet, shortlists: Sequence[Shortlist], days: range, at_most: int) -> list[int]:
    """The first of the IDs in `ordered`, which runs through the `days` in their order."""
    found: list[int] = []
    done, step, growth = 0, FIRST_DAYS, GROWTH
    while done < len(days) and len(found) < at_most:
        part = days[done : done + step]
        window = range(min(part[0], part[-1]), max(part[0], part[-1]) + 1)
        candidates = _first_short(shortlists, window)
        if candidates is None and len(window) > 1:
            step, growth = ceil(len(window) / 4), 1
            continue
        among = ordered.filter(created_at__gte=midnight(window.start), created_at__lt=midnight(window.stop))
        among = among if candidates is None else ordered.filter(pk__in=candidates)
        found += (matches := list(among[: at_most - len(found)]))
        done += len(window)
        likely_enough = 1.3 * (at_most - len(found)) / (len(matches) or 0.1)
        step, growth = ceil(len(window) * min(growth, likely_enough)), min(GROWTH, 2 * growth)
    return found


def _first_short(shortlists: Sequence[Shortlist], days: range) -> list[int] | None:
    candidates = (list(shortlist(days)[: CROWD + 1]) for shortlist in shortlists)
    return next((each for each in candidates if len(each) <= CROWD), None)
