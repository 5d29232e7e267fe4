"""What every kind of question must say about itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from ..answers import Answer
from ..faults import Fault, quoted
from ..strict import Path

if TYPE_CHECKING:
    from ..questions import Choice, Question

MASK = "••••••••"
"""Stands for a secret everywhere but in what the agent is given."""


class Kind(ABC):
    name: ClassVar[str]
    """The `question_type`."""
    label: ClassVar[str]
    """Its name for people."""
    question_fields: ClassVar[tuple[str, ...]]
    """The fields of `Question` that it takes, beyond those that every kind does."""
    answer_fields: ClassVar[tuple[str, ...]]
    """The fields of `Answer` that it fills, the main one first."""
    example: ClassVar[str]
    """The main field as JSON, for a program or a model that got it wrong."""

    def completed(self, fields: dict[str, Any]) -> dict[str, Any]:
        """A question's fields as they were sent, not yet validated, with whatever the kind itself supplies."""
        return fields

    def contradictions(self, question: Question) -> Iterable[tuple[Path, str]]:
        """Where and why the question cannot be asked."""
        return ()

    @abstractmethod
    def faults(self, question: Question, answer: Answer, at: str) -> Iterable[Fault]:
        """What is wrong with an answer that is not empty. Pointers start from `at`."""

    def tidy(self, question: Question, answer: Answer) -> Answer:
        """A valid answer in its one stored form."""
        return answer

    def instruction(self, question: Question) -> str:
        """What to give, for a person or a model, if the question does not show it. A sentence, or nothing."""
        return ""

    @abstractmethod
    def describe(self, question: Question, answer: Answer) -> str:
        """The answer in words, for a person or a model."""

    def delivered(self, question: Question, answer: Answer) -> dict[str, Any]:
        """The answer as the API gives it."""
        return answer.to_json()

    def has_secret(self, question: Question) -> bool:
        return False

    def concealed(self, question: Question, answer: Answer) -> Answer:
        """The answer with `MASK` in place of each secret."""
        return answer

    def tallied(self, question: Question, answer: Answer) -> list[str]:
        """The choice IDs that the answer counts for in insights."""
        return [pick.id for pick in answer.picks]


def named(item: Question | Choice) -> str:
    text = getattr(item, "question", None) or getattr(item, "label", "")
    return f"{quoted(text)} ({item.id})"
