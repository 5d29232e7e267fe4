"""Yes and no in their everyday forms."""

from ..language.text import Clause, normalise, read_clauses, read_words
from ..language.words import replies as english
from ..questions import Question
from .intents import is_asking

_OPENING_CLAUSES = 3


def read_yes_no(text: str) -> bool | None:
    """True for yes and False for no. None if the text is neither, both, or a yes with a condition."""
    return polarity(read_clauses(text, read_words(text)))


def polarity(clauses: list[Clause]) -> bool | None:
    answer: bool | None = None
    firm = correcting = False
    for place, clause in enumerate(clauses):
        stated, is_firm = _stated(clause)
        correcting = correcting or (answer is not None and bool(english.CHANGE_OF_MIND.search(clause.said)))
        if answer is None:
            if place >= _OPENING_CLAUSES or (stated is None and english.DONT_KNOW.search(clause.said)):
                return None
            answer, firm = stated, is_firm
        elif stated not in {None, answer} and (is_firm or not firm or answer):
            if not correcting:
                return None
            answer, firm, correcting = stated, is_firm, False
    return None if answer is None or _is_hedged(clauses, answer, firm) or (correcting and answer) else answer


def polar_choices(question: Question, answer: bool) -> list[str]:
    """The choices that mean yes, or no: "Yes" itself if it is there, or else "Yes, always" and "Yes, once"."""
    bare, openers = (english.YES_LABELS, {"yes"}) if answer else (english.NO_LABELS, {"no"})
    labels = {choice.id: normalise(choice.label) for choice in question.choices}
    outright = [
        c.id for c in question.choices if labels[c.id] in bare or any(normalise(a) in openers for a in c.aliases)
    ]
    opening = [
        choice.id
        for choice in question.choices
        if labels[choice.id].partition(" ")[0] in openers or choice.id.casefold() in {*openers, str(answer).lower()}
    ]
    return outright or opening


def is_polar(question: Question) -> bool:
    """Whether "yes" is an answer to the question."""
    return bool(polar_choices(question, True)) and (bool(polar_choices(question, False)) or len(question.choices) <= 2)


def _stated(clause: Clause) -> tuple[bool | None, bool]:
    """What one clause says, and whether in so many words: "yes" is firmer than "sounds good"."""
    words = clause.said.split()
    fillers = next((n for n, word in enumerate(words[:4]) if word not in english.BEFORE_YES_OR_NO), 0)
    for start in range(fillers, -1, -1):
        said = " ".join(words[start:])
        if english.YES.match(said):
            return True, True
        if english.NO.match(said) and not english.NO_AS_DETERMINER.match(said):
            return False, True
        if is_asking(said, clause.question_mark):
            return None, False
        if english.REFUSAL.match(said):
            return False, False
        if english.APPROVAL.match(said):
            return True, False
        if short := english.SHORT_ANSWER.match(said):
            return not short["no"], False
    return None, False


def _is_hedged(clauses: list[Clause], answer: bool, firm: bool) -> bool:
    if any(english.BOTH_WAYS.search(clause.said) for clause in clauses):
        return True
    if len(clauses) == 1 and clauses[0].question_mark and not firm:
        return True
    if not answer:
        return False
    statements = [clause.said for clause in clauses if not is_asking(clause.said, clause.question_mark)]
    if any(english.RESERVATION.search(clause.said) for clause in clauses):
        return True
    doubts = (
        (english.DONT_KNOW, english.COUNTERMAND) if firm else (english.DONT_KNOW, english.COUNTERMAND, english.WAVERING)
    )
    return any(doubt.search(said) for said in statements for doubt in doubts)
