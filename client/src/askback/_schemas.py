"""JSON Schemas as the server takes them, and the secrets in their data."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import SchemaError, SchemaValidator, core_schema, to_jsonable_python

Schema = dict[str, Any]

MASK = "••••••••"

_BY_NAME = {"properties", "patternProperties", "$defs", "definitions", "dependentSchemas"}
_DATA = {"const", "default", "enum", "examples"}


def parts(schema: Any) -> Iterator[Schema]:
    """The schema and every schema written inside it. A part may be changed as it is given."""
    if isinstance(schema, list):
        for inner in schema:
            yield from parts(inner)
    elif isinstance(schema, dict):
        yield schema
        for keyword, value in schema.items():
            if keyword not in _DATA:
                yield from parts(list(value.values()) if keyword in _BY_NAME and isinstance(value, dict) else value)


def is_secret(schema: Schema) -> bool:
    return schema.get("format") in ("secret", "password")


def has_secret(schema: Any) -> bool:
    return any(map(is_secret, parts(schema)))


def masked(schema: Schema, data: Any) -> Any:
    """The data with only those fields left in clear that surely hold no secret."""
    if not has_secret(schema):
        return data
    beside_the_fields = {keyword: value for keyword, value in schema.items() if keyword not in ("properties", "$defs")}
    if not isinstance(data, dict) or _may_be_secret(beside_the_fields):
        return MASK
    fields = schema.get("properties", {})
    return {name: MASK if _may_be_secret(fields.get(name)) else value for name, value in data.items()}


def _may_be_secret(schema: Any) -> bool:
    return any(is_secret(part) or "$ref" in part for part in parts(schema))


def standing_alone(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """A piece of a pydantic schema, with the definitions that it reaches and no others."""
    reached: dict[str, Schema] = {}
    waiting = [schema]
    while waiting:
        for name in [part["$ref"].rpartition("/")[2] for part in parts(waiting.pop()) if "$ref" in part]:
            if name not in reached:
                reached[name] = definitions[name]
                waiting.append(definitions[name])
    return schema | {"$defs": reached} if reached else schema


def sendable(original: Schema) -> Schema:
    """A copy without the patterns that the server's linear-time engine refuses. Their owner still judges them."""
    schema: Schema = to_jsonable_python(original)
    holds_secret = has_secret(schema)
    for part in parts(schema):
        if isinstance(part.get("pattern"), str) and not _is_linear(part["pattern"]):
            del part["pattern"]
        if not all(map(_is_linear, part.get("patternProperties", ()))):
            part["additionalProperties"] = {"anyOf": list(part.pop("patternProperties").values())}
        if holds_secret:  # A schema is stored and shown in clear.
            part.pop("default", None)
    return schema


def _is_linear(pattern: str) -> bool:
    try:
        SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))
    except SchemaError:
        return False
    return True
