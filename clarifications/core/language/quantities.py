"""Numbers as people write them, with their units: "1,200", "2.5k", "€40", "two and a half years"."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from text_to_num import alpha2digit

from .units import Unit, convert, unit_named
from .words import measures

_SMALL, _LARGE = rf"(?:{measures.NUMBER_WORDS})\b", r"(?:hundred|thousand|million|billion)\b"
_VULGAR = "[¼-¾⅐-⅞]"
_NUMBER = re.compile(
    r"(?<![\w./])(?<!\d,)(?P<sign>(?<![\d%] )(?<![\d%])[-−–—](?=\S)|minus |negative )?"
    r"(?:(?P<currency>[$€£¥₹]|usd|eur|gbp|chf|jpy|inr) ?)?(?P<late_sign>(?<=[$€£¥₹])[-−–])?"
    r"(?:(?P<digits>\d{1,3}(?:[ \u00a0\u202f'’_]\d{3}(?!\d)){1,8}(?:[.,]\d{1,20})?"
    r"|\.?\d{1,40}(?:[.,]\d{1,20}){0,8})(?!\d)"
    rf"(?:(?: (?P<top>\d))?[/⁄](?P<bottom>[1-9]\d{{0,3}})(?![\d/])| ?(?P<vulgar>{_VULGAR}))?|(?P<lone>{_VULGAR})"
    rf"|(?P<spelt>(?:(?:point )?{_SMALL}|a(?= {_LARGE}))"
    rf"(?:[ -](?:point )?{_SMALL}| {_LARGE}(?: and(?= {_SMALL}))?){{0,12}})"
    r"|(?P<article>(?:an? |one )?half(?: of)?(?: an?)?\b|an?(?= )))",
    re.IGNORECASE,
)
_HALF = re.compile(r"[ -]and[ -]a[ -]half\b", re.IGNORECASE)
_SUFFIX = re.compile(r"(?:[ \u00a0-]|(?i: degrees? ))?(°? ?[^\W\d_]{1,12}(?![^\W\d])|[%$€£¥₹])")
_PARTS_LINK = re.compile(r",? ?(?:and |& |plus )?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Quantity:
    """`values` holds every reading: two for "1.500", and none for "1.2.3"."""

    values: tuple[Decimal, ...]
    unit: Unit | None
    start: int
    end: int

    def converted(self, wanted: Unit) -> list[Decimal]:
        return [result for value in self.values for result in convert(value, self.unit or wanted, wanted)]


def find_quantities(text: str, kind: str = "") -> list[Quantity]:
    """Each number in the text, with its place. "2 years and 6 months" is one. `kind` is as for `unit_named`."""
    found: list[Quantity] = []
    for number in _NUMBER.finditer(text):
        if (found and number.start() < found[-1].end) or not (quantity := _quantity(number, text, kind)):
            continue
        if found and _PARTS_LINK.fullmatch(text, found[-1].end, quantity.start) and (both := _sum(found[-1], quantity)):
            found[-1] = both
        else:
            found.append(quantity)
    return found


def read_quantity(text: str, kind: str = "") -> Quantity | None:
    """The quantity that the whole text is, if it has just one reading."""
    text = text.strip()
    found = find_quantities(text, kind)[:1]
    return found[0] if found and (found[0].start, found[0].end, len(found[0].values)) == (0, len(text), 1) else None


def in_figures(value: Decimal) -> str:
    return f"{value.normalize():f}" if abs(value) < 10**27 else f"{value:f}"


def _quantity(number: re.Match[str], text: str, kind: str) -> Quantity | None:
    values, end = _values(number), number.end()
    unit, scale = unit_named(number["currency"] or ""), 1
    for _ in range(4):
        suffix = _SUFFIX.match(text, end)
        word = suffix[1].lower().replace(" ", "") if suffix else ""
        if half := _HALF.match(text, end):
            values, end = [value + Decimal(scale) / 2 for value in values], half.end()
        elif suffix and not unit and (unit := unit_named(word, kind)):
            end = suffix.end()
        elif suffix and word in measures.SCALES:
            scale, end = measures.SCALES[word], suffix.end()
            # "5m" may also be metres or minutes.
            is_unclear = word == "m" and not unit and kind not in measures.CURRENCIES
            values = [*(values if is_unclear else []), *(value * scale for value in values)]
        else:
            break
    if number["article"] and end == number.end() and not number["article"].lower().endswith("half"):
        return None
    if text[end : end + 1].isascii() and text[end : end + 1].isalpha():  # "3pm" and "2nd" are no amounts.
        values = []
    if number["sign"] or number["late_sign"]:
        values = [value.copy_negate() for value in values]
    return Quantity(tuple(values), unit, number.start(), end)


def _values(number: re.Match[str]) -> list[Decimal]:
    if number["article"]:
        return [Decimal("0.5") if "half" in number["article"].lower() else Decimal(1)]
    if number["spelt"]:
        return list(_spelt(number["spelt"].lower()))
    values = [Decimal(digits) for digits in _without_grouping(number["digits"] or "0")]
    if fraction := number["vulgar"] or number["lone"]:
        top, bottom = unicodedata.normalize("NFKC", fraction).split("⁄")
        return [value + Decimal(top) / int(bottom) for value in values]
    if bottom := number["bottom"]:
        return [v + Decimal(number["top"]) / int(bottom) if number["top"] else v / int(bottom) for v in values]
    return values


@lru_cache(maxsize=1024)
def _spelt(words: str) -> tuple[Decimal, ...]:
    words = re.sub("^a ", "one ", re.sub("^point", "zero point", words))
    figures = alpha2digit(words, "en", 0)
    return (Decimal(figures),) if re.fullmatch(r"[\d.]+", figures) else ()


def _without_grouping(digits: str) -> list[str]:
    digits = re.sub(r"[^\d.,]", "", digits)
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?", digits):
        return [digits.replace(",", "")]
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):  # Much of the world groups thousands with a point.
        return [digits, digits.replace(".", "")]
    if re.fullmatch(r"\d*\.?\d+", digits):
        return [digits]
    if re.fullmatch(r"(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?", digits):
        return [digits.replace(".", "").replace(",", ".")]
    return []


def _sum(large: Quantity, small: Quantity) -> Quantity | None:
    if not (large.unit and small.unit and large.unit.size > small.unit.size):
        return None
    parts = [*large.converted(small.unit), *small.values]
    return replace(small, values=(parts[0] + parts[1],), start=large.start) if len(parts) == 2 else None
