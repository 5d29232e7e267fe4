"""Questions and their choices, as an agent writes them."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import count
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, JsonValue, ValidationInfo, create_model, field_validator, model_validator

from . import limits
from .faults import quoted
from .formats import TextFormat as TextFormat
from .kinds import KINDS, Kind
from .locales import _, later
from .strict import FilledText, Identifier, LongText, Path, StrictModel, Text, rare, refusal, refuse_all

if TYPE_CHECKING:
    QuestionType = str
else:
    QuestionType = Literal[*KINDS]
Problem = tuple[Path, str, str]

DEFAULT_DETAILS_PROMPT = later("Please give details")
_CHOICE_EXAMPLE = '{"id": "postgres", "label": "PostgreSQL"}'
_KINDS_WITH = {
    field: [name for name, each in KINDS.items() if field in each.question_fields]
    for kind in KINDS.values()
    for field in kind.question_fields
}

ALREADY_ASKED = object()
"""As pydantic's `context`, for a stored question: its kind's checks have passed once, and a schema's take time."""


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
    preview: LongText | None = rare(description="Markdown that shows what this choice would look like.")

    @property
    def needs_details(self) -> bool:
        return self.requires_details or self.is_other

    @property
    def details_question(self) -> str:
        return self.details_prompt or _(DEFAULT_DETAILS_PROMPT)


class DependsOn(StrictModel):
    """Ask only if one of these choices of an earlier question was picked."""

    question_id: Identifier
    choice_ids: list[Identifier] = Field(min_length=1, max_length=limits.CHOICES)


class Action(StrictModel):
    """What an agent asks to be allowed to run."""

    name: FilledText
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    schema: dict[str, JsonValue] | None = rare(description="Of the arguments. Editing needs it.")  # type: ignore[assignment]


class _BuiltInFields(StrictModel):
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
    minimum: int | float | Identifier | None = rare()
    maximum: int | float | Identifier | None = rare()
    unit: Identifier | None = rare(description="Shown, and replies are converted to it.")
    initial: JsonValue = rare(description="Prefills the form. It is no answer until submitted.")
    action: Action | None = rare()
    schema: dict[str, JsonValue] | None = rare(description="JSON Schema 2020-12.")  # type: ignore[assignment]
    accept: Text | Annotated[list[Identifier], Field(max_length=limits.CHOICES)] | None = rare()
    max_files: int | None = rare(ge=1, le=limits.FILES, description="Default 1.")


def _added_fields() -> Iterator[tuple[str, Any]]:
    """Those that kinds declare. Each is optional here, and its own kind says whether it is required."""
    for name, kinds in _KINDS_WITH.items():
        if name not in _BuiltInFields.model_fields:
            declared = [KINDS[kind].Fields.model_fields[name] for kind in kinds]
            types = reduce(or_, (field.rebuild_annotation() for field in declared)) | None
            yield name, (types, rare(description=declared[0].description))


if TYPE_CHECKING:

    class _AllFields(_BuiltInFields): ...

else:
    _AllFields = create_model("_AllFields", __base__=_BuiltInFields, **dict(_added_fields()))


class Question(_AllFields):
    @property
    def kind(self) -> Kind:
        return KINDS[self.question_type]

    @property
    def own_fields(self) -> dict[str, Any]:
        """Those that its kind declares, as JSON."""
        return self.model_dump(include=set(self.kind.Fields.model_fields), exclude_none=True)

    @cached_property
    def choices_by_id(self) -> dict[str, Choice]:
        return {choice.id: choice for choice in self.choices}

    def changed(self, **fields: Any) -> Self:
        """A validated copy. `model_copy` would carry the cached `choices_by_id` along."""
        return self.parse({**{name: getattr(self, name) for name in type(self).model_fields}, **fields})

    @model_validator(mode="before")
    @classmethod
    def _completed_by_its_kind(cls, fields: Any) -> Any:
        name = fields.get("question_type") if isinstance(fields, dict) else None
        kind = KINDS.get(name) if isinstance(name, str) else None
        return kind.completed(kind.Fields.with_defaults(fields)) if kind else fields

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
    def _fields_suit_the_kind(self, info: ValidationInfo) -> Self:
        if info.context is not ALREADY_ASKED:
            if self.kind.Fields.model_fields:
                self.kind.Fields.of(self)  # Raises their faults, so `contradictions` can rely on them.
            problems = [*self._foreign_fields(), *self.kind.contradictions(self)]
            refuse_all([(path, "invalid_value", f"{quoted(self.question)}: {why}.") for path, why in problems])
        return self

    def _foreign_fields(self) -> Iterator[tuple[Path, str]]:
        for field, kinds in _KINDS_WITH.items():
            if self.question_type not in kinds and getattr(self, field) not in (None, []):
                yield (field,), f'"{field}" applies to {", ".join(kinds)} questions only'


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
