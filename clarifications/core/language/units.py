"""Units of measure and currencies, and converting between them."""

from dataclasses import dataclass
from decimal import Decimal

from .words import measures


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    kind: str  # "time", "data", "length" and so on. Each currency is a kind of its own.
    size: Decimal  # In seconds, bytes, metres or grams. A month is 30 days, and a kilobyte 1,024 bytes.


_UNITS = {
    name: Unit(names.split()[0], kind, Decimal(str(size)))
    for kind, units in measures.UNITS.items()
    for names, size in units.items()
    for name in names.split()
}


def unit_named(word: str, kind: str = "") -> Unit | None:
    """The unit that a word or sign names. `kind` settles letters: "m" is a minute, a megabyte or a metre."""
    word = word.lower()
    word = measures.LETTERS.get(kind, {}).get(word) or measures.LETTERS[""].get(word, word)
    return _UNITS.get(word) or _UNITS.get(word.removesuffix("s"))


def convert(value: Decimal, given: Unit, wanted: Unit) -> list[Decimal]:
    """The value in another unit: none if the kinds differ, and two for 2 TB, which is 2,000 or 2,048 GB."""
    if given.kind != wanted.kind:
        return []
    if given.name in measures.MONTHS_IN and wanted.name in measures.MONTHS_IN:
        return [value * measures.MONTHS_IN[given.name] / measures.MONTHS_IN[wanted.name]]
    as_sold = value * measures.BYTES_AS_SOLD.get(given.name, given.size)
    as_sold /= measures.BYTES_AS_SOLD.get(wanted.name, wanted.size)
    return list(dict.fromkeys([as_sold, value * given.size / wanted.size]))


def is_rough(given: Unit, wanted: Unit) -> bool:
    """Months and years have no fixed number of days."""
    return (given.name in measures.MONTHS_IN) != (wanted.name in measures.MONTHS_IN)
