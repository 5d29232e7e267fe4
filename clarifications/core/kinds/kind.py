"""What every kind of question must say about itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from ..answers import Answer
from ..faults import Fault, quoted
from ..strict import Path, StrictModel

if TYPE_CHECKING:
    from ..questions import Choice, Question

MASK = "••••••••"
"""Stands for a secret everywhere but in what the agent is given."""


T = TypeVar("T")


class OwnFields(StrictModel):
    """The fields that a kind adds to a question, with their types, limits and defaults."""

    @classmethod
    def of(cls, question: Question) -> Self:
        return cls.model_validate(question.own_fields)

    @classmethod
    def with_defaults(cls, sent: dict[str, Any]) -> dict[str, Any]:
        """Defaults are stored with the question, so that changing one alters no question that was already asked."""
        return sent | {
            name: field.get_default(call_default_factory=True)
            for name, field in cls.model_fields.items()
            if sent.get(name) is None and not field.is_required()
        }


class Kind(ABC):
    name: ClassVar[str]
    """The `question_type`, in at most 16 characters."""
    label: ClassVar[str]
    """Its name for people."""
    question_fields: ClassVar[tuple[str, ...]] = ()
    """The fields of `Question` that it takes, beyond those that every kind does. Those of `Fields` are added."""
    Fields: ClassVar[type[OwnFields]] = OwnFields
    """A kind that needs fields of its own declares them in a nested class of this name."""
    answer_fields: ClassVar[tuple[str, ...]]
    """The fields of `Answer` that it fills, the main one first."""
    example: ClassVar[str]
    """The answer's main field as JSON. An error shows it to a caller who sent the wrong field."""
    takes_several: ClassVar[bool] = False
    """Whether the answer is a set of choices, which a reply can add to and take from."""
    decisions: ClassVar[Mapping[str, str]] = {}
    """The IDs of the choices that "yes" and "no" stand for, where the labels do not say."""

    def __init_subclass__(cls) -> None:
        cls.question_fields = tuple(dict.fromkeys([*cls.question_fields, *cls.Fields.model_fields]))

    @cached_property
    def lineage(self) -> list[str]:
        """Its name, then the names of the kinds that it extends."""
        return [vars(each)["name"] for each in type(self).__mro__ if "name" in vars(each)]

    def nearest(self, by_name: Mapping[str, T]) -> T:
        """What a surface has for this kind, or else for the nearest one that it extends."""
        for name in self.lineage:
            if name in by_name:
                return by_name[name]
        raise TypeError(f"{type(self).__name__} must extend DataKind or a registered kind.")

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
        """Whether any words at all could be the answer."""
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
        return question.model_dump(include=shown | {"choices": choices}, exclude_defaults=True) | question.own_fields

    def delivered(self, question: Question, answer: Answer) -> dict[str, Any]:
        """The answer as the API gives it."""
        return answer.to_json()

    def has_secret(self, question: Question) -> bool:
        return False

    def secret_fields(self, question: Question) -> list[str]:
        """The names of the fields inside an answer that hold a secret."""
        return []

    def concealed(self, question: Question, answer: Answer) -> Answer:
        """The answer with `MASK` in place of each secret."""
        return answer

    def tallied(self, question: Question, answer: Answer) -> list[str]:
        """The choice IDs that the answer counts for in insights."""
        return [pick.id for pick in answer.picks]


def named(item: Question | Choice) -> str:
    """As an error message names it: its wording and its ID."""
    text = getattr(item, "question", None) or getattr(item, "label", "")
    return f"{quoted(text)} ({item.id})"
