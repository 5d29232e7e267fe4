"""What the kinds share whose answer is a JSON value."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pydantic import JsonValue

from .. import schemas
from ..answers import Answer
from ..faults import Fault, pointer
from ..json_values import as_text, visible
from ..locales import _
from ..strict import Path
from .kind import Kind, named

if TYPE_CHECKING:
    from ..questions import Question


class DataKind(Kind):
    """The answer is in `data`, which storage, exports and the client know. A schema checks it and draws its form."""

    name = "data"
    answer_fields = ("data",)

    @abstractmethod
    def answer_schema(self, question: Question) -> schemas.Schema:
        """The JSON Schema that `data` must fit."""

    def read(self, question: Question, reply: str) -> JsonValue:
        """The value that a whole reply spells out, or None. If valid, it is committed with no confirmation."""
        return None

    def contradictions(self, question: Question) -> Iterator[tuple[Path, str]]:
        if problem := schemas.problem_with(self.answer_schema(question)):
            yield (), problem[1]

    def faults(self, question: Question, answer: Answer, at: str) -> Iterator[Fault]:
        return schema_faults(question, self.answer_schema(question), answer.data, f"{at}/data")

    def readers(self, question: Question) -> tuple[str, ...]:
        return "skip", "aside", "value"

    def needs_form(self, question: Question) -> bool:
        return True

    def request(self, question: Question) -> str:
        reads_replies = type(self).read is not DataKind.read
        return (self.instruction(question) if reads_replies else "") or _("Please answer this in the form.")

    def describe(self, question: Question, answer: Answer) -> str:
        return visible(answer.data) if isinstance(answer.data, str) else as_text(answer.data)


def schema_faults(question: Question, schema: schemas.Schema, value: object, at: str) -> Iterator[Fault]:
    for path, code, why in schemas.breaches(schema, value):
        where = f", at {pointer(*path)}" if path else ""
        yield Fault(code, at + pointer(*path), f"{named(question)}{where}: {why}")
