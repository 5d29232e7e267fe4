"""Dates as people write them. One that can be read in two ways gives both."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta
from text_to_num import alpha2digit

from .quantities import find_quantities
from .words import measures

_DAY = rf"(?:\d{{1,2}}(?:st|nd|rd|th)?|{measures.ORDINAL_WORDS})"
_MONTH, _YEAR = rf"(?:{measures.MONTHS})\.?", r"(?:\d{4}|'\d\d|(?<=-)\d\d)"
_WEEKDAY = "|".join(f"{day[:3]}(?:{day[3:]}|s|rs?)?" for day in measures.WEEKDAYS)
_DATE = re.compile(
    rf"(?<![\w/.-])(?:(?:(?P<named>{_WEEKDAY})\.?,? (?:the )?)?(?P<written>"
    r"(?P<year_first>\d{4}(?:[-/. ]\d{1,2}[-/. ]\d{1,2}|\d{4}))"
    r"|(?P<figures>\d{1,2}[-/. ]\d{1,2}[-/. ](?:\d{4}|\d\d)|\d{1,2}/\d{1,2})"
    rf"|\d{{4}}[- ]{_MONTH}[- ]{_DAY}"
    rf"|(?:{_DAY}(?: of |[- ]|\. )?{_MONTH}|{_MONTH}(?: the |[- ])?{_DAY})(?:(?:,? |,|-| of ){_YEAR})?)"
    r"(?:t\d\d:[\d:.]{2,12}z?)?"
    r"|(?P<edge>end|start|beginning|middle|mid|(?:last|first) day)(?: of |[ -])"
    rf"(?:(?P<month>{_MONTH}(?: \d{{4}})?)|(?:the |this |(?P<following>next ))?(?P<period>month|year))"
    rf"|(?P<relative>{'|'.join(measures.DAYS_FROM_TODAY)})|(?:(?P<which>next|last|this) )?(?P<weekday>{_WEEKDAY})"
    r"|the (?P<day>\d{1,2})(?:st|nd|rd|th)(?! of| [a-z]{3,9}\b(?<!please)))(?![\w/])",
    re.IGNORECASE,
)
_AHEAD, _WAY = (
    re.compile(r"\bin $", re.IGNORECASE),
    re.compile(r" ago\b| from (?:now|today)\b|'? time\b", re.IGNORECASE),
)
_MOST_DATES = 10
_PLAINLY_THIS_CENTURY = 10  # Years from today.


@dataclass(frozen=True, slots=True)
class Dated:
    """`days` holds every reading: two for 03/04/2027, and none for 31 February."""

    days: tuple[date, ...]
    start: int
    end: int
    assumed: bool = False  # A part was filled in that the person may not have meant.


def find_dates(text: str, today: date | None = None, *, past: bool = False) -> list[Dated]:
    """The first few dates in the text. Without `today`, only whole ones have a reading. `past` looks backwards."""
    found = list(_offsets(text, today)) if today else []
    for match in _DATE.finditer(text):
        if len(found) >= _MOST_DATES:
            break
        if not any(other.start <= match.start() < other.end for other in found):
            days: list[date] = []
            assumed = False
            with suppress(ValueError, OverflowError):
                days, assumed = _days(match, today, past)
            found.append(Dated(tuple(sorted(set(days))), *match.span(), assumed))
    return sorted(found, key=lambda dated: dated.start)[:_MOST_DATES]


def _days(match: re.Match[str], today: date | None, past: bool) -> tuple[list[date], bool]:
    if match["written"]:
        days, assumed = _written(match, match["written"], today, past)
        return [day for day in days if not match["named"] or day.weekday() == _weekday(match["named"])], assumed
    if match["edge"]:
        return _edge(match, today, past), True
    if today is None:
        return [], False
    if match["relative"]:
        return [today + timedelta(measures.DAYS_FROM_TODAY[match["relative"].lower()])], False
    if match["day"]:
        day = int(match["day"])
        months = -(day > today.day) if past else int(day < today.day)
        return [(today + relativedelta(months=months)).replace(day=day)], True
    ahead, which = (_weekday(match["weekday"]) - today.weekday()) % 7, (match["which"] or "").lower()
    if which == "next":  # People disagree on whether that is still this week.
        offsets = [ahead, ahead + 7] if 0 < ahead < 7 - today.weekday() else [ahead or 7]
    elif which == "last" or (past and ahead):
        offsets = [ahead - 7]
    else:
        offsets = [ahead] if ahead else [0, -7 if past else 7]
    return [today + timedelta(offset) for offset in offsets], past and not which


def _weekday(name: str) -> int:
    return [day[:3] for day in measures.WEEKDAYS].index(name[:3].lower())


def _written(match: re.Match[str], text: str, today: date | None, past: bool) -> tuple[list[date], bool]:
    text, days, assumed = alpha2digit(text, "en", 0), [], False
    for dayfirst in (False, True) if match["figures"] else (False,):
        with suppress(ValueError, OverflowError):
            # Two leap years as defaults: if the results differ, the text has no year.
            first, second = (
                parser.parse(
                    text,
                    default=datetime(year, 1, 1, tzinfo=UTC),
                    dayfirst=dayfirst,
                    yearfirst=bool(match["year_first"]),
                ).date()
                for year in (2000, 2004)
            )
            if match["figures"] and first.day not in map(int, re.findall(r"\d+", text)[:2]):
                continue  # The parser rescued 31/02/27 by reading it as 2031.
            if first == second and today and f"{first.year}" not in text:  # The century is left out.
                days.append(first.replace(year=first.year - 100) if past and first > today else first)
                assumed = assumed or abs(days[-1].year - today.year) > _PLAINLY_THIS_CENTURY
            elif first == second:
                days.append(first)
            elif today:
                then, now = (first.month, first.day), (today.month, today.day if match["written"] else 1)
                years = -(then > now) if past else int(then < now)
                days.append(first.replace(year=today.year + years))
                assumed = assumed or bool(years)
    return days, assumed


def _edge(match: re.Match[str], today: date | None, past: bool) -> list[date]:
    """ "The end of January", or "the start of next year"."""
    day = {"e": 31, "l": 31, "m": 15}.get(match["edge"][0].lower(), 1)
    if match["month"]:
        return [first + relativedelta(day=day) for first in _written(match, match["month"], today, past)[0]]
    ahead = int(bool(match["following"]))
    if match["period"].lower() == "year":
        return [today + relativedelta(years=ahead, month={31: 12, 15: 6, 1: 1}[day], day=day)] if today else []
    return [today + relativedelta(months=ahead, day=day)] if today else []


def _offsets(text: str, today: date) -> Iterator[Dated]:
    """ "In two weeks", or "3 days ago"."""
    for length in find_quantities(text)[:_MOST_DATES]:
        ahead, way = _AHEAD.search(text, max(0, length.start - 4), length.start), _WAY.match(text, length.end)
        if (ahead or way) and length.unit and length.unit.kind == "time" and len(length.values) == 1:
            months = length.values[0] * measures.MONTHS_IN.get(length.unit.name, 0)
            days = 0 if months else length.values[0] * length.unit.size / 86_400
            sign = -1 if way and way[0].lower() == " ago" else 1
            with suppress(OverflowError, ValueError):
                day = today + sign * relativedelta(months=int(months), days=int(days))
                span = ahead.start() if ahead else length.start, way.end() if way else length.end
                yield Dated((day,), *span, assumed=bool(months % 1 or days % 1))
