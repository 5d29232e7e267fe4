"""Sizes, lengths of time and dates, as people write them."""

import re
from datetime import datetime
from decimal import Decimal

from dateutil import parser

_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NUMBERS = {word: n for n, word in enumerate(_NUMBER_WORDS, 1)} | {"fifteen": 15, "twenty": 20, "thirty": 30}
_AMOUNT = rf"(?P<amount>\d{{1,3}}(?:,\d{{3}}){{1,4}}|\d{{1,12}}(?:\.\d{{1,6}})?|(?:{'|'.join(NUMBERS)})\b)"
_END = r"(?![\w/*-]|\.\w)"

SIZE = re.compile(rf"(?i){_AMOUNT}[ -]?(?P<unit>[kmgt](?:i?b)?|(?:kilo|mega|giga|tera)?bytes?|megs?|gigs?|b){_END}")
DURATION = re.compile(
    rf"(?i)(?:{_AMOUNT}[ -]?|an? )?(?P<unit>minute|min|hour|hr|day|week|fortnight|month|year|yr|(?<=\d)[hdw])s?{_END}"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
# Dates such as 03/04/2027 are left out: they mean different days in different countries.
DATE = re.compile(rf"(?i)(?:\d{{4}}-\d\d-\d\d|{_DAY} (?:of )?{_MONTH},? \d{{4}}|{_MONTH} {_DAY},? \d{{4}}){_END}")

MINUTES_A_DAY = 24 * 60
_DAYS = {"d": 1, "w": 7, "f": 14, "mo": 30, "y": 365}
_MINUTES = {"mi": 1, "h": 60} | {unit: days * MINUTES_A_DAY for unit, days in _DAYS.items()}


def _amount(match: re.Match[str]) -> Decimal:
    written = (match["amount"] or "1").lower()
    return Decimal(NUMBERS.get(written) or written.replace(",", ""))


def to_bytes(text: str) -> int:
    match = SIZE.fullmatch(text.strip())
    if not match:
        raise ValueError("a size, such as 100 MB")
    return int(_amount(match) * (1 << 10 * "bkmgt".index(match["unit"][0].lower())))


def to_minutes(text: str) -> int:
    match = DURATION.fullmatch(text.strip())
    if not match:
        raise ValueError("a length of time with its unit, such as 30 days")
    unit = match["unit"].lower()
    return int(_amount(match) * (_MINUTES.get(unit[:2]) or _MINUTES[unit[0]]))


def to_date(text: str) -> str:
    """An ISO date. `DATE` demands every part, so nothing is taken from today."""
    if DATE.fullmatch(text.strip()):
        try:
            return parser.parse(text, default=datetime.min).date().isoformat()  # noqa: DTZ901
        except ValueError:
            pass
    raise ValueError("a date, such as 2027-03-31")
