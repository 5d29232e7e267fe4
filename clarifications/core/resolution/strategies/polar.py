"""Yes or no in so many words, where the choices are a yes and a no: "yep", "sounds good", "not now"."""

from ...language.text import is_content, normalise
from ...language.words import replies as english
from ..reading import Reading, Refused, Verdict, pick_one
from ..yes_no import is_polar, polar_choices, polarity


def read_polar(reading: Reading) -> Verdict | None:
    if not is_polar(reading.question) or (answer := polarity(reading.clauses)) is None:
        return None
    if english.LUKEWARM.search(reading.clauses[0].said) and english.ABOUT_TASTE.search(reading.asked):
        return None
    return pick_side(reading, answer, f"The reply says {'yes' if answer else 'no'}.")


def pick_side(reading: Reading, answer: bool, why: str) -> Verdict | None:
    ids, others = polar_choices(reading.question, answer), polar_choices(reading.question, not answer)
    if not ids:
        return None
    labels = {choice.id: set(normalise(choice.label).split()[1:]) for choice in reading.question.choices}
    theirs = set().union(*(labels[other] for other in others)).difference(*(labels[own] for own in ids))
    telling = (word.text for word in reading.words if is_content(word) or word.text in english.TELLING_IN_A_LABEL)
    if theirs.intersection(telling):
        return Refused("ambiguous", "The reply has words of both answers.", [*ids, *others])
    return pick_one(ids, why)
