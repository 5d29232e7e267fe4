"""Questions and their choices, as an agent writes them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, JsonValue, field_validator, model_validator

from . import limits
from .faults import quoted
from .strict import FilledText, Identifier, Path, StrictModel, Text, refusal, refuse_all

QuestionType = Literal["text", "choice", "multi_choice"]
TextFormat = Literal["integer", "number", "date", "email", "url"]
Problem = tuple[Path, str, str]

DEFAULT_DETAILS_PROMPT = "Please give details"
_CHOICE_EXAMPLE = '{"id": "postgres", "label": "PostgreSQL"}'


class Choice(StrictModel):
    """One option. Its label is only ever shown; its ID and flags carry the meaning."""

    id: Identifier = Field(default_factory=str, description="Generated when absent.")
    label: FilledText
    description: Text | None = None
    requires_details: bool = False
    details_prompt: Text | None = None
    is_other: bool = False
    recommended: bool = False
    exclusive: bool = False
    aliases: list[FilledText] = Field(default_factory=list, max_length=limits.ALIASES)
    value: JsonValue = None

    @property
    def needs_details(self) -> bool:
        return self.requires_details or self.is_other

    @property
    def details_question(self) -> str:
        return self.details_prompt or DEFAULT_DETAILS_PROMPT


class DependsOn(StrictModel):
    """Ask only if one of these choices of an earlier question was picked."""

    question_id: Identifier
    choice_ids: list[Identifier] = Field(min_length=1, max_length=limits.CHOICES)


class Question(StrictModel):
    id: Identifier = Field(default_factory=str, description="Generated when absent.")
    question: FilledText
    question_type: QuestionType
    required: bool = True
    header: Text | None = None
    reason: Text | None = None
    choices: list[Choice] = Field(default_factory=list, max_length=limits.CHOICES)
    min_selections: int | None = Field(default=None, ge=0, le=limits.CHOICES)
    max_selections: int | None = Field(default=None, ge=1, le=limits.CHOICES)
    format: TextFormat | None = None
    depends_on: DependsOn | None = None
    high_stakes: bool = False

    @cached_property
    def choices_by_id(self) -> dict[str, Choice]:
        return {choice.id: choice for choice in self.choices}

    def changed(self, **fields: Any) -> Self:
        """A validated copy. `model_copy` would carry the cached `choices_by_id` along."""
        return self.parse({**{name: getattr(self, name) for name in type(self).model_fields}, **fields})

    @field_validator("choices", mode="before")
    @classmethod
    def _choices_are_objects(cls, choices: Any) -> Any:
        if isinstance(choices, str):
            detail = f'"choices" must be a JSON array of objects, not a string. Send [{_CHOICE_EXAMPLE}, ...].'
            raise refusal("wrong_type", detail)
        if isinstance(choices, list) and len(choices) <= limits.CHOICES:
            advice = f"must be an object such as {_CHOICE_EXAMPLE}, not a bare string."
            refuse_all(
                [
                    ((index,), "wrong_type", f"The choice {quoted(choice)} {advice}")
                    for index, choice in enumerate(choices)
                    if isinstance(choice, str)
                ]
            )
        return choices

    @field_validator("choices")
    @classmethod
    def _identify_choices(cls, choices: list[Choice]) -> list[Choice]:
        return _identified(choices, prefix="c")

    @model_validator(mode="after")
    def _fields_suit_the_type(self) -> Self:
        refuse_all(
            [((field,), "invalid_value", f"{quoted(self.question)}: {why}.") for field, why in self._contradictions()]
        )
        return self

    def _contradictions(self) -> Iterator[tuple[str, str]]:
        if self.question_type == "text" and self.choices:
            yield "choices", 'a text question has no choices; use the type "choice" or "multi_choice"'
        if self.question_type != "text" and not self.choices:
            yield "choices", f"a {self.question_type} question needs at least one choice"
        if self.question_type != "text" and self.format:
            yield "format", '"format" applies to text questions only'
        if self.question_type != "multi_choice":
            for field in ("min_selections", "max_selections"):
                if getattr(self, field) is not None:
                    yield field, f'"{field}" applies to multi_choice questions only'
        elif self.choices and self.min_selections:
            combinable = max(1, sum(not choice.exclusive for choice in self.choices))
            most = min(combinable, self.max_selections or combinable)
            if self.min_selections > most:
                yield "min_selections", f'"min_selections" is {self.min_selections}, but at most {most} can be picked'


Item = TypeVar("Item", Choice, Question)


def _identified(items: list[Item], *, prefix: str) -> list[Item]:
    """Refuse repeated IDs, and name the nameless after their position."""
    taken: set[str] = set()
    repeats: list[Problem] = []
    for index, item in enumerate(items):
        if item.id and item.id in taken:
            repeats.append(((index, "id"), "duplicate", f"The ID {quoted(item.id)} is used more than once."))
        taken.add(item.id)
    refuse_all(repeats)

    def unused_id(position: int) -> str:
        fresh = next(name for number in count(position) if (name := f"{prefix}{number}") not in taken)
        taken.add(fresh)
        return fresh

    return [item if item.id else item.model_copy(update={"id": unused_id(n)}) for n, item in enumerate(items, 1)]


def _broken_dependencies(questions: Sequence[Question]) -> Iterator[Problem]:
    earlier: dict[str, Question] = {}
    for index, question in enumerate(questions):
        if condition := question.depends_on:
            parent = earlier.get(condition.question_id)
            if parent is None:
                detail = f"{quoted(question.question)} depends on {quoted(condition.question_id)}"
                path = (index, "depends_on", "question_id")
                yield path, "unknown_question", f"{detail}, which is not the ID of an earlier question."
            else:
                for position, choice_id in enumerate(condition.choice_ids):
                    if choice_id not in parent.choices_by_id:
                        detail = f"{quoted(parent.question)} ({parent.id}) has no choice {quoted(choice_id)}."
                        yield (index, "depends_on", "choice_ids", position), "unknown_choice", detail
        earlier[question.id] = question


def _linked(questions: list[Question]) -> list[Question]:
    questions = _identified(questions, prefix="q")
    refuse_all(list(_broken_dependencies(questions)))
    return questions


Questions = Annotated[list[Question], Field(min_length=1, max_length=limits.QUESTIONS), AfterValidator(_linked)]
"""A list in which every question has a unique ID and depends only on earlier ones."""
