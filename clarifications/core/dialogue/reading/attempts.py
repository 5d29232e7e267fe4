"""Putting a few words to one question."""

from enum import IntEnum
from typing import TypeVar

from ...answers import Answer
from ...language.words import dialogue as english
from ...questions import Question
from ...resolution import from_answer, propose
from ..acts import Act, Give
from ..talk import Talk

AnyAct = TypeVar("AnyAct", bound=Act)


class Correction(IntEnum):
    NO = 0
    PERHAPS = 1
    SURELY = 2


def correction_in(said: str) -> Correction:
    if english.CORRECTS.search(said):
        return Correction.SURELY
    return Correction.PERHAPS if english.MAY_CORRECT.search(said) else Correction.NO


def attempt(talk: Talk, question: Question, value: str) -> Give:
    return Give(question, talk.resolve(question, value))


def as_text(question: Question, text: str, *, method: str = "text") -> Give:
    answer = Answer(question_id=question.id, text=text.strip())
    return Give(question, from_answer(question, answer, method=method, exact=True, log=[]))


def unsure(act: AnyAct) -> AnyAct | Give:
    """The same, but an answer becomes a proposal."""
    if isinstance(act, Give) and (answer := act.resolution.answer):
        return Give(act.question, propose(act.question, answer, method=act.resolution.method or "text"))
    return act
