"""Everyday spellings of a text `format`, turned into the canonical one."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from ..formats import FORMATS
from ..language import Dated, Quantity, Unit, find_dates, find_quantities, in_figures, is_rough, normalise, unit_named
from ..language.words import leftovers, measures
from ..questions import Question, TextFormat

_MOST_VALUES = 10
_ENDLESS = 25  # Digits. A division that does not end fills the precision of a Decimal.
_WRAPPING = "<>()[]\"'“”‘’`*.,;:!?"
_MARKDOWN_LINK = re.compile(
    r"\[[^\[\]]{0,300}\]\((?P<address>[^\s()]{1,2000})\)|(?:[A-Z]\w{0,30} ){0,3}<(?P<named>[^\s<>]{3,254})>|\S+"
)
_HOST = re.compile(r"(?:[\w-]{1,63}\.){1,10}[^\W\d_]{2,24}(?::\d{1,5})?(?:[/?#]\S*)?")


@dataclass(frozen=True)
class Value:
    """A stretch of the reply, with each of its canonical readings."""

    readings: list[str]
    start: int
    end: int
    doubt: str | None = None


def find_values(question: Question, format: TextFormat, text: str, today: date | None) -> list[Value]:
    asked = question.question
    if format == "date":
        past = bool(leftovers.LOOKS_BACK.search(normalise(asked)) or re.search(r"(?i)\b(?:was|started|began)\b", text))
        values = [
            _day(dated, today if "did" in asked.lower().split() else None)
            for dated in find_dates(text, today, past=past)
        ]
    elif format in {"integer", "number"}:
        unit = unit_asked(question)
        values = [
            _in_own_unit(question, quantity, text) or _amount(quantity, unit, asked)
            for quantity in find_quantities(text, unit.kind if unit else "")[:_MOST_VALUES]
        ]
    else:
        values = [value for piece in _MARKDOWN_LINK.finditer(text) if (value := _address(format, piece))][:_MOST_VALUES]
    return [Value(list(filter(FORMATS[format].accepts, v.readings)), v.start, v.end, v.doubt) for v in values]


def unit_asked(question: Question) -> Unit | None:
    """The unit that a question names: "Timeout in seconds?", "How many days?", "Budget (€)"."""
    if question.unit:
        return next(filter(None, (unit_named(question.unit, kind) for kind in ("", "length", "mass", "volume"))), None)
    asked = f"{question.question} {question.header or ''}"
    words = re.findall(r"°?[^\W_]+|[%$€£¥₹]", asked.lower()[:1000])
    for before, word in pairwise(["", *words]):
        is_named = before not in leftovers.NOT_THE_UNIT_BEFORE and not before.isdigit()
        is_clear = word not in {"second", "min"} and not (len(word) == 1 and word.isalpha())
        if is_named and (is_clear or f"({word})" in asked) and (unit := unit_named(word)):
            return unit
    return unit_named("year") if leftovers.ASKS_AN_AGE.search(" ".join(words)) else None


def _day(dated: Dated, latest: date | None) -> Value:
    doubt = "Part of the date is assumed." if dated.assumed else None
    if latest and any(day > latest for day in dated.days):
        doubt = "The question is about the past."
    return Value([day.isoformat() for day in dated.days], dated.start, dated.end, doubt)


def _in_own_unit(question: Question, quantity: Quantity, text: str) -> Value | None:
    """Nothing converts to a unit that is not known here, such as "km/h" or "seats"."""
    if not question.unit or unit_asked(question):
        return None
    start = next((at for at in range(quantity.start, quantity.end) if text[at].isalpha()), quantity.end)
    start = start if quantity.unit else quantity.end
    named = re.compile(rf" ?{re.escape(question.unit)}(?![\w/])", re.IGNORECASE).match(text, start)
    readings = [in_figures(value) for value in quantity.values if named or not quantity.unit]
    return Value(readings, quantity.start, named.end() if named else quantity.end)


def _amount(quantity: Quantity, wanted: Unit | None, asked: str) -> Value:
    given, doubt = quantity.unit, None
    values = quantity.converted(wanted) if wanted else list(quantity.values)
    if given and wanted and is_rough(given, wanted):
        doubt = "Months and years differ in length."
    elif given and not wanted:
        is_money = given.kind in measures.CURRENCIES and given.size == 1
        is_share = given.kind == "percent" and not leftovers.ASKS_FOR_MONEY.search(normalise(asked))
        if not (is_money or is_share) or leftovers.ASKS_A_COUNT.search(normalise(asked)):
            doubt = f"The question does not say that it counts in {given.name}s."
    if any(len(value.normalize().as_tuple().digits) >= _ENDLESS and abs(value) < 10**15 for value in values):
        values, doubt = [round(value, 2) for value in values], "It is rounded."
    if len(quantity.values) > 1 and len(values) > 1:
        doubt = "It can be read in two ways."
    return Value([in_figures(value) for value in values], quantity.start, quantity.end, doubt)


def _address(format: TextFormat, piece: re.Match[str]) -> Value | None:
    typed = unicodedata.normalize("NFKC", piece["address"] or piece["named"] or piece[0])
    bare = typed.strip(_WRAPPING)
    bare += ")" if bare.count("(") > bare.count(")") and ")" in typed else ""
    bare = bare.removeprefix("mailto:") if format == "email" else f"https://{bare}" if _HOST.fullmatch(bare) else bare
    return Value([bare], *piece.span()) if ("@" in bare or format == "url") and FORMATS[format].accepts(bare) else None
