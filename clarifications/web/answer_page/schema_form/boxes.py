"""The controls that hold one value each."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import tzinfo
from functools import cached_property
from typing import Any, ClassVar

from ....core.faults import Invalid
from ....core.formats import FORMATS
from ....core.json_input import NotJson, read_json
from ....core.json_values import ABSENT, as_text, visible
from ....core.locales import _, current
from ....core.strict import Path
from ..typed_values import asking_for, read
from .field_shapes import FieldShape

_WRITTEN_OUT = re.compile("⟨U\\+((?:10|[0-9A-F])?[0-9A-F]{4})⟩")
_LONG_LINE = 60
_FORMATS = {"date": "date", "date-time": "datetime", "time": "time"}
_EXAMPLES = {"date": "2027-03-31", "datetime": "2027-03-31 14:30", "time": "14:30"}


@dataclass
class Node:
    template: ClassVar[str]
    name: str
    label: str
    full_label: str
    """With the labels of what it stands in."""
    shape: FieldShape
    original: Any
    is_required: bool

    @property
    def is_optional(self) -> bool:
        return not self.is_required or self.shape.is_nullable

    @property
    def hint(self) -> str:
        return self.shape.hint

    @property
    def is_blank(self) -> bool:
        raise NotImplementedError

    @property
    def value(self) -> Any:
        """`ABSENT` if it is to be left out."""
        raise NotImplementedError

    @property
    def nothing(self) -> Any:
        """The value of a blank box. It is not just left out, as that would bring back the schema's default."""
        return None if self.shape.is_nullable and (self.is_required or self.original is not ABSENT) else ABSENT

    def walk(self) -> Iterator["Node"]:
        yield self

    def at(self, path: Path) -> "Node":
        """The nearest control to a place in its value."""
        return self


@dataclass
class Box(Node):
    posted: str | None
    zone: tzinfo
    is_secret: bool = False
    is_locked: bool = False
    """It is too long to be posted back, so it is sent as it was."""

    def written(self, value: Any) -> str:
        raise NotImplementedError

    def parsed(self, text: str) -> Any:
        raise NotImplementedError

    @cached_property
    def first_shown(self) -> str:
        return "" if self.original is ABSENT or self.original is None or self.is_secret else self.written(self.original)

    @property
    def text(self) -> str:
        return self.first_shown if self.posted is None else self.posted.replace("\r\n", "\n")

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    @property
    def problem(self) -> str:
        """Why the text cannot be read at all."""
        return ""

    @cached_property
    def value(self) -> Any:
        if self.text == self.first_shown and self.original is not ABSENT and not self.is_secret:
            return self.original
        return self.nothing if self.is_blank else self.parsed(self.text)


class TextBox(Box):
    """Hidden characters are written out, as in ⟨U+202E⟩, so that they can be seen, kept and deleted."""

    template = "answering/schema/text.html"

    @property
    def format(self) -> str:
        return _FORMATS.get(self.shape.keywords.get("format", ""), "")

    @property
    def hint(self) -> str:
        return (
            _("Such as {example}.", example=_EXAMPLES[self.format]) + f" {super().hint}"
            if self.format
            else super().hint
        )

    @property
    def rows(self) -> int:
        """None for a single line. Browsers drop the line breaks of what is pasted into one."""
        keywords = self.shape.keywords
        is_long = "\n" in self.first_shown + self.text or len(self.first_shown) > _LONG_LINE
        if not (is_long or keywords.get("format") == "textarea" or keywords.get("maxLength", 0) > 500):
            return 0
        return min(16, 2 + self.text.count("\n") + len(self.text) // _LONG_LINE)

    @cached_property
    def _has_crlf(self) -> bool:
        return isinstance(self.original, str) and 0 < self.original.count("\r\n") == self.original.count("\n")

    def written(self, value: Any) -> str:
        text = value.replace("\r\n", "\n") if self._has_crlf else value
        return visible(_WRITTEN_OUT.sub(lambda found: f"⟨U+27E8⟩{found[0][1:]}", text))

    def parsed(self, text: str) -> Any:
        if self.is_secret:
            return text
        if not self.rows and self.first_shown == self.first_shown.strip():
            text = text.strip()
        if self.format:
            return read(asking_for(self.format), text, self.zone).text
        text = _WRITTEN_OUT.sub(_character, text) if isinstance(self.original, str) else text
        return text.replace("\n", "\r\n") if self._has_crlf else text


class NumberBox(Box):
    template = "answering/schema/text.html"

    def written(self, value: Any) -> str:
        return current().typed("number", as_text(value))

    def parsed(self, text: str) -> Any:
        """What is no number stays text, for the schema to refuse."""
        if not (FORMATS["number"].accepts(text := text.strip()) and current().is_english):
            reading = read(asking_for("number"), text, self.zone)
            if reading.doubts:
                return text
            text = reading.text
        with suppress(ValueError):
            if FORMATS["integer"].accepts(text):
                return int(text)
            if FORMATS["number"].accepts(text) and math.isfinite(number := float(text)):
                return int(number) if self.shape.type == "integer" and number.is_integer() else number
        return text


class Select(Box):
    template = "answering/schema/select.html"

    @cached_property
    def options(self) -> list[tuple[str, str]]:
        """Each value as JSON, with its label. Quotes stay where text could pass for something else."""
        offered = self.shape.options
        is_plain = all(isinstance(value, str) and value and value == " ".join(value.split()) for value, _ in offered)
        return [(as_text(value), visible(title or (value if is_plain else as_text(value)))) for value, title in offered]

    @property
    def is_fixed(self) -> bool:
        return self.is_required and "const" in self.shape.keywords

    @property
    def nothing(self) -> Any:
        return self.shape.keywords["const"] if self.is_fixed else super().nothing

    def written(self, value: Any) -> str:
        return as_text(value)

    def parsed(self, text: str) -> Any:
        return next((value for value, _ in self.shape.options if as_text(value) == text), text)


class JsonBox(Box):
    """For whatever has no control of its own."""

    template = "answering/schema/text.html"
    is_json = True

    @property
    def hint(self) -> str:
        return f"As JSON. {super().hint}"

    @property
    def rows(self) -> int:
        return min(16, 2 + self.text.count("\n"))

    @property
    def schema_text(self) -> str:
        return as_text(self.shape.written, indent=2) if self.shape.written else ""

    @property
    def problem(self) -> str:
        return "" if self.is_blank else self._reading[1]

    def written(self, value: Any) -> str:
        return as_text(value, indent=2)

    def parsed(self, text: str) -> Any:
        return self._reading[0]

    @cached_property
    def _reading(self) -> tuple[Any, str]:
        try:
            return read_json(self.text.encode(errors="replace")), ""
        except (NotJson, Invalid) as error:
            why = "" if self.is_secret else f" {str(error).removeprefix('The body is not readable JSON: ')}"
            return self.text, _("This is not valid JSON.") + why


def _character(found: re.Match[str]) -> str:
    code = int(found[1], 16)
    return found[0] if not code or 0xD800 <= code <= 0xDFFF else chr(code)
