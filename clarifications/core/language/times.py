"""Times of day, and time zones, as people write them."""

import re
from dataclasses import dataclass
from datetime import UTC, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import islice
from zoneinfo import ZoneInfo, available_timezones

from .quantities import find_quantities, read_quantity
from .words import clock, measures

_TIME = re.compile(
    r"(?:(?<=\dt)|(?<![\w:.,/+−-]))"
    rf"(?:(?P<part>{'|'.join(clock.PARTS)}) )?"
    rf"(?:(?P<named>noon|midday|midnight)|(?P<hour>\d{{1,2}}|{measures.NUMBER_WORDS})"
    r"(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.(?P<fraction>\d{1,6}))?)?|(?<=\d\d)(?P<packed>\d\d))?"
    r"(?: ?o['’]?clock|h)?(?: ?(?P<half>[ap])\.?m\b\.?| (?:in the|at) (?P<spell>morning|afternoon|evening|night))?)"
    r"(?![a-y\d]|[:.,/]\d)",
    re.IGNORECASE,
)
_ZONE = re.compile(
    r"(?:\b(?:utc|gmt) ?|(?<!\S)|(?<=:\d\d)|(?<=\.\d{3})|(?<=\.\d{6}))"
    r"(?P<sign>[-+−])(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>[0-5]\d))?(?![\w:])"
    r"|(?P<utc>\b(?:utc|gmt|zulu)\b|(?<=\d)z\b)"
    rf"|\b(?P<short>{'|'.join(clock.ZONES)})\b(?: time\b)?"
    r"|\b(?P<place>[a-z]{3,12}(?:/[a-z_-]{3,30}){1,2}\b|(?:(?:new|los|san|sao|hong) )?[a-z]{3,20}(?= time\b))"
    r"(?: time\b)?",
    re.IGNORECASE,
)
_MOST_TIMES = 10
_EARLIEST_PLAIN_HOUR = 8  # "9:30" is in the morning. "3:30" is seldom at night.


@dataclass(frozen=True, slots=True)
class Timed:
    """`times` holds every reading: two for "at 3", and none for 25:00."""

    times: tuple[time, ...]
    start: int
    end: int
    assumed: bool = False


@dataclass(frozen=True, slots=True)
class Zoned:
    zone: tzinfo
    start: int
    end: int
    # The zone's abbreviation as typed, to check against the date: "EST" does not hold in July.
    short_name: str | None = None


def find_times(text: str) -> list[Timed]:
    amounts = {quantity.start for quantity in find_quantities(text) if quantity.unit and quantity.values}
    found = islice((match for match in _TIME.finditer(text) if match.start() not in amounts), _MOST_TIMES)
    return [Timed(_times(match), *match.span(), assumed=_is_assumed(match)) for match in found]


def find_zones(text: str) -> list[Zoned]:
    found = []
    for match in _ZONE.finditer(text):
        if match["sign"]:
            offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
            found.append(Zoned(timezone(offset if match["sign"] == "+" else -offset), *match.span()))
        elif match["utc"]:
            found.append(Zoned(UTC, *match.span()))
        elif name := clock.ZONES.get(short := (match["short"] or "").lower()):
            found.append(Zoned(ZoneInfo(name), *match.span(), short_name=short))
        elif name := _places().get((match["place"] or "").lower().replace(" ", "_")):
            found.append(Zoned(ZoneInfo(name), *match.span()))
    return found


@cache
def _places() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if "/" in name)
    return {key.lower(): name for name in names for key in (name, name.rpartition("/")[2])}


def _is_assumed(match: re.Match[str]) -> bool:
    """Midnight belongs to two days, and 1430 could be a year."""
    return (match["named"] or "").lower() == "midnight" or bool(match["packed"] or match["spell"] == "night")


def _times(match: re.Match[str]) -> tuple[time, ...]:
    minute, typed = int(match["minute"] or match["packed"] or 0), match["hour"]
    half = (match["half"] or "").lower() or clock.HALVES.get((match["spell"] or "").lower())
    if not typed:
        hours = [0 if match["named"].lower() == "midnight" else 12]
    elif not (amount := read_quantity(typed)):
        hours = []
    elif not 1 <= (hour := int(amount.values[0])) <= 12:
        hours = [hour] if half in (None, "a" if hour == 0 else "p") else []
    elif half:
        hours = [hour % 12 + 12 * (half == "p")]
    elif typed[0] == "0" or ((match["minute"] or match["packed"]) and hour >= _EARLIEST_PLAIN_HOUR):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    second, fraction = int(match["second"] or 0), int((match["fraction"] or "").ljust(6, "0"))
    shift = clock.PARTS.get((match["part"] or "").lower(), 0)
    return tuple(
        time(*divmod((60 * hour + minute + shift) % 1440, 60), second, fraction)
        for hour in hours
        if hour < 24 and minute < 60 and second < 60
    )
