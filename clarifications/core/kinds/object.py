"""Data that fits a JSON Schema."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .. import schemas
from ..answers import Answer
from ..json_values import as_text
from ..locales import _
from ..schemas import subschemas
from ..strict import Path
from .data import DataKind
from .kind import MASK

if TYPE_CHECKING:
    from ..questions import Question


class Object(DataKind):
    name = "object"
    label = "Form from a JSON Schema"
    question_fields = ("schema", "initial")
    example = "{...}"

    def answer_schema(self, question: Question) -> schemas.Schema:
        return question.schema or {}

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        if question.schema is None:
            yield ("schema",), 'an object question needs a "schema"'
        elif problem := schemas.problem_with(question.schema):
            yield ("schema", *problem[0]), problem[1]
        elif schemas.masked(question.schema, question.initial, MASK) != question.initial:
            yield ("initial",), '"initial" holds a secret, which would be stored and shown in clear'

    def instruction(self, question: Question) -> str:
        return _("Fill in the form, or give JSON that fits its schema.")

    def readers(self, question: Question) -> tuple[str, ...]:
        return "skip", "json", "aside"

    def request(self, question: Question) -> str:
        return self.instruction(question)

    def for_model(self, question: Question) -> dict[str, Any]:
        return super().for_model(question) | {"schema": question.schema}

    def describe(self, question: Question, answer: Answer) -> str:
        return as_text(self.concealed(question, answer).data)

    def has_secret(self, question: Question) -> bool:
        return schemas.has_secret(self.answer_schema(question))

    def secret_fields(self, question: Question) -> list[str]:
        root = self.answer_schema(question)
        fields = (field for _, each in subschemas(root) for field in each.get("properties", {}).items())
        return [name for name, inner in fields if any(map(schemas.is_secret, schemas.branches(root, inner)))]

    def concealed(self, question: Question, answer: Answer) -> Answer:
        return answer.model_copy(update={"data": schemas.masked(self.answer_schema(question), answer.data, MASK)})
