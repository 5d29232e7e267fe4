"""Asking back, not knowing and refusing. They outweigh a choice that is merely named, but not one that is chosen."""

from ...language import keys_of
from ...language.words import replies as english
from ..conclusions import Conclusion, Refused
from ..intents import is_dont_know
from ..stances import Stance
from ..strategy_input import Reading


def read_doubt(reading: Reading) -> Conclusion | None:
    if any(group.stance >= Stance.CHOSEN for group in reading.groups):
        return None
    remarks = reading.remarks[:4] if reading.is_long else reading.remarks
    if not reading.is_long and any(english.ASKS_MEANING.search(remark) for remark in remarks):
        return Refused("counter_question", "The reply asks what something means.")
    if any(group.stance == Stance.LEADING for group in reading.groups) and reading.is_long:
        return None
    if any(english.DECLINES.search(remark) for remark in remarks):
        return Refused("dont_know", "The reply declines to answer.")
    if _doubts(remarks) and (reading.side is None or reading.side.is_yes):
        return Refused("dont_know", "The reply says that the respondent does not know.")
    if not reading.takes_several and not reading.is_long and any(map(english.NONE_OF_THEM.search, remarks)):
        return Refused("negated", "The reply turns down every choice.")
    return None


def _doubts(remarks: list[str]) -> bool:
    """Whether the reply says it does not know. "Postgres, I don't know the version" doubts something else."""
    found = [doubt for remark in remarks if (doubt := english.DONT_KNOW.search(remark))]
    if found and "@" in remarks[-1] and not english.DONT_KNOW.search(remarks[-1]):  # "No preference, Postgres is fine"
        found = [doubt for doubt in found if not english.INDIFFERENT.search(doubt[0])]
    return any(remarks[0] != "@" or not keys_of(doubt.string[doubt.end() :]) for doubt in found)


def read_question(reading: Reading) -> Conclusion | None:
    """A question, in a reply where no earlier strategy found an answer."""
    if reading.asks or (not reading.is_long and reading.text.rstrip().endswith(("?", "？"))):
        return Refused("counter_question", "The reply asks something back.")
    return None


def read_aside(reading: Reading) -> Conclusion | None:
    """Not knowing or asking back, where prose gives no answer."""
    if is_dont_know(reading.text):
        return Refused("dont_know", "The reply says that the respondent does not know.")
    return read_question(reading)


def read_leftovers(reading: Reading) -> Conclusion | None:
    """Why a reply that talks about the choices picks none."""
    rejected = {choice for group in reading.groups if group.stance == Stance.REJECTED for choice in group.ids}
    discussed = {choice for group in reading.groups for choice in group.ids} - rejected
    ids = [choice.id for choice in reading.question.choices]
    if len(discussed) > 1:
        return Refused("ambiguous", "Several choices come up, and none is picked.", [c for c in ids if c in discussed])
    if rejected or any(map(english.NONE_OF_THEM.search, reading.remarks)):
        return Refused("negated", "The reply only rules choices out.", [c for c in ids if c not in rejected])
    return None
