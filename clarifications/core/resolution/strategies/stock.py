"""A stock label in other words: "neither" for "None of these", "no idea" for "Not sure", "just me" for "1"."""

from ...language import normalise, without_fillers
from ...language.words import replies as english
from ..conclusions import Conclusion, Grounds, pick_one
from ..intents import is_dont_know
from ..stances import Stance
from ..strategy_input import Reading


def read_stock_phrase(reading: Reading) -> Conclusion | None:
    if reading.is_long:
        return None
    remarks = [remark for remark in map(without_fillers, reading.remarks) if remark and remark != "you"]
    if len(remarks) != 1 or reading.asks or any(group.stance != Stance.REJECTED for group in reading.groups):
        return None
    [remark] = remarks
    if english.NONE_OF_THEM.search(remark):
        means_the_same = english.NONE_OF_THEM.match
    elif english.EVERYTHING.fullmatch(remark):
        means_the_same = english.EVERYTHING.fullmatch
    elif english.ALONE.search(remark) and not english.NEGATED.search(remark):
        means_the_same = english.ONE_LABEL.match
    elif english.UNSURE.search(remark) and is_dont_know(reading.text):
        means_the_same = english.UNSURE.search
    else:
        return None
    ids = [choice.id for choice in reading.question.choices if means_the_same(normalise(choice.label))]
    grounds = (
        None
        if means_the_same == english.UNSURE.search
        else Grounds(used=reading.matching(english.NONE_OF_THEM, english.EVERYTHING, english.ALONE))
    )
    return pick_one(ids, "The reply says what a label says, in other words.", grounds) if ids else None
