"""Finding the nearest matches of a filter whose index is not in order of time: a search, a question or a mark.

Such an index is asked about a few days at a time, and about more while it finds little. So a common word costs only
its latest days, and a rare one only its matches.
"""

from collections.abc import Callable, Mapping
from math import ceil

from django.db.models import QuerySet

from .facts import midnight

Shortlist = Callable[[range], QuerySet]
"""From days to IDs of facts that began then and meet one filter. Any that it leaves out fails some filter."""

FIRST_DAYS = 1
GROWTH = 8
CROWD = 1000


def gather(
    ordered_without: Callable[..., QuerySet], shortlists: Mapping[str, Shortlist], days: range, at_most: int
) -> list[int]:
    """The first IDs that meet every filter. `ordered_without` gives them in the order of `days`, less named filters."""
    found: list[int] = []
    done, step, growth = 0, FIRST_DAYS, GROWTH
    while done < len(days) and len(found) < at_most:
        part = days[done : done + step]
        window = range(min(part[0], part[-1]), max(part[0], part[-1]) + 1)
        if short := _first_short(shortlists, window):
            among = ordered_without(short[0]).filter(pk__among=short[1]) if short[1] else None
        elif len(window) == 1:
            among = ordered_without().filter(created_at__gte=midnight(part[0]), created_at__lt=midnight(part[0] + 1))
        else:
            step, growth = ceil(len(window) / 4), 1
            continue
        found += (matches := [] if among is None else list(among[: at_most - len(found)]))
        done += len(window)
        likely_enough = 1.2 * (at_most - len(found)) / (len(matches) or 0.1)
        step, growth = ceil(len(window) * min(growth, likely_enough)), min(GROWTH, 2 * growth)
    return found


def _first_short(shortlists: Mapping[str, Shortlist], days: range) -> tuple[str, list[int]] | None:
    listed = ((name, list(shortlist(days)[: CROWD + 1])) for name, shortlist in shortlists.items())
    return next(((name, ids) for name, ids in listed if len(ids) <= CROWD), None)
