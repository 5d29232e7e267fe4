"""JSON as people must see it: whole, with nothing hidden, and with what an edit changed."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .strict import Path

_NOT_PLAIN = re.compile(r"[^\n\t -~]")
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cn", "Co", "Cs", "Zl", "Zp", "Zs"}
# Letters and marks that draw nothing: fillers, variation selectors and the empty Braille cell.
_DRAWS_NOTHING = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
ABSENT: Any = object()


def is_hidden(character: str) -> bool:
    """Whether it is invisible, passes for a plain space, or changes the direction of the text around it."""
    if not _NOT_PLAIN.match(character):
        return False
    return unicodedata.category(character) in _HIDDEN_CATEGORIES or bool(_DRAWS_NOTHING.match(character))


def visible(text: str) -> str:
    """The text with each hidden character written out, as in ⟨U+202E⟩."""
    return _NOT_PLAIN.sub(lambda found: f"⟨U+{ord(found[0]):04X}⟩" if is_hidden(found[0]) else found[0], text)


def as_text(value: object, *, indent: int | None = None) -> str:
    """Valid JSON in which hidden characters are escapes, and all others stand as they are."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _NOT_PLAIN.sub(lambda found: json.dumps(found[0])[1:-1] if is_hidden(found[0]) else found[0], text)


@dataclass(frozen=True)
class Difference:
    path: Path
    before: Any
    """`ABSENT` if it was added."""
    after: Any
    """`ABSENT` if it was removed."""


def differences(before: Any, after: Any, path: Path = ()) -> Iterator[Difference]:
    if isinstance(before, list) and isinstance(after, list):
        before, after = dict(enumerate(before)), dict(enumerate(after))
    elif not (isinstance(before, dict) and isinstance(after, dict)):
        if before != after or isinstance(before, bool) != isinstance(after, bool):
            yield Difference(path, before, after)
        return
    for key in before | after:
        yield from differences(before.get(key, ABSENT), after.get(key, ABSENT), (*path, key))
