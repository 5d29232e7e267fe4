"""Everyday spellings of a text `format`, turned into the canonical one."""

import re
import unicodedata
from datetime import date

from ..formats import FORMATS
from ..language import find_dates, find_quantities, in_figures
from ..language.text import normalise
from ..language.words import replies as english
from ..questions import TextFormat

_MOST_READINGS = 10
_WRAPPING = "<>()[]\"'“”‘’`*.,;:!?"
_MARKDOWN_LINK = re.compile(r"\[[^\[\]]{0,300}\]\(([^\s()]{1,2000})\)")
_HOST = re.compile(r"(?:[\w-]{1,63}\.){1,10}[^\W\d_]{2,24}(?::\d{1,5})?(?:[/?#]\S*)?")


def read_format(format: TextFormat, text: str, today: date | None = None) -> list[str]:
    """Every canonical reading of the text: none if it is unreadable, several if it is ambiguous."""
    accepts = FORMATS[format].accepts
    if accepts(text.strip()) and not (format == "url" and text.strip().endswith((".", ","))):
        return [text.strip()]
    text = unicodedata.normalize("NFKC", text) if format in {"email", "url"} else text
    if format == "email":
        readings = [piece.removeprefix("mailto:") for piece in _pieces(text) if "@" in piece]
    elif format == "url":
        readings = [f"https://{piece}" if _HOST.fullmatch(piece) else piece for piece in _pieces(text)]
    else:
        dates = find_dates(text, today) if format == "date" else []
        numbers = [] if format == "date" else find_quantities(text)
        readings = [
            day.replace(year=today.year).isoformat()
            for d in dates
            for day in d.days
            if d.assumed and today and day.day != 29
        ]
        readings += [day.isoformat() for dated in dates for day in dated.days]
        readings += [in_figures(value) for quantity in numbers for value in quantity.values]
        rest = text
        for start, end in reversed([(d.start, d.end) for d in dates] + [(n.start, n.end) for n in numbers]):
            rest = f"{rest[:start]} {rest[end:]}"
        shifted = dates and re.search(r"\b(?:\d+|days?|weeks?|months?|years?|next|last)\b(?![ :]?(?:[ap]m|\d))", rest)
        if (
            shifted
            or english.NOT_THE_VALUE.search(normalise(rest))
            or (numbers[1:] and not all(map(accepts, readings)))
        ):
            return []
    if format in {"email", "url"}:
        prose = " ".join(piece for piece in text.split() if "@" not in piece and "." not in piece.strip("."))
        if english.NEGATED.search(normalise(prose)):
            return []
    return list(filter(accepts, dict.fromkeys(readings)))[:_MOST_READINGS]


def _pieces(text: str) -> list[str]:
    return [_unwrapped(piece) for piece in _MARKDOWN_LINK.sub(r" \1 ", text).split()]


def _unwrapped(piece: str) -> str:
    bare = piece.strip(_WRAPPING)
    return f"{bare})" if bare.count("(") > bare.count(")") and ")" in piece else bare
