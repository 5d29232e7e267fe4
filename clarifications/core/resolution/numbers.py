"""Numbers as people write them: "1,200", "twelve", "2.5k", "about 40 users"."""

import re
from decimal import Decimal

from text_to_num import alpha2digit

from . import words as english
from .text import fold, normalise

_NUMBER = re.compile(
    r"(?<![\w.,/])(?P<sign>(?<![\d%] )[-−]|minus |negative )?[$€£¥]?"
    r"(?P<digits>\d{1,3}(?:[ '_]\d{3}(?!\d)){1,8}(?:[.,]\d{1,20})?|\.?\d{1,40}(?:[.,]\d{1,20}){0,8})(?!\d)"
    r"(?:(?: (?P<top>\d))?[/⁄](?P<bottom>[1-9]\d{0,3})(?![\d/]))?"
    rf"(?P<half> and a half)?(?: ?(?P<scale>{'|'.join(english.SCALES)})\b)?"
)
_SCALE_AFTER_DIGITS = re.compile(rf"(?<=\d) (?=(?:{'|'.join(english.SCALES)})\b)")
_VULGAR_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")


def read_numbers(text: str, *, whole: bool) -> list[str]:
    text = fold(_VULGAR_FRACTION.sub(" ", text))
    if english.NOT_THE_VALUE.search(normalise(text)):
        return []
    for phrase, digits in english.NUMBER_IDIOMS:
        text = phrase.sub(digits, text)
    found = list(_NUMBER.finditer(alpha2digit(_SCALE_AFTER_DIGITS.sub("", text), "en", 0)))
    values = [value for number in found for value in _values(number, whole)]
    if len(found) > 1 and not all(_values(number, whole) for number in found):
        return []
    return [f"{value.normalize():f}" if abs(value) < 10**27 else f"{value:f}" for value in values]


def _values(number: re.Match[str], whole: bool) -> list[Decimal]:
    values = [Decimal(digits) for digits in _without_grouping(number["digits"], whole and not number["scale"])]
    if number["bottom"]:
        bottom = int(number["bottom"])
        values = [value + Decimal(number["top"]) / bottom if number["top"] else value / bottom for value in values]
    if number["half"]:
        values = [value + Decimal("0.5") for value in values]
    if scale := number["scale"]:
        unscaled = values if scale == "m" else []  # Million, or metres, or minutes.
        values = [*unscaled, *(value * english.SCALES[scale] for value in values)]
    values = [value.copy_negate() if number["sign"] else value for value in values]
    return [value for value in values if not whole or value == value.to_integral_value()]


def _without_grouping(digits: str, whole: bool) -> list[str]:
    digits = re.sub(r"[ '_]", "", digits)
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?", digits):
        return [digits.replace(",", "")]
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits) and whole:
        return [digits, digits.replace(".", "")] if digits.endswith("000") else []
    if re.fullmatch(r"\d*\.?\d+", digits):
        return [digits]
    if re.fullmatch(r"(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?", digits):
        return [digits.replace(".", "").replace(",", ".")]
    return []
