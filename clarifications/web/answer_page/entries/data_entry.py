"""A form drawn from a JSON Schema."""

import json
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from ....core.answers import Answer
from ....core.faults import Fault, Invalid
from ....core.json_input import NotJson, read_json
from ....core.json_values import ABSENT
from ....core.kinds import DataKind
from ....core.schemas import Schema
from ....services import Fields
from ..schema_form import SchemaForm
from .entry import Entry, Error


class SchemaEntry(Entry):
    """What the kinds with `data` share with an approval's edit."""

    @property
    @abstractmethod
    def schema(self) -> Schema: ...

    @property
    def original(self) -> Any:
        return ABSENT if self.question.initial is None else self.question.initial

    @cached_property
    def schema_form(self) -> SchemaForm:
        return self._drawn(self.fields)

    @property
    def start(self) -> str:
        """JSON that the form starts from in place of the original, once an answer was given in words."""
        return "".join(self.fields.get(f"{self.name}-start", ()))

    @property
    def field_labels(self) -> list[tuple[str, str]]:
        return [(box.name, box.full_label) for box in self.schema_form.boxes]

    @property
    def secret_names(self) -> list[str]:
        return [box.name for box in self.schema_form.boxes if box.is_secret]

    def untouched(self) -> Fields:
        return self._drawn({}).fields()

    def showing(self, value: Any) -> Fields:
        start = {} if value is None else {f"{self.name}-start": [json.dumps(value)]}
        return start | self._drawn(start).fields()

    def stepped(self, step: str, target: str) -> Fields:
        fields = self.fields | self.schema_form.stepped(step, target)
        drawn = self._drawn(fields).fields()
        # What stood in a removed row goes with it.
        return {name: values for name, values in fields.items() if "-f" not in name or name in drawn} | drawn

    def schema_errors(self, value: Any) -> Iterator[Error]:
        for field_id, message in self.schema_form.problems(value):
            yield Error(field_id, message)

    def _drawn(self, fields: Fields) -> SchemaForm:
        original = self.original
        with suppress(NotJson, Invalid):
            original = read_json("".join(fields.get(f"{self.name}-start", ())).encode(errors="replace"))
        # A masked box promises that the answer is stored masked, which only the kind can do.
        offers_secrets = self.question.kind.has_secret(self.question)
        return SchemaForm(self.name, self.schema, original, fields, offers_secrets=offers_secrets)


class DataEntry(SchemaEntry):
    @cached_property
    def schema(self) -> Schema:
        assert isinstance(self.question.kind, DataKind)
        return self.question.kind.answer_schema(self.question)

    @property
    def first_field_id(self) -> str:
        return self.schema_form.root.name

    @property
    def is_skipped(self) -> bool:
        return not self.question.required and self.schema_form.root.is_blank

    @property
    def is_filled(self) -> bool:
        return super().is_filled and not self.schema_form.root.is_blank

    def content(self) -> dict[str, Any]:
        return {"data": None if self.is_skipped or self.schema_form.value is ABSENT else self.schema_form.value}

    def fields_for(self, answer: Answer) -> Fields:
        return self.cleared() if answer.skipped else self.showing(answer.data)

    def cleared(self) -> Fields:
        return {name: [""] for name in self.untouched()}

    def unreadable(self) -> Iterator[Error]:
        if any(box.problem for box in self.schema_form.boxes):
            yield from self.schema_errors(self.schema_form.value)

    def explain(self, faults: list[Fault]) -> list[Error]:
        at_fields = list(self.schema_errors(self.schema_form.value)) if faults else []
        return at_fields or list(super().explain(faults))


class ObjectEntry(DataEntry):
    hint = ""  # Its instruction offers JSON, which is for a message.
