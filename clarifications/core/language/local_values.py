"""A text that is, as a whole, one number, date, time, yes or no in the current locale."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, time, timedelta

from ..locales import current
from .tokens import fold
from .words.other_languages import ANY_LANGUAGE, WORDS, Words

# Keyboards for Arabic add direction marks, and its vowel signs are optional.
_UNSEEN = re.compile("[\u200e\u200f\u061c\u0640\u064b-\u0652]")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([.,' \u066c])[0-9]{3})(?:\1[0-9]{3})*")
_LONGEST = 100


def local_words() -> Words:
    return WORDS.get(current().language, ANY_LANGUAGE)


def plain_digits(text: str) -> str:
    """With Arabic-Indic and full-width digits, and full-width signs, in ASCII."""
    text = re.sub("[\uff01-\uff5e]", lambda found: unicodedata.normalize("NFKC", found[0]), _UNSEEN.sub("", text))
    return re.sub(r"\d", lambda found: str(int(found[0])), text)


def bare(text: str) -> str:
    """Folded, less the marks that end a statement. "Yes?" and "yes..." keep theirs."""
    return re.sub(r"(?<![.。])[.。]$|!{1,5}$", "", fold(plain_digits(text))).replace("’", "'").lstrip("¡").strip()


def local_phrase(text: str) -> str:
    return " ".join(re.sub("[,、،]", " ", bare(text)).split())


def yes_or_no(text: str) -> bool | None:
    said = local_phrase(text)
    return True if said in local_words().yes else False if said in local_words().no else None


def asks(text: str) -> bool:
    return fold(text).endswith(("?", "؟"))


def numbers(text: str) -> list[str]:
    """The numbers that the text could be: two for "1.500" if the locale does not say what the point means."""
    # Folding would turn "10²" into 102.
    text = re.sub(r"\s", " ", plain_digits(text).strip()).replace("’", "'").replace("−", "-")
    if len(text) > _LONGEST or not (found := re.fullmatch(r"([-+]?)([0-9][0-9.,' \u066b\u066c]*)", text)):
        return []
    sign, body, locale = found[1].strip("+"), found[2], current()
    whole = re.sub("[^0-9]", "", body) if body.isdecimal() or _GROUPED.fullmatch(body) else None
    parts, fraction = re.fullmatch(r"(.*[0-9])([.,\u066b])([0-9]+)", body), None
    if parts and parts[2] not in parts[1] and (parts[1].isdecimal() or _GROUPED.fullmatch(parts[1])):
        fraction = f"{re.sub('[^0-9]', '', parts[1])}.{parts[3]}"
        if parts[2] == locale.decimal:
            whole = None
        elif whole and parts[2] == locale.thousands:
            fraction = None
    return [sign + reading for reading in (whole, fraction) if reading]


def dates(text: str, today: date | None) -> list[str]:
    """The dates that the text could be. A year must be given in full."""
    said, locale = bare(text), current()
    if today and said and said in local_words().days:
        return [(today + timedelta(days=local_words().days.index(said))).isoformat()]
    found: list[tuple[str | int, ...]] = []
    if parts := re.fullmatch(r"([0-9]{4}) ?[-/.年] ?([0-9]{1,2}) ?[-/.月] ?([0-9]{1,2})日?", said):
        found = [parts.groups()]
    elif parts := re.fullmatch(r"([0-9]{1,2})[-/.] ?([0-9]{1,2})[-/.] ?([0-9]{4})", said):
        orders = {"dmy": (parts[3], parts[2], parts[1]), "mdy": (parts[3], parts[1], parts[2])}
        found = [orders[locale.date_order]] if locale.date_order in orders else list(orders.values())
    elif parts := re.fullmatch(r"(?:am |le |el )?([0-9]{1,2})(?:\.|er)? ?(?:de )?(\w+)[,،]? (?:de )?([0-9]{4})", said):
        found = [(parts[3], locale.months.get(parts[2], 0), parts[1])]
    readings = set()
    for year, month, day in found:
        with suppress(ValueError):
            readings.add(date(int(year), int(month), int(day)).isoformat())
    return sorted(readings)


def times(text: str) -> list[str]:
    """The times that the text could be, on the 24-hour clock."""
    if parts := re.fullmatch(r"([0-9]{1,2}) ?(?:[:h時] ?([0-9]{2})(?:分| uhr)?|h|時|uhr)", bare(text)):
        with suppress(ValueError):
            return [f"{time(int(parts[1]), int(parts[2] or 0)):%H:%M}"]
    return []
