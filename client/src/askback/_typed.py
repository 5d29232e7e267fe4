"""A pydantic model as questions, and the answers as an instance. Fields are read through their JSON Schema."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import EnumSchema

from .models import Answer, Choice, Question, Session

ModelT = TypeVar("ModelT", bound=BaseModel)
Schema = dict[str, Any]

_TEXT_TYPES = {"string", "integer", "number"}
_FORMATS = {"integer": "integer", "number": "number", "date": "date", "email": "email", "uri": "url"}


class _WithEnumNames(GenerateJsonSchema):
    """A person cannot choose between 0 and 1, so an enum whose values are not words is labelled by its names."""

    def enum_schema(self, schema: EnumSchema) -> Schema:
        members = schema["members"]
        labels = [m.value if isinstance(m.value, str) else m.name.replace("_", " ").capitalize() for m in members]
        return super().enum_schema(schema) | {"labels": labels}


class ModelForm(Generic[ModelT]):
    def __init__(self, model: type[ModelT]) -> None:
        self._model = model
        schema = model.model_json_schema(by_alias=False, schema_generator=_WithEnumNames)
        self._definitions: dict[str, Schema] = schema.get("$defs", {})
        [schema] = self._alternatives(schema)
        self._without_default = set(schema.get("required", ()))
        self.questions = [self._question(name, field) for name, field in schema.get("properties", {}).items()]
        self._values: dict[str, Any] = {}

    def take(self, session: Session) -> ModelT:
        """Add a session's answers to those taken before, and build the instance."""
        for question, answer in session.answered:
            if answer.skipped and question.id not in self._without_default:
                self._values.pop(question.id, None)
            else:
                self._values[question.id] = _value(question, answer)
        # Numbers and dates arrive as text, which a strict model would refuse.
        return self._model.model_validate(self._values, strict=False, by_alias=False, by_name=True)

    def corrections(self, error: ValidationError) -> list[Question]:
        """The questions to ask again, each saying what was wrong. A fault of the whole model reopens them all."""
        complaints = {fault["loc"][0] if fault["loc"] else None: fault["msg"] for fault in error.errors()}
        return [
            question.model_copy(update={"reason": f"That did not work: {complaint.removeprefix('Value error, ')}"})
            for question in self.questions
            if (complaint := complaints.get(question.id) or complaints.get(None))
        ]

    def _question(self, name: str, field: Schema) -> Question:
        alternatives = list(self._alternatives(field))
        kinds = [kind for kind in alternatives if kind.get("type") != "null"]
        question: dict[str, Any] = {
            "id": name,
            "question": field.get("description") or field.get("title") or name.replace("_", " ").capitalize(),
            "required": name in self._without_default and kinds == alternatives,
        }
        match kinds:
            case [{"type": "array", "items": items} as array] if choices := _choices(
                list(self._alternatives(items)), field.get("default") or []
            ):
                question |= {"question_type": "multi_choice", "choices": choices}
                question |= {"min_selections": array.get("minItems"), "max_selections": array.get("maxItems")}
            case _ if choices := _choices(kinds, [field["default"]] if "default" in field else []):
                question |= {"question_type": "choice", "choices": choices}
            case [first, *_] if all(kind.get("type") in _TEXT_TYPES for kind in kinds):
                question |= {"question_type": "text", "format": _FORMATS.get(first.get("format") or first["type"])}
            case _:
                raise TypeError(
                    f"{self._model.__name__}.{name} cannot be asked. Use text, a number, a date, bool, "
                    "a Literal or an Enum, or a list of a Literal or an Enum."
                )
        return Question.model_validate(question)

    def _alternatives(self, schema: Schema) -> Iterator[Schema]:
        if "$ref" in schema:
            yield from self._alternatives(self._definitions[schema["$ref"].rpartition("/")[2]])
        elif "anyOf" in schema:
            for option in schema["anyOf"]:
                yield from self._alternatives(option)
        else:
            yield schema


def _choices(kinds: list[Schema], defaults: list[Any]) -> list[Choice]:
    """The fixed values among these alternatives. A free one beside them, as in `Literal["a"] | str`, is "Other"."""
    choices = [
        Choice(label=_label(name), value=value, recommended=value in defaults)
        for kind in kinds
        for value, name in zip(_fixed_values(kind), kind.get("labels", _fixed_values(kind)), strict=True)
        if value is not None
    ]
    if choices and not all(map(_fixed_values, kinds)):
        choices.append(Choice(label="Other", is_other=True))
    return choices


def _fixed_values(kind: Schema) -> list[Any]:
    if "const" in kind:
        return [kind["const"]]
    return list(kind.get("enum", [True, False] if kind.get("type") == "boolean" else []))


def _label(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(value).strip() or "(empty)"


def _value(question: Question, answer: Answer) -> Any:
    chosen = [(question.choice(pick.id), pick.details) for pick in answer.picks]
    values = [details if choice.is_other else choice.value for choice, details in chosen]
    if not values:
        return answer.text
    return values if question.question_type == "multi_choice" else values[0]
