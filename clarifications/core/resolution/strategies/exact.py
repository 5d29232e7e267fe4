"""The whole reply is a label, an ID or an alias, or asks to skip."""

from collections.abc import Callable

from ...answers import skip
from ...language import fold, normalise, said
from ...language.words import replies as english
from ..conclusions import Conclusion, Found, Refused, pick_one
from ..strategy_input import Reading

_SPELLINGS: list[Callable[[str], str]] = [str, str.strip, fold, normalise]


def read_exact(reading: Reading) -> Conclusion | None:
    """The strictest spelling that fits decides, so "C" and "c" can both be labels. Labels come before IDs."""
    choices = reading.question.choices
    for spelling in _SPELLINGS if choices else []:
        if not (reply := said(reading.words) if spelling is normalise else spelling(reading.text)):
            continue
        for kind, ids in (
            ("a label", [choice.id for choice in choices if spelling(choice.label) == reply]),
            ("an ID", [choice.id for choice in choices if spelling(choice.id) == reply]),
            ("an alias", [choice.id for choice in choices if reply in map(spelling, choice.aliases)]),
        ):
            if ids:
                doubted = spelling is normalise and "?" in fold(reading.text)
                return pick_one(_with_lookalikes(reading, ids), f"The reply is {kind}.", exact=not doubted)
    return None


def _with_lookalikes(reading: Reading, ids: list[str]) -> list[str]:
    """An ID that merely respells a shared label does not say which of its choices is meant."""
    choices = reading.question.choices
    reply = fold(reading.text)
    sharing = [choice.id for choice in choices if fold(choice.label) == reply]
    is_label = any(choice.label.strip() == reading.text.strip() for choice in choices)
    return sharing if len(sharing) > 1 and not is_label else ids


def read_skip(reading: Reading) -> Conclusion | None:
    if not reading.text.strip():
        return Refused("no_match", "The reply is blank, and silence is not an answer.")
    if len(reading.words) < 10 and english.SKIP.fullmatch(said(reading.words)):
        return Found(skip(reading.question.id), "The reply asks to skip.", exact=True)
    return None
