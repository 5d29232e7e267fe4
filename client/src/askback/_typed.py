"""A pydantic model as questions, and the answers as an instance. Fields are read through their JSON Schema."""

import math
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import DateSchema, DatetimeSchema, EnumSchema, TimeSchema

from ._schemas import Schema, is_secret, parts, sendable, standing_alone
from .models import Answer, Choice, Question, Session

ModelT = TypeVar("ModelT", bound=BaseModel)

_TEXT_TYPES = {"string", "integer", "number"}
_FORMATS = {
    "integer": "integer",
    "number": "number",
    "date": "date",
    "date-time": "datetime",
    "time": "time",
    "email": "email",
    "uri": "url",
}


class _ForPeople(GenerateJsonSchema):
    """Adds what a question can use and JSON Schema has no word for: `labels` and `bounds`."""

    def enum_schema(self, schema: EnumSchema) -> Schema:
        """A person cannot choose between 0 and 1, so an enum whose values are not words is labelled by its names."""
        members = schema["members"]
        labels = [m.value if isinstance(m.value, str) else m.name.replace("_", " ").capitalize() for m in members]
        return super().enum_schema(schema) | {"labels": labels}

    def date_schema(self, schema: DateSchema) -> Schema:
        return super().date_schema(schema) | {"bounds": _moments(schema)}

    def time_schema(self, schema: TimeSchema) -> Schema:
        if schema.get("tz_constraint") not in (None, "naive"):  # The server's times have no offset, so ask for text.
            return {"type": "string"}
        return super().time_schema(schema) | {"bounds": _moments(schema)}

    def datetime_schema(self, schema: DatetimeSchema) -> Schema:
        if schema.get("tz_constraint") == "naive":  # The server's datetimes always have an offset.
            return {"type": "string"}
        return super().datetime_schema(schema) | {"bounds": _moments(schema)}


class ModelForm(Generic[ModelT]):
    def __init__(self, model: type[ModelT]) -> None:
        self._model = model
        schema = model.model_json_schema(by_alias=False, schema_generator=_ForPeople)
        self._definitions: dict[str, Schema] = schema.get("$defs", {})
        if model.__pydantic_root_model__:
            root = {keyword: value for keyword, value in schema.items() if keyword != "$defs"}
            schema = {"properties": {"root": root}, "required": ["root"]}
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
        given = self._values.get("root") if self._model.__pydantic_root_model__ else self._values
        # Numbers and dates arrive as text, which a strict model would refuse.
        return self._model.model_validate(given, strict=False, by_alias=False, by_name=True)

    def corrections(self, error: ValidationError) -> list[Question]:
        """The questions to ask again, each saying what was wrong. A fault of the whole model reopens them all."""
        complaints: dict[object, list[str]] = {}
        for fault in error.errors():
            field, *within = ("root", *fault["loc"]) if self._model.__pydantic_root_model__ else fault["loc"] or (None,)
            complaint = fault["msg"].removeprefix("Value error, ")
            is_nested = within and isinstance(self._values.get(str(field)), dict | list)
            complaints.setdefault(field, []).append(
                f"{'.'.join(map(str, within))}: {complaint}" if is_nested else complaint
            )
        return [
            self._again(question, "; ".join(dict.fromkeys(found)))
            for question in self.questions
            if (found := complaints.get(question.id) or complaints.get(None))
        ]

    def _again(self, question: Question, complaint: str) -> Question:
        """A form comes back filled in, so that one wrong field does not cost all the others."""
        initial = self._values.get(question.id) if question.schema is not None and not question.has_secret else None
        return question.model_copy(update={"reason": f"That did not work: {complaint}", "initial": initial})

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
                question |= {"question_type": "text", **_text_fields(first, kinds)}
            case _:
                question |= {"question_type": "object", "schema": self._schema(kinds or alternatives)}
        return Question.model_validate(question)

    def _schema(self, kinds: list[Schema]) -> Schema:
        schema = sendable(standing_alone(kinds[0] if len(kinds) == 1 else {"anyOf": kinds}, self._definitions))
        for part in parts(schema):
            part.pop("bounds", None)
            if (labels := part.pop("labels", None)) and labels != part.get("enum", labels):
                named = zip(part.pop("enum"), labels, strict=True)
                part["oneOf"] = [{"const": value, "title": label} for value, label in named]
        return schema

    def _alternatives(self, schema: Schema) -> Iterator[Schema]:
        if "$ref" in schema:
            yield from self._alternatives(self._definitions[schema["$ref"].rpartition("/")[2]])
        elif "anyOf" in schema:
            for option in schema["anyOf"]:
                yield from self._alternatives(option)
        else:
            yield schema


def _text_fields(first: Schema, kinds: list[Schema]) -> dict[str, Any]:
    if any(map(is_secret, kinds)):
        return {"format": "secret"}
    format = _FORMATS.get(first.get("format") or first["type"])
    # What one alternative rules out, another may allow. The text beside a number is how pydantic writes a Decimal.
    stands_alone = [kind["type"] for kind in kinds[1:]] in ([], ["string"] * (format == "number"))
    return {"format": format, **(first.get("bounds", _numbers(first)) if format and stands_alone else {})}


def _numbers(kind: Schema) -> dict[str, Any]:
    """The server's bounds are inclusive. Where an exclusive one has no inclusive twin, pydantic judges its edge."""
    low, high = kind.get("minimum", kind.get("exclusiveMinimum")), kind.get("maximum", kind.get("exclusiveMaximum"))
    low, high = (bound if bound is not None and abs(bound) < math.inf else None for bound in (low, high))
    if kind["type"] == "integer" and low is not None:
        low = math.ceil(low) if "minimum" in kind else math.floor(low) + 1
    if kind["type"] == "integer" and high is not None:
        high = math.floor(high) if "maximum" in kind else math.ceil(high) - 1
    return {"minimum": low, "maximum": high}


def _moments(schema: Mapping[str, Any]) -> dict[str, str]:
    bounds = {}
    for constraint, name, days in (
        ("ge", "minimum", 0),
        ("gt", "minimum", 1),
        ("le", "maximum", 0),
        ("lt", "maximum", -1),
    ):
        match schema["type"], schema.get(constraint):
            case "datetime", datetime() as moment if moment.tzinfo:
                bounds[name] = moment.isoformat()
            case "date", date() as day:
                bounds[name] = f"{day + timedelta(days):%Y-%m-%d}"
            case "time", time() as hour:
                bounds[name] = f"{hour:%H:%M}"
    return bounds


def _choices(kinds: list[Schema], defaults: list[Any]) -> list[Choice]:
    """The fixed values among these alternatives. A free one beside them, as in `Literal["a"] | str`, is "Other"."""
    choices = [
        Choice(label=_label(name), value=value, recommended=value in defaults)
        for kind in kinds
        for value, name in zip(_fixed_values(kind), kind.get("labels", _fixed_values(kind)), strict=True)
        if value is not None
    ]
    free = [kind for kind in kinds if not _fixed_values(kind)]
    # The words of an "Other" are plain text, and are stored in clear.
    if any(is_secret(kind) or kind.get("type") in ("object", "array") for kind in free):
        return []
    if choices and free:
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
        return answer.value
    return values if question.question_type == "multi_choice" else values[0]
