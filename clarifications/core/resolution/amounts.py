"""Numbers in a reply to a choice question. Each is read whole: "2 years and 6 months" does not mention "2 years"."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from ..language import Quantity, Word, find_dates, find_quantities, read_quantity
from .mentions import Mention
from .name_index import Names

_TIME = re.compile(r"\b\d{1,2} (?:[ap]\.?m\b|o.?clock)", re.IGNORECASE)


def span_of(words: list[Word], start: int, end: int) -> tuple[int, int]:
    """The places of the words between two offsets."""
    return bisect_left(words, start + 1, key=lambda word: word.end), bisect_left(
        words, end, key=lambda word: word.start
    )


def with_amounts(names: Names, text: str, words: list[Word], mentions: list[Mention]) -> list[Mention]:
    """Drops what is only part of a quantity or a date, and adds "24 months" as a mention of "2 years"."""
    quantities = find_quantities(text)
    spans = [(q.start, q.end) for q in quantities if q.unit or "half" in text[q.start : q.end].lower()]
    spans += [(dated.start, dated.end) for dated in find_dates(text)] + [time.span() for time in _TIME.finditer(text)]
    wholes = [span_of(words, *span) for span in spans]
    signed = {start for start, _ in wholes if start < len(words) and words[start].gap.endswith(tuple("$€£¥₹"))}
    whole_at = {at: (start, end) for start, end in wholes for at in range(start, end)}

    def is_whole(mention: Mention) -> bool:
        (start, _), (_, end) = (whole_at.get(at, (at, at + 1)) for at in (mention.start, mention.end - 1))
        if names.has_numbers and end == mention.end + 1 and names.is_counted(words[end - 1]):
            return start == mention.start  # "3 days", where the question counts days.
        is_price = start in signed and mention.kind == "position"
        return (start, end) == (mention.start, mention.end) and not is_price

    kept = list(filter(is_whole, mentions))
    taken = {at for mention in kept for at in range(mention.start, mention.end)}
    equals = [m for m in _equal_to_a_label(names, words, quantities) if taken.isdisjoint(range(m.start, m.end))]
    return sorted(kept + equals, key=lambda mention: mention.start)


def counted(names: Names, words: list[Word], mentions: list[Mention]) -> list[Mention]:
    """Drop numbers that count something else. For "How many bedrooms?", "12 bedrooms and 1 bath" does not pick 1."""
    numbers = [at for at, word in enumerate(words[:-1]) if word.key.isdigit()]
    asked = {at for at in numbers if words[at + 1].gap == " " and names.is_counted(words[at + 1], strictly=True)}
    others = {
        at for at in numbers if at not in asked and words[at + 1].text not in {"or", "to"} and words[at + 1].gap == " "
    }
    return [mention for mention in mentions if not asked or mention.start not in others]


def _equal_to_a_label(names: Names, words: list[Word], quantities: list[Quantity]) -> Iterator[Mention]:
    measured = [quantity for quantity in quantities if quantity.unit][:10]
    labels = {choice.id: read_quantity(choice.label) for choice in names.question.choices} if measured else {}
    for quantity in measured:
        ids = [
            choice
            for choice, label in labels.items()
            if label and label.unit and label.values[0] in quantity.converted(label.unit)
        ]
        if ids:
            yield Mention(*span_of(words, quantity.start, quantity.end), ids, "name")
