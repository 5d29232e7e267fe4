"""A reply in the format `datetime` or `time`. No part of a moment is assumed unseen, least of all its offset."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from ..language import Dated, Timed, Zoned, find_dates, find_times, find_zones
from ..language.words import clock
from .spellings import Value


@dataclass(frozen=True)
class Lack:
    """What to ask for, and the words that the next reply adds to."""

    ask: str
    so_far: str


def find_clock_times(text: str) -> list[Value]:
    return [
        Value([f"{each:%H:%M}" for each in timed.times], timed.start, timed.end, _clock_doubt(timed))
        for timed in find_times(text)
    ]


def find_moment(text: str, today: date | None) -> list[Value] | Lack:
    """One value for each of the date, the time and the zone, all with the same readings."""
    # A space in place of the T of 2027-03-31T14:30 keeps the time out of the date.
    spaced = "".join(" " if c in "Tt" and text[at - 1 : at + 2 : 2].isdigit() else c for at, c in enumerate(text))
    dates = find_dates(spaced, today)
    zones = find_zones(rest := _without(spaced, dates))
    times = find_times(_without(rest, zones))
    parts: list[Dated | Timed | Zoned] = sorted([*dates, *times, *zones], key=lambda part: part.start)
    if not (dates or times) or max(len(dates), len(times), len(zones)) > 1:
        return []
    if not all(dated.days for dated in dates) or not all(timed.times for timed in times):
        return []
    if len(parts) < 3:
        asks = {"which day": dates, "what time": times, "which time zone (such as UTC, +01:00 or Europe/Berlin)": zones}
        ask = " and ".join(words for words, found in asks.items() if not found)
        return Lack(f"{ask[0].upper()}{ask[1:]}?", text.strip())
    [dated], [timed], [zoned] = dates, times, zones
    # When the clocks go back, one time comes twice. When they go forward, one never comes.
    moments = [
        datetime.combine(day, each.replace(fold=fold), zoned.zone)
        for day in dated.days
        for each in timed.times
        for fold in (0, 1)
        if 1 < day.year < 9999
    ]
    moments = [each for each in moments if each.astimezone(UTC).astimezone(zoned.zone).time() == each.time()]
    doubt = "Part of it is assumed." if dated.assumed or timed.assumed else None
    if (name := zoned.short_name) and name not in clock.ALL_YEAR:
        is_sure = name not in clock.SHARED and all((each.tzname() or "").lower() == name for each in moments)
        doubt = doubt if is_sure else "That name can stand for another offset."
    readings = list(dict.fromkeys(each.isoformat() for each in moments))
    return [Value(readings, part.start, part.end, doubt) for part in parts]


def _clock_doubt(timed: Timed) -> str | None:
    if any(each.second or each.microsecond for each in timed.times):
        return "The seconds are dropped."
    return (
        "It may not be that time." if timed.assumed and any(each.hour or each.minute for each in timed.times) else None
    )


def _without(text: str, parts: Sequence[Dated | Zoned]) -> str:
    for part in parts:
        text = text[: part.start] + " " * (part.end - part.start) + text[part.end :]
    return text
