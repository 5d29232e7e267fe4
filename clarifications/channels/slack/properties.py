"""A JSON Schema's properties as a modal's fields. A list or a nested object is typed as JSON."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from ...core.faults import Invalid, pointer
from ...core.json_input import read_json
from ...core.json_values import ABSENT, as_text, differences
from ...core.schemas import Schema, branches
from . import blocks
from .blocks import Block, DoesNotFit, Entered


@dataclass(frozen=True)
class Property:
    name: str
    key: str
    schemas: list[Schema]
    start: Any
    required: bool

    def keyword(self, word: str) -> Any:
        return next((schema[word] for schema in self.schemas if word in schema), None)

    @property
    def types(self) -> set[str]:
        named = [schema.get("type", []) for schema in self.schemas]
        return {name for names in named for name in ([names] if isinstance(names, str) else names)} - {"null"}

    @property
    def is_text(self) -> bool:
        return self.types == {"string"} or (not self.types and isinstance(self.start, str))

    @property
    def options(self) -> list[Any]:
        return [True, False] if self.types == {"boolean"} else self.keyword("enum") or []

    @property
    def start_text(self) -> str:
        if self.start is ABSENT or self.start is None:
            return ""
        return self.start if self.is_text and isinstance(self.start, str) else as_text(self.start)

    @property
    def start_positions(self) -> list[int]:
        return [n for n, option in enumerate(self.options) if not any(differences(option, self.start))][:1]

    def block(self) -> Block:
        hint = self.keyword("description") or ""
        if self.options:
            element = blocks.menu([_label(option) for option in self.options], self.start_positions)
        else:
            is_json = not (self.is_text or (self.types and self.types <= {"number", "integer"}))
            element = blocks.box(self.start_text, multiline=is_json)
            hint = f"{hint} {_('Write it as JSON.')}".strip() if is_json else hint
        label = self.keyword("title") or self.key or '""'
        return blocks.field(self.name, label, element, required=self.required, hint=hint)

    def read(self, entered: Entered) -> Any:
        """A field that was left alone keeps its exact value, whatever Slack did to its spaces."""
        if self.options:
            positions = entered.positions(self.name)
            if positions == self.start_positions:
                return self.start
            return self.options[positions[0]] if positions else ABSENT
        text = entered.text(self.name)
        if text == self.start_text.strip():
            return self.start
        if text and not self.is_text:
            with suppress(Invalid):  # It stays text, and the schema says what is wrong with that.
                return read_json(text.encode())
        return text or ABSENT


class Properties:
    def __init__(self, name: str, schema: Schema, start: Any, *, required: bool) -> None:
        self.start = start if isinstance(start, dict) else {}
        named, needed = schema.get("properties", {}), schema.get("required", []) if required else []
        self.all = [
            Property(f"{name}-f{n}", key, branches(schema, inner), self.start.get(key, ABSENT), key in needed)
            for n, (key, inner) in enumerate(named.items())
        ]
        shapes = branches(schema, schema)
        has_others = any(key not in named for shape in shapes for key in shape.get("properties", {}))
        if not named or has_others or set(schema.get("required", [])) - {*named, *self.start}:
            raise DoesNotFit

    def blocks(self) -> list[Block]:
        return [each.block() for each in self.all]

    def read(self, entered: Entered) -> dict[str, Any]:
        data = self.start | {each.key: each.read(entered) for each in self.all}
        return {key: value for key, value in data.items() if value is not ABSENT}

    def field_at(self, at: str) -> str:
        """The field that holds what a pointer into the data names, or else the first."""
        return next((each for each in self.all if f"{at}/".startswith(f"{pointer(each.key)}/")), self.all[0]).name


def _label(value: Any) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return value if isinstance(value, str) and value.strip() else as_text(value)
