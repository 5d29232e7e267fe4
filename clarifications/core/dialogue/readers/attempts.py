"""Putting a few words to one question."""

from enum import IntEnum
from typing import TypeVar

from ...answers import Answer, Selection
from ...language.words import messages as english
from ...questions import Question
from ...resolution import from_answer, from_picks, propose
from ..acts import Act, Give
from ..talk import Talk

AnyAct = TypeVar("AnyAct", bound=Act)

_LONGEST_OTHER = 6


class Amendment(IntEnum):
    NO = 0
    PERHAPS = 1
    SURELY = 2


def correction_in(said: str) -> Amendment:
    if english.CORRECTS.search(said):
        return Amendment.SURELY
    return Amendment.PERHAPS if english.MAY_CORRECT.search(said) else Amendment.NO


def attempt(talk: Talk, question: Question, value: str) -> Give:
    """Words that are known to be meant for this question. If it does not offer them, they are proposed as Other."""
    given = Give(question, talk.resolve(question, value))
    other = next((choice for choice in question.choices if choice.is_other), None)
    if (
        other
        and not talk.topics[question].reads_whole
        and given.is_unrelated
        and given.resolution.method != "other"
        and len(value.split()) <= _LONGEST_OTHER
    ):
        return unsure(Give(question, from_picks(question, [Selection(id=other.id, details=value)], method="other")))
    return given


def as_text(question: Question, text: str, *, method: str = "text") -> Give:
    answer = Answer(question_id=question.id, text=text.strip())
    return Give(question, from_answer(question, answer, method=method, exact=True, log=[]))


def unsure(act: AnyAct) -> AnyAct | Give:
    """The act with its answer, if it has one, turned into a proposal."""
    if isinstance(act, Give) and (answer := act.resolution.answer):
        return Give(act.question, propose(act.question, answer, method=act.resolution.method or "text"))
    return act
