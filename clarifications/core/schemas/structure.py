"""Finding one's way around a schema."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from ..strict import Path

Schema = dict[str, Any]

_BY_NAME = ("properties", "patternProperties", "$defs", "definitions", "dependentSchemas")
_ALTERNATIVES = ("allOf", "anyOf", "oneOf")
_SINGLE = (
    *("items", "contains", "additionalProperties", "propertyNames", "unevaluatedItems", "unevaluatedProperties"),
    *("not", "if", "then", "else", "contentSchema"),
)


def subschemas(schema: Any, path: Path = ()) -> Iterator[tuple[Path, Schema]]:
    """The schema and every schema written inside it. References are not followed."""
    if not isinstance(schema, dict):
        return
    yield path, schema
    for keyword, value in schema.items():
        if keyword in _BY_NAME and isinstance(value, dict):
            for name, inner in value.items():
                yield from subschemas(inner, (*path, keyword, name))
        elif keyword in (*_ALTERNATIVES, "prefixItems") and isinstance(value, list):
            for index, inner in enumerate(value):
                yield from subschemas(inner, (*path, keyword, index))
        elif keyword in _SINGLE:
            yield from subschemas(value, (*path, keyword))


def resolved(root: Schema, reference: str) -> Any:
    """What a reference such as "#/$defs/Address" points at, or None."""
    if reference != "#" and not reference.startswith("#/"):
        return None
    found: Any = root
    for step in unquote(reference).split("/")[1:]:
        step = step.replace("~1", "/").replace("~0", "~")
        try:
            found = found[int(step) if isinstance(found, list) else step]
        except (LookupError, TypeError, ValueError):
            return None
    return found


def branches(root: Schema, *schemas: Any) -> list[Schema]:
    """Every schema that may apply where these do: they, what they refer to, and their alternatives."""
    found: dict[int, Schema] = {}
    waiting = list(schemas)
    while waiting:
        schema = waiting.pop(0)
        if isinstance(schema, dict) and id(schema) not in found:
            found[id(schema)] = schema
            waiting += [resolved(root, schema.get("$ref", "")), schema.get("then"), schema.get("else")]
            waiting += [inner for keyword in _ALTERNATIVES for inner in schema.get(keyword, ())]
            waiting += schema.get("dependentSchemas", {}).values()
    return list(found.values())
