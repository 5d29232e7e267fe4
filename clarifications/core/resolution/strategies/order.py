"""A ranking: "speed, then cost, then safety", "2 1 3", "a > c > b"."""

import re
from dataclasses import replace

from ...answers import Selection
from ...faults import quoted
from ...language.words import approvals
from ..conclusions import Conclusion, Found, Refused, failed_attempt
from ..intents import is_dont_know
from ..mentions import Context, Mention, find_names
from ..positions import find_positions, is_ordinal
from ..strategy_input import Reading


def read_order(reading: Reading) -> Conclusion | None:
    question, words = reading.question, reading.words
    if is_dont_know(reading.text):
        return Refused("dont_know", "The reply says that the respondent does not know.")
    items = find_names(reading.names, words, loosely=True)
    taken = {at for item in items for at in range(item.start, item.end)}
    places = [place for place in find_positions(reading.names, words, items) if place.start not in taken]
    if items:  # Beside names, a number says where one comes.
        places = [place for place in places if words[place.start].key.isdigit() or is_ordinal(words[place.start])]
    else:
        items, places = places, []
    if len(items) > 2 * len(question.choices) or len(places) > len(question.choices):
        return None
    if not items:
        return _run_together(reading)
    if reading.asks:
        return None
    rest = [word for word in Context(words, items + places).masked if word not in {"", "@"}]
    written = [choice for item in items for choice in item.ids]
    is_reordered = approvals.REORDERS.search(" ".join(rest)) or any({"<", "="} & set(word.gap) for word in words)
    ids, doubt = _by_places(reading, items, places, written)
    if is_reordered or not len(set(ids)) == len(ids) == len(items):
        return failed_attempt(question, "I could not tell the order.")
    doubt = doubt or _doubt(reading, items, rest)
    left = [c.id for c in question.choices if c.id not in ids and not (c.exclusive or c.is_other)]
    if len(left) == 1 and len(ids) + 1 == question.kind.fewest(question) and len(ids) > 1 and not doubt:
        ids, doubt = [*ids, *left], "The last place is assumed."
    return Found([Selection(id=choice) for choice in ids], "The reply lists choices.", exact=not doubt, doubt=doubt)


def _by_places(
    reading: Reading, items: list[Mention], places: list[Mention], ids: list[str]
) -> tuple[list[str], str | None]:
    """The order once numbers beside the names are heeded, and any doubt of it. It is empty if they make no sense."""
    ranks = [list(reading.question.choices_by_id).index(place.ids[0]) + 1 for place in places]
    numbers_lead = bool(places) and places[0].start < items[0].start
    if ranks == [sum(item.start < place.start for item in items) + numbers_lead for place in places]:
        return ids, None
    if not len(set(ranks)) == len(ranks) == len(ids):
        return [], None
    if [place.ids[0] for place in places] != ids:  # If they match, the numbers are just the options' own.
        ids = [choice for _, choice in sorted(zip(ranks, ids, strict=True))]
    return ids, "The numbers do not follow the order of the words."


def _doubt(reading: Reading, items: list[Mention], rest: list[str]) -> str | None:
    if strays := [word for word in rest if word not in approvals.ORDER_LINKS]:
        return f"{quoted(' '.join(strays))} could change the meaning."
    if any(item.kind not in {"name", "position"} for item in items) or reading.text.rstrip().endswith("?"):
        return "Not every choice is named outright."
    # An "and" before the last item ends a list. An earlier one may be a tie: "speed and cost, then safety".
    has_a_tie = any(item.start and reading.words[item.start - 1].text == "and" for item in items[:-1])
    return "Two choices may share a place." if has_a_tie else None


def _run_together(reading: Reading) -> Conclusion | None:
    """ "213" or "acb"."""
    text, count = reading.text.strip().lower(), len(reading.question.choices)
    if not re.fullmatch("[1-9]+|[a-z]+", text) or not 1 < len(text) == len(set(text)) <= count:
        return None
    found = read_order(replace(reading, text=" ".join(text)))
    return (
        replace(found, exact=False, doubt="It is run together.") if isinstance(found, Found) and found.exact else None
    )
