"""What every kind of question must say about itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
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
    takes_several: ClassVar[bool] = False
    """Whether the answer is a set of choices, which a reply can add to and take from."""
    decisions: ClassVar[Mapping[str, str]] = {}
    """The IDs of the choices that "yes" and "no" stand for, where the labels do not say."""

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

    @abstractmethod
    def readers(self, question: Question) -> tuple[str, ...]:
        """The resolver's strategies that read a reply, in order."""

    def reads_whole(self, question: Question) -> bool:
        """Whether a reply is one thing, which is neither taken apart nor given to a model."""
        return True

    def is_free_text(self, question: Question) -> bool:
        return False

    def grants(self, answer: Answer) -> bool:
        """Whether the answer lets the agent act. It is then never inferred, proposed or cut out of a message."""
        return False

    def needs_form(self, question: Question) -> bool:
        """Whether some answers are given best, or only, in the form."""
        return False

    def fewest(self, question: Question) -> int:
        """How many choices an answer needs, where it takes several."""
        return question.min_selections or 0

    def options(self, question: Question) -> list[Choice]:
        """The choices that are listed when the question is put in words."""
        return question.choices

    def shown(self, choice: Choice) -> Choice:
        """The choice as the respondent reads it. Only one that the kind itself supplies is translated."""
        return choice

    def put(self, question: Question) -> str:
        """What follows the question when it is put in words, before any options."""
        return self.request(question)

    @abstractmethod
    def request(self, question: Question) -> str:
        """How to reply, after a reply that could not be used. Any options follow it."""

    def for_model(self, question: Question) -> dict[str, Any]:
        """What the respondent saw, without the agent's opaque values."""
        shown: dict[str, Any] = dict.fromkeys(["question", "question_type", "reason", "format", "unit", "action"], True)
        choices = {"__all__": {"id", "label", "description", "aliases", "is_other"}}
        return question.model_dump(include=shown | {"choices": choices}, exclude_defaults=True)

    def delivered(self, question: Question, answer: Answer) -> dict[str, Any]:
        """The answer as the API gives it."""
        return answer.to_json()

    def has_secret(self, question: Question) -> bool:
        return False

    def secret_fields(self, question: Question) -> list[str]:
        """What the secrets inside an answer are called."""
        return []

    def concealed(self, question: Question, answer: Answer) -> Answer:
        """The answer with `MASK` in place of each secret."""
        return answer

    def tallied(self, question: Question, answer: Answer) -> list[str]:
        """The choice IDs that the answer counts for in insights."""
        return [pick.id for pick in answer.picks]


def named(item: Question | Choice) -> str:
    text = getattr(item, "question", None) or getattr(item, "label", "")
    return f"{quoted(text)} ({item.id})"
