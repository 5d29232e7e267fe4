"""jsonschema, made safe for a stranger's schema: no network, no backtracking, and a limit on time."""

import copy
import json
import re
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from datetime import time as time_of_day
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, SchemaError, ValidationError, validators
from pydantic import AnyUrl
from pydantic_core import SchemaError as PatternError
from pydantic_core import SchemaValidator, core_schema
from referencing import Registry

from .. import limits
from ..formats import FORMATS
from ..strict import Path
from .structure import Schema, subschemas

Keyword = Callable[[Any, Any, Any, Schema], Iterator[ValidationError]]

_deadline: ContextVar[float] = ContextVar("deadline")


class TooCostlyError(Exception):
    pass


def errors(schema: Schema, value: Any) -> Iterator[ValidationError]:
    plain = copy.deepcopy(schema)
    for _, part in subschemas(plain):
        part.pop("$schema", None)  # jsonschema would switch to that draft's own, unguarded validator.
    _start_clock()
    try:
        yield from _Validator(plain, registry=Registry(), format_checker=_formats).iter_errors(value)
    except (RecursionError, OverflowError):
        raise TooCostlyError from None


def malformation(schema: Schema, parts: list[tuple[Path, Schema]]) -> tuple[Path, str] | None:
    try:
        Draft202012Validator.check_schema(schema, format_checker=FormatChecker(()))  # Patterns are judged below.
    except SchemaError as error:
        return tuple(error.absolute_path), f"this is not JSON Schema 2020-12: {error.message[:200]}"
    _start_clock()
    for path, part in parts:
        patterns = [(("patternProperties", each), each) for each in part.get("patternProperties", ())]
        for place, pattern in [*patterns, (("pattern",), part.get("pattern", ""))]:
            try:
                _matcher(pattern)
                _check_clock()
            except (PatternError, TooCostlyError):
                return (*path, *place), "this pattern is faulty or too large, or uses look-around or a back-reference"
    return None


def _start_clock() -> None:
    _deadline.set(time.thread_time() + limits.SCHEMA_SECONDS)


def _check_clock() -> None:
    if time.thread_time() > _deadline.get():
        raise TooCostlyError


@lru_cache(maxsize=128)
def _matcher(pattern: str) -> SchemaValidator:
    """On Rust's engine, whose time is linear. In JSON Schema, unlike there, \\d and \\w are ASCII."""
    if len(pattern) > limits.PATTERN_CHARACTERS:
        raise TooCostlyError
    ascii_classes = {r"\d": "[0-9]", r"\D": "[^0-9]", r"\w": "[0-9A-Za-z_]", r"\W": "[^0-9A-Za-z_]"}
    pattern = re.sub(r"\\.", lambda escape: ascii_classes.get(escape[0], escape[0]), pattern)
    return SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))


def _matches(pattern: str, text: str) -> bool:
    _check_clock()
    if len(text) > limits.TEXT_CHARACTERS:
        raise TooCostlyError
    return _matcher(pattern).isinstance_python(text)


def _pattern(validator: Any, pattern: str, value: Any, schema: Schema) -> Iterator[ValidationError]:
    if isinstance(value, str) and not _matches(pattern, value):
        yield ValidationError("No match")


def _patterned(validator: Any, patterns: Schema, value: Any, schema: Schema) -> Iterator[ValidationError]:
    for name in value if isinstance(value, dict) else ():
        for pattern, inner in patterns.items():
            if _matches(pattern, name):
                yield from validator.descend(value[name], inner, path=name, schema_path=pattern)


def _additional(validator: Any, inner: Any, value: Any, schema: Schema) -> Iterator[ValidationError]:
    listed, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
    for name in value if isinstance(value, dict) else ():
        if name in listed or any(_matches(pattern, name) for pattern in patterns):
            continue
        if inner is False:
            yield ValidationError("Unknown field", path=[name])
        else:
            yield from validator.descend(value[name], inner, path=name)


def _unique(validator: Any, is_wanted: bool, value: Any, schema: Schema) -> Iterator[ValidationError]:
    """The library compares every pair of objects."""
    if is_wanted and isinstance(value, list):
        items = json.loads(json.dumps(value), parse_float=_plain_number)
        if len({json.dumps(item, sort_keys=True) for item in items}) < len(value):
            yield ValidationError("Repeated item")


def _plain_number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def _timed(keyword: Keyword) -> Keyword:
    def timed(validator: Any, rule: Any, value: Any, schema: Schema) -> Iterator[ValidationError]:
        _check_clock()
        return keyword(validator, rule, value, schema)

    return timed


_keywords: dict[str, Any] = Draft202012Validator.VALIDATORS | {
    "pattern": _pattern,
    "patternProperties": _patterned,
    "additionalProperties": _additional,
    "uniqueItems": _unique,
}
_timed_keywords = {name: _timed(each) for name, each in _keywords.items()}
_Validator = validators.extend(Draft202012Validator, _timed_keywords)  # type: ignore[no-untyped-call]

_formats = FormatChecker(["date", "uuid", "ipv4", "ipv6"])
for _name, _accepts in {
    "date-time": FORMATS["datetime"].accepts,
    "email": FORMATS["email"].accepts,
    "time": time_of_day.fromisoformat,
    "uri": AnyUrl,
}.items():
    _formats.checks(_name, ValueError)(lambda value, accepts=_accepts: not isinstance(value, str) or accepts(value))
