"""Reading a JSON body, refusing whatever could not be stored or sent back unchanged."""

import json
import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from . import limits
from .faults import Fault, Invalid, pointer, quoted
from .strict import UNSTORABLE, UNSTORABLE_DETAIL, Path

_TOO_DEEP = f"The JSON is nested deeper than the limit of {limits.JSON_DEPTH} levels."


class NotJson(Exception):
    """The body is not JSON."""


def read_json(body: bytes) -> Any:
    try:
        document = json.loads(body, parse_constant=_finite, parse_float=_finite, object_pairs_hook=_unique_fields)
    except RecursionError:
        raise Invalid([Fault("too_deep", "", _TOO_DEEP)]) from None
    except ValueError as error:
        raise NotJson(storable(f"The body is not readable JSON: {error}.")) from None
    if (invalid := Invalid(_faults(document, ()))).faults:
        raise invalid
    return document


def storable(text: str) -> str:
    """The text with a visible replacement mark for each character that a database would refuse."""
    return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def _finite(literal: str) -> float:
    if not math.isfinite(number := float(literal)):
        raise ValueError(f"{quoted(literal)} is not a finite number")
    return number


def _unique_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"the field {quoted(name)} appears twice in one object")
    return fields


def _faults(value: Any, path: Path) -> Iterator[Fault]:
    if isinstance(value, str):
        if UNSTORABLE.search(value):
            yield Fault("invalid_character", storable(pointer(*path)), f"The text {UNSTORABLE_DETAIL}.")
    elif isinstance(value, dict | list):
        if len(path) >= limits.JSON_DEPTH:
            raise Invalid([Fault("too_deep", storable(pointer(*path)), _TOO_DEEP)])
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _faults(step, (*path, step))
            yield from _faults(item, (*path, step))
