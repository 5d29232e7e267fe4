"""Yes and no in their everyday forms."""

import re
from dataclasses import dataclass
from itertools import groupby

from ..language import Clause, Word, normalise
from ..language.words import replies as english
from ..questions import Question
from .intents import is_asking

_OPENING_CLAUSES = 3
_FORMS: list[tuple[re.Pattern[str], bool]] = [
    (english.YES, True),
    (english.NO, False),
    (english.REFUSAL, False),
    (english.APPROVAL, True),
    (english.SHORT_ANSWER, True),
]


@dataclass(frozen=True)
class Side:
    is_yes: bool
    used: frozenset[int]  # The places of the words that say so.


def polarity(words: list[Word], clauses: list[Clause]) -> Side | None:
    """The side that the opening clauses take. The other side's words are left for the gate, unless they correct it."""
    side: Side | None = None
    for at, (_, group) in enumerate(groupby(range(len(words)), lambda place: words[place].clause)):
        places = list(group)
        if side is None and at >= _OPENING_CLAUSES:
            break
        for is_yes, used in _stated(words, places, clauses[at]):
            between = " ".join(word.text for word in words[max(side.used) + 1 : used.start]) if side else ""
            if side is None or side.is_yes == is_yes:
                side = Side(is_yes, frozenset(used).union(side.used if side else ()))
            elif english.CORRECTION.search(between) or (not between and words[used.start - 1].text == "yeah"):
                side = Side(is_yes, frozenset(range(used.stop)))
        if at > 20:
            break
    return side


def polar_choices(question: Question, answer: bool) -> list[str]:
    """The choices that mean yes, or no: "Yes" itself if it is there, or else "Yes, always" and "Yes, once"."""
    bare, opener = (english.YES_LABELS, "yes") if answer else (english.NO_LABELS, "no")
    labels = {choice.id: normalise(choice.label) for choice in question.choices}
    outright = [c.id for c in question.choices if labels[c.id] in bare or opener in map(normalise, c.aliases)]
    return outright or [
        choice.id
        for choice in question.choices
        if labels[choice.id].partition(" ")[0] == opener or choice.id.casefold() in {opener, str(answer).lower()}
    ]


def is_polar(question: Question) -> bool:
    """Whether "yes" is an answer to the question."""
    return bool(polar_choices(question, True)) and (bool(polar_choices(question, False)) or len(question.choices) <= 2)


def _stated(words: list[Word], places: list[int], clause: Clause) -> list[tuple[bool, range]]:
    """The run of yeses and noes with which a clause opens: "ok sure go ahead"."""
    stated: list[tuple[bool, range]] = []
    at, end = places[0], min(places[-1] + 1, places[0] + 30)
    while at < end:
        said = " ".join(word.text.replace(" ", "_") for word in words[at:end])
        found = next(((match, is_yes) for form, is_yes in _FORMS if (match := form.match(said))), None)
        if is_asking(said, clause.question_mark) and not (found and found[0].re in {english.YES, english.NO}):
            break
        if found and not (said.startswith("ok") and at + 1 < end and not english.APPROVAL.fullmatch(said)):
            match, is_yes = found
            stated.append((is_yes and not match.groupdict().get("no"), range(at, at := at + len(match[0].split()))))
        elif words[at].text in english.BEFORE_YES_OR_NO:
            at += 1
        else:
            break
    if not stated and words[places[0]].text in {"ok", "okay"} and not is_asking(clause.said, clause.question_mark):
        stated = [(True, range(places[0], places[0] + 1))]
    is_mere_echo = clause.said == "right" and (clause.question_mark or len(words) > 1)  # "Right?", "Right, so..."
    return [] if is_mere_echo else stated
