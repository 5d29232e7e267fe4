"""Dates as people write them. One that can be read in two ways gives both."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta
from text_to_num import alpha2digit

from . import words as english
from .text import fold, normalise

_DAY, _MONTH, _YEAR = r"\d{1,2}(?:st|nd|rd|th)?", rf"(?:{english.MONTHS})\.?", r"(?:\d{4}|'\d\d|(?<=-)\d\d)"
_WRITTEN = re.compile(
    r"(?<![\w/.-])(?:(?P<year_first>\d{4}(?:[-/. ]\d{1,2}[-/. ]\d{1,2}|\d{4}))"
    r"|(?P<figures>\d{1,2}[-/. ]\d{1,2}[-/. ](?:\d{4}|\d\d)|\d{1,2}/\d{1,2})"
    rf"|\d{{4}}[- ]{_MONTH}[- ]{_DAY}"
    rf"|(?:{_DAY}(?: of |[- ]|\. )?{_MONTH}|{_MONTH}(?: the |[- ])?{_DAY})(?:(?:,? |,|-| of ){_YEAR})?)"
    r"(?![\d/]|[a-su-z])"
)
_OFFSET = re.compile(
    r"\b(?P<ahead>in )?(?P<count>\d{1,4}|an?) (?P<unit>day|week|month|year)s?\b(?P<way> ago| from (?:now|today))?"
)
_NAMED_DAY = re.compile(rf"\b(?:{'|'.join(english.DAYS_FROM_TODAY)})\b")
_WEEKDAY = re.compile(rf"\b(?:(?P<which>next|last) )?(?P<day>{'|'.join(english.WEEKDAYS)})\b")
_TIME = re.compile(r"(?:t|\b)\d{1,2}(?::\d\d){1,2}z?|\b\d{1,2} ?[ap]m\b")
_MOST_DATES = 10


def read_dates(text: str, today: date | None) -> list[str]:
    text = alpha2digit(fold(text), "en", 0)
    days: list[date] = []
    written = list(_WRITTEN.finditer(text))[:_MOST_DATES]
    for found in written:
        if not (readings := list(_written(found, today))):
            return []
        days += readings
    rest = _TIME.sub("", _WRITTEN.sub("", text))
    if today:
        with suppress(OverflowError, ValueError):
            days += _relative(rest, today, weekdays=not written)
    rest = _WEEKDAY.sub(
        "", _NAMED_DAY.sub("", _OFFSET.sub(lambda found: "" if found["ahead"] or found["way"] else found[0], rest))
    )
    # Whatever is left may change the date: "3 or 4 March", "the week after 3 March", "3 March next year".
    if english.NOT_THE_VALUE.search(normalise(rest)) or english.SHIFTS_A_DATE.search(normalise(rest)):
        return []
    if (weekday := _WEEKDAY.search(text)) and written:
        days = [day for day in days if english.WEEKDAYS[day.weekday()] == weekday["day"]]
    return [day.isoformat() for day in sorted(days)]


def _written(found: re.Match[str], today: date | None) -> Iterator[date]:
    for dayfirst in (False, True) if found["figures"] else (False,):
        with suppress(ValueError, OverflowError):
            # Two leap years as defaults: if the results differ, the text has no year.
            first, second = (
                parser.parse(
                    found[0],
                    default=datetime(year, 1, 1, tzinfo=UTC),
                    dayfirst=dayfirst,
                    yearfirst=bool(found["year_first"]),
                ).date()
                for year in (2000, 2004)
            )
            if found["figures"] and first.day not in map(int, re.findall(r"\d+", found[0])[:2]):
                continue  # The parser rescued 31/02/27 by reading it as 2031.
            if first == second:
                yield first
            elif today:
                yield (this_year := first.replace(year=today.year))
                if this_year < today:
                    yield first.replace(year=today.year + 1)


def _relative(text: str, today: date, *, weekdays: bool) -> Iterator[date]:
    for found in _OFFSET.finditer(text):
        if found["ahead"] or found["way"]:
            count = (int(found["count"]) if found["count"].isdigit() else 1) * (-1 if found["way"] == " ago" else 1)
            months, days = {"day": (0, 1), "week": (0, 7), "month": (1, 0), "year": (12, 0)}[found["unit"]]
            yield today + relativedelta(months=months * count, days=days * count)
    for name in _NAMED_DAY.findall(_OFFSET.sub("", text)):
        yield today + timedelta(english.DAYS_FROM_TODAY[name])
    for found in _WEEKDAY.finditer(text) if weekdays else ():
        ahead = (english.WEEKDAYS.index(found["day"]) - today.weekday()) % 7
        if found["which"] == "last":
            offsets = [ahead - 7]
        elif found["which"] == "next":  # People disagree on whether that is still this week.
            offsets = [ahead, ahead + 7] if 0 < ahead < 7 - today.weekday() else [ahead or 7]
        else:
            offsets = [ahead] if ahead else [0, 7]
        yield from (today + timedelta(offset) for offset in offsets)
