"""Choosing a control for each part of a schema. Fields are named by position: `q1-f-2-0` is row 0 of field 2."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import quote

from ....core import limits, schemas
from ....core.json_values import ABSENT, as_text, visible
from ....core.locales import _
from ....core.schemas import Schema
from ....services import Fields
from ...error_pages import SECRET_ENDING
from ..typed_values import zone_in
from .boxes import Box, JsonBox, Node, NumberBox, Select, TextBox
from .containers import MOST_ROWS, ROWS_ENDING, Group, Rows
from .field_shapes import FieldShape, may_be_secret, may_hold_secret, shape_of

FIRST_CONTROLS = 1000
"""A form that would start with more is drawn less deep, with JSON boxes below."""
MOST_CONTROLS = 3000
POSTED_BYTES = limits.BODY_BYTES // 4
_HOLDS: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int, float),
    "number": (int, float),
    "object": (dict,),
    "array": (list,),
}


class _TooManyError(Exception):
    pass


@dataclass(frozen=True)
class _Place:
    name: str
    labels: tuple[str, ...] = ()
    within: frozenset[int] = frozenset()
    depth: int = 0
    is_row: bool = False


class SchemaForm:
    def __init__(self, part: str, schema: Schema, original: Any, fields: Fields, *, offers_secrets: bool) -> None:
        self.part, self.schema, self.original = part, schema, original
        self._has_secrets = offers_secrets and schemas.has_secret(schema)
        self._shapes: dict[int, tuple[Any, FieldShape]] = {}
        self._zone = zone_in(fields, part)
        # The depth is settled without what was entered, so that a field's name always means the same control.
        for self._deepest in (2 * limits.SCHEMA_DEPTH, 4, 2, 1, 0):
            try:
                self.root = self._drawn({}, FIRST_CONTROLS)
                break
            except _TooManyError:
                continue
        locked = set(self._too_long())
        if fields:
            self.root = self._drawn(fields, None)
        for box in self.boxes:
            box.is_locked = box.name in locked

    @property
    def value(self) -> Any:
        return self.root.value

    @cached_property
    def boxes(self) -> list[Box]:
        return [node for node in self.root.walk() if isinstance(node, Box)]

    @property
    def needs_zone(self) -> bool:
        return any(isinstance(box, TextBox) and box.format == "datetime" for box in self.boxes)

    def fields(self) -> Fields:
        """What a browser would post."""
        return {box.name: [box.text] for box in self.boxes if not box.is_locked} | {
            rows.name: [rows.keys] for rows in self._lists()
        }

    def stepped(self, step: str, target: str) -> Fields:
        """The field that changes when a row is added to the list, or the row is removed, that `target` names."""
        for rows in self._lists():
            if step == "add" and rows.name == target and rows.can_add:
                return {rows.name: [f"{rows.keys} {rows.new_key}".strip()]}
            kept = [str(key) for key, row in rows.children.items() if row.name != target]
            if step == "remove" and len(kept) < len(rows.children):
                return {rows.name: [" ".join(kept)]}
        return {}

    def problems(self, value: Any) -> Iterator[tuple[str, str]]:
        """Each with the ID of its control."""
        unreadable = {box.name: (box, box.problem) for box in self.boxes if box.problem}
        breaches = [] if value is ABSENT else schemas.breaches(self.schema, value)
        found = [(self.root.at(path), path, why) for path, _, why in breaches]
        for box, problem in unreadable.values():
            yield box.name, _labelled(box.full_label, problem)
        for node, path, why in found:
            if node.name not in unreadable:
                inside = isinstance(node, JsonBox) and not node.is_secret and path and self.root.at(path[:-1]) is node
                where = f"{node.full_label} ({visible(str(path[-1]))})".strip() if inside else node.full_label
                yield node.name, _labelled(where, why)

    def _too_long(self) -> Iterator[str]:
        """The longest boxes, without which the rest fit in a request. Otherwise one could not even approve."""
        boxes = (node for node in self.root.walk() if isinstance(node, Box))
        room = POSTED_BYTES
        for size, name in sorted((len(quote(box.text.replace("\n", "\r\n"))), box.name) for box in boxes):
            if (room := room - size) < 0:
                yield name

    def _lists(self) -> list[Rows]:
        return [node for node in self.root.walk() if isinstance(node, Rows)]

    def _drawn(self, fields: Fields, most: int | None) -> Node:
        self._fields, self._most, self._count = fields, most, 0
        root = self._node(self.schema, self.original, _Place(f"{self.part}-f"), "", is_required=True)
        for node in root.walk():
            if isinstance(node, Rows):
                node.has_room = self._count < MOST_CONTROLS - FIRST_CONTROLS
        return root

    def _shape(self, schema: Any) -> FieldShape:
        if id(schema) not in self._shapes:
            self._shapes[id(schema)] = schema, shape_of(self.schema, schema)
        return self._shapes[id(schema)][1]

    def _node(self, schema: Any, original: Any, place: _Place, label: str, *, is_required: bool) -> Node:
        self._count += 1
        if self._most and self._count > self._most:
            raise _TooManyError
        shape = self._shape(schema)
        labels = (*place.labels, label) if label else place.labels
        common = (label, ", ".join(labels), shape, original, is_required)
        is_new = original is ABSENT or original is None
        fits = is_new or type(original) in _HOLDS.get(shape.type, ())
        is_secret = self._has_secrets and may_be_secret(self.schema, schema)
        inner = _Place(place.name, labels, place.within | shape.sources, place.depth + 1)
        recurs = bool(shape.sources & place.within)
        if fits and not is_secret and not shape.options and place.depth < self._deepest:
            # A recursive object is drawn only as a row that the person added. Drawing it unasked would never end.
            if shape.type == "object" and shape.keywords["properties"] and not (recurs and is_new and not place.is_row):
                return Group(place.name, *common, self._members(shape, {} if is_new else original, inner))
            if shape.type == "array" and (is_new or len(original) <= MOST_ROWS):
                return Rows(place.name + ROWS_ENDING, *common, self._rows(shape, original, inner))
        control: type[Box] = JsonBox
        if not is_secret and any(is_new or as_text(value) == as_text(original) for value, _ in shape.options):
            control = Select
        elif fits:
            control = {"string": TextBox, "integer": NumberBox, "number": NumberBox}.get(shape.type, JsonBox)
        is_secret |= control is JsonBox and self._has_secrets and may_hold_secret(self.schema, schema)
        name = place.name + SECRET_ENDING * is_secret
        posted = "".join(self._fields[name]) if name in self._fields else None
        return control(name, *common, posted, self._zone, is_secret)

    def _members(self, shape: FieldShape, original: dict[str, Any], place: _Place) -> dict[str, Node]:
        listed, required = shape.keywords["properties"], set(shape.keywords["required"])
        return {
            name: self._node(
                listed.get(name, True),
                original.get(name, ABSENT),
                replace(place, name=f"{place.name}-{position}"),
                _label(listed.get(name), name),
                is_required=name in required,
            )
            for position, name in enumerate(dict.fromkeys([*listed, *shape.keywords["required"], *original]))
        }

    def _rows(self, shape: FieldShape, original: Any, place: _Place) -> dict[int, Node]:
        items = dict(enumerate(original)) if isinstance(original, list) else {}
        schema = shape.keywords.get("items", True)
        if (name := place.name + ROWS_ENDING) in self._fields:
            keys = list(dict.fromkeys(map(int, re.findall("[0-9]{1,6}", " ".join(self._fields[name])))))
        elif isinstance(original, list) or self._shape(schema).sources & place.within:
            keys = list(items)
        else:
            keys = list(range(min(max(1, int(shape.keywords.get("minItems", 1))), 10)))
        return {
            key: self._node(
                schema,
                items.get(key, ABSENT),
                replace(place, name=f"{place.name}-{key}", is_row=True),
                _("Item {n}", n=n),
                is_required=True,
            )
            for n, key in enumerate(keys[:MOST_ROWS], 1)
            if self._count < MOST_CONTROLS
        }


def _label(schema: Any, name: str) -> str:
    """Only its own title: that of a referenced schema names a type, which two fields may share."""
    return visible((schema.get("title") if isinstance(schema, dict) else None) or name or '""')


def _labelled(label: str, why: str) -> str:
    return f"{label}: {why}" if label else why
