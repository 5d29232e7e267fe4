"""Data that fits a JSON Schema."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .. import schemas
from ..answers import Answer
from ..faults import Fault, pointer
from ..json_values import as_text
from ..locales import _
from ..schemas import subschemas
from ..strict import Path
from .kind import MASK, Kind, named

if TYPE_CHECKING:
    from ..questions import Question


class Object(Kind):
    name = "object"
    label = "Form from a JSON Schema"
    question_fields = ("schema", "initial")
    answer_fields = ("data",)
    example = "{...}"

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        if question.schema is None:
            yield ("schema",), 'an object question needs a "schema"'
        elif problem := schemas.problem_with(question.schema):
            yield ("schema", *problem[0]), problem[1]
        elif schemas.masked(question.schema, question.initial, MASK) != question.initial:
            yield ("initial",), '"initial" holds a secret, which would be stored and shown in clear'

    def faults(self, question: Question, answer: Answer, at: str) -> Iterator[Fault]:
        return schema_faults(question, question.schema or {}, answer.data, f"{at}/data")

    def instruction(self, question: Question) -> str:
        return _("Fill in the form, or give JSON that fits its schema.")

    def readers(self, question: Question) -> tuple[str, ...]:
        return "skip", "json", "aside"

    def needs_form(self, question: Question) -> bool:
        return True

    def request(self, question: Question) -> str:
        return self.instruction(question)

    def for_model(self, question: Question) -> dict[str, Any]:
        return super().for_model(question) | {"schema": question.schema}

    def describe(self, question: Question, answer: Answer) -> str:
        return as_text(self.concealed(question, answer).data)

    def has_secret(self, question: Question) -> bool:
        return schemas.has_secret(question.schema or {})

    def secret_fields(self, question: Question) -> list[str]:
        fields = (
            field for _, each in subschemas(question.schema or {}) for field in each.get("properties", {}).items()
        )
        root = question.schema or {}
        return [name for name, inner in fields if any(map(schemas.is_secret, schemas.branches(root, inner)))]

    def concealed(self, question: Question, answer: Answer) -> Answer:
        return answer.model_copy(update={"data": schemas.masked(question.schema or {}, answer.data, MASK)})


def schema_faults(question: Question, schema: schemas.Schema, value: object, at: str) -> Iterator[Fault]:
    for path, code, why in schemas.breaches(schema, value):
        where = f", at {pointer(*path)}" if path else ""
        yield Fault(code, at + pointer(*path), f"{named(question)}{where}: {why}")
