"""The controls that hold others."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ....core.json_values import ABSENT
from ....core.strict import Path
from .boxes import Node

MOST_ROWS = 200
ROWS_ENDING = "-rows"


@dataclass
class Container(Node):
    children: dict[Any, Node]
    """By field name, or by the key of a row."""

    @property
    def members(self) -> list[Node]:
        """The children, for templates: there `children.values` would find a field named "values" first."""
        return list(self.children.values())

    @cached_property
    def is_blank(self) -> bool:
        return all(child.is_blank for child in self.children.values())

    @property
    def filled(self) -> Any:
        raise NotImplementedError

    @cached_property
    def value(self) -> Any:
        """An optional one that is blank is left out, or its required fields would be asked for."""
        if self.is_blank and self.original is None:
            return None
        if not (self.is_blank and self.is_optional):
            return self.filled
        return self.filled if self.original is not ABSENT and self.filled == self.original else self.nothing

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children.values():
            yield from child.walk()


class Group(Container):
    template = "answering/schema/group.html"

    @cached_property
    def filled(self) -> dict[str, Any]:
        order = [*self.original, *self.children] if isinstance(self.original, dict) else self.children
        return {name: self.children[name].value for name in order if self.children[name].value is not ABSENT}

    def at(self, path: Path) -> Node:
        return self.children[path[0]].at(path[1:]) if path and path[0] in self.children else self


@dataclass
class Rows(Container):
    """A row keeps its key while others come and go. The original's items have their positions as keys."""

    template = "answering/schema/rows.html"
    has_room: bool = True

    @property
    def keys(self) -> str:
        return " ".join(map(str, self.children))

    @property
    def can_add(self) -> bool:
        return self.has_room and len(self.children) < min(MOST_ROWS, self.shape.keywords.get("maxItems", MOST_ROWS))

    @property
    def new_key(self) -> int:
        return max([len(self.original) if isinstance(self.original, list) else 0, *(key + 1 for key in self.children)])

    @property
    def nothing(self) -> Any:
        return [] if isinstance(self.original, list) else super().nothing

    @cached_property
    def sent(self) -> list[Node]:
        """A new row that was left blank is no item."""
        rows = self.children.values()
        return [row for row in rows if row.value is not ABSENT and not (row.is_blank and row.original is ABSENT)]

    @property
    def filled(self) -> list[Any]:
        return [row.value for row in self.sent]

    def at(self, path: Path) -> Node:
        is_inside = path and isinstance(path[0], int) and path[0] < len(self.sent)
        return self.sent[int(path[0])].at(path[1:]) if is_inside else self
