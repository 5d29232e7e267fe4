"""Sizes, lengths of time and dates in the units that commands take."""

import re
from decimal import Decimal
from functools import lru_cache

from ..language import Quantity, find_dates, find_quantities, unit_named

MINUTES_A_DAY = 24 * 60

_LONGEST = 60
_GOES_ON = re.compile(r"[\w/*-]|\.\w")


@lru_cache(maxsize=4096)
def _opening(text: str, kind: str) -> Quantity | None:
    found = next(iter(find_quantities(text, kind)), None)
    if not found or found.start or len(found.values) != 1 or found.values[0] < 0 or _GOES_ON.match(text, found.end):
        return None
    # "6m" could be minutes or months.
    is_unclear = kind == "time" and re.search(r"(?i)\d ?m$", text[: found.end])
    return found if (found.unit.kind if found.unit else "") == kind and not is_unclear else None


def quantity_at(text: str, start: int, kind: str = "") -> Quantity | None:
    """The amount of "data" or "time", or else the bare number, that begins here. Its `end` counts from `start`."""
    return _opening(text[start : start + _LONGEST], kind)


def _amount(text: str, kind: str) -> Decimal | None:
    found = quantity_at(text := text.strip(), 0, kind)
    return found.values[0] * found.unit.size if found and found.unit and found.end == len(text) else None


def is_one_period(word: str) -> bool:
    """ "Week" is one week, but "weeks" does not say how many."""
    unit = unit_named(word)
    return bool(unit and unit.kind == "time" and unit.size >= 60 and len(word) > 2 and word[-1] not in "sS")


def to_bytes(text: str) -> int:
    if (size := _amount(text, "data")) is None:
        raise ValueError("a size, such as 100 MB")
    return int(size)


def to_minutes(text: str) -> int:
    seconds = _amount(f"1 {text}" if is_one_period(text.strip()) else text, "time")
    if seconds is None or seconds % 60:
        raise ValueError("a length of time with its unit, such as 30 days")
    return int(seconds // 60)


@lru_cache(maxsize=4096)
def opening_date(text: str) -> tuple[int, str] | None:
    """The end and ISO form of a date that opens the text. None for an ambiguous one, such as 03/04/2027."""
    found = next(iter(find_dates(text)), None)
    is_sure = found and not found.start and len(found.days) == 1 and not found.assumed
    return (found.end, found.days[0].isoformat()) if found and is_sure else None


def to_date(text: str) -> str:
    found = opening_date(text.strip()[:_LONGEST])
    if not found or found[0] != len(text.strip()):
        raise ValueError("a date, such as 2027-03-31")
    return found[1]
