"""A choice pointed at by what its description says: "the one from Hong Kong"."""

import re

from ...language.text import keys_of, said
from ...language.words import replies as english
from ...questions import Choice
from ..reading import Reading, Verdict, pick_one

_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z]\w+")
_STEM = 5  # Letters, so that "Peruvian" finds "Peruvians" and "baked" does not find "bacon".
_SHORT_DESCRIPTION = 200  # Characters


def read_description(reading: Reading) -> Verdict | None:
    choices = reading.question.choices
    if reading.is_long or not any(choice.description for choice in choices):
        return None
    if any(mention.kind != "fragment" for mention in reading.mentions):
        return None
    reply = said(reading.words)
    clues = _stems(reply) - _stems(" ".join(english.POINTING_WORDS))
    known = {choice.id: clues & _stems(f"{choice.label} {choice.description or ''}") for choice in choices}
    best = max(known, key=lambda choice: len(known[choice]))
    others = set().union(*(found for choice, found in known.items() if choice != best))
    telling = known[best] - others
    if others - known[best] or not _is_enough(telling, clues, reading.question.choices_by_id[best]):
        return None
    why = f"Only the description of {best} has the words {', '.join(sorted(telling))}."
    negations = sum(word.text in english.NEGATORS for word in reading.words)
    if not negations:
        return None if english.REJECTED_BEFORE.search(reply) else pick_one([best], why)
    if negations == 1 and len(choices) == 2 and english.POINTS_AWAY.search(reply):
        return pick_one([choice.id for choice in choices if choice.id != best], f"{why} The reply wants the other.")
    return None


def _is_enough(telling: set[str], clues: set[str], choice: Choice) -> bool:
    """One word can be in a long description by chance, unless it is a name."""
    if len(telling) != 1:
        return len(telling) > 1 and 2 * len(telling) >= len(clues)
    description = choice.description or ""
    is_name = telling <= _stems(" ".join(_CAPITALISED.findall(description)))
    return telling == clues and (is_name or len(description) <= _SHORT_DESCRIPTION)


def _stems(text: str) -> set[str]:
    return {key[:_STEM] for key in keys_of(text)}
