"""Whether a schema may be used, and what is wrong with some data, in words that quote none of the data."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from .. import limits
from ..faults import quoted
from ..json_values import as_text
from ..locales import _, either, later
from ..strict import Path
from .structure import Schema, branches, resolved, subschemas

if TYPE_CHECKING:
    from jsonschema import ValidationError

_TYPES = {
    "string": "text",
    "integer": later("a whole number"),
    "number": later("a number"),
    "boolean": later("true or false"),
    "array": later("a list"),
    "object": later("an object"),
    "null": "null",
}
_FORMATS = {
    "date": later("a date, such as 2027-03-31"),
    "date-time": later("a date and time with an offset, such as 2027-03-31T14:30:00+01:00"),
    "time": later("a time, such as 14:30"),
    "email": later("an email address"),
    "uri": later("an address, such as https://example.com"),
}
_RULES = {
    "minimum": later("Must be at least {}."),
    "maximum": later("Must be at most {}."),
    "exclusiveMinimum": later("Must be more than {}."),
    "exclusiveMaximum": later("Must be less than {}."),
    "multipleOf": later("Must be a multiple of {}."),
    "minLength": later("Must be at least {} characters long."),
    "maxLength": later("Must be at most {} characters long."),
    "minItems": later("The list's length must be at least {}."),
    "maxItems": later("The list's length must be at most {}."),
    "uniqueItems": later("No item may be there twice."),
    "pattern": later("Must match the pattern {}."),
    "enum": later("Must be one of {}."),
    "const": later("Must be {}."),
}
_MOST_QUOTED = 300


def problem_with(schema: Schema) -> tuple[Path, str] | None:
    """The first reason why the schema cannot be used."""
    from . import validator  # jsonschema is slow to import, and most sessions have no schema.

    parts = list(subschemas(schema))
    fields = sum(len(part["properties"]) for _, part in parts if isinstance(part.get("properties"), dict))
    if fields > limits.SCHEMA_FIELDS or len(parts) > limits.SCHEMA_PARTS:
        return (), f"a schema may have {limits.SCHEMA_FIELDS} fields, and {limits.SCHEMA_PARTS:,} parts in all"
    if problem := validator.malformation(schema, parts) or next(_unsupported(schema, parts), None):
        return problem
    if _depth(schema, schema, {}, 0) > limits.SCHEMA_DEPTH:
        return (), f"a schema's fields may be nested {limits.SCHEMA_DEPTH} deep"
    return None


def _unsupported(root: Schema, parts: list[tuple[Path, Schema]]) -> Iterator[tuple[Path, str]]:
    written = {id(part) for _, part in parts}
    has_patterned_names = any("patternProperties" in part for _, part in parts)
    for path, part in parts:
        target = resolved(root, part.get("$ref", "#"))
        if id(target) not in written and not isinstance(target, bool):
            yield (*path, "$ref"), '"$ref" must point into the same schema, as "#/$defs/Address" does'
        elif "$ref" in part and any(each is part for each in branches(root, target)):
            yield (*path, "$ref"), 'this "$ref" leads back to itself'
        for keyword in ("$dynamicRef", *(["$id"] if path else [])):
            if keyword in part:
                yield (*path, keyword), f'"{keyword}" is not supported here; use "$ref" with "$defs"'
        if has_patterned_names and "unevaluatedProperties" in part:
            yield (*path, "unevaluatedProperties"), '"unevaluatedProperties" cannot be used with "patternProperties"'


def _depth(root: Schema, schema: Any, known: dict[int, int], steps: int) -> int:
    """Levels of fields, through references. A schema that contains itself counts once."""
    if steps > limits.JSON_DEPTH:
        return steps
    if isinstance(schema, dict) and id(schema) not in known:
        known[id(schema)], below = 0, [0]
        for branch in branches(root, schema):
            below += [1 + _depth(root, field, known, steps + 1) for field in branch.get("properties", {}).values()]
            below.append(_depth(root, branch.get("items"), known, steps + 1))
        known[id(schema)] = max(below)
    return known.get(id(schema), 0)


def breaches(schema: Schema, value: object) -> list[tuple[Path, str, str]]:
    """Each as its place in the value, a fault's code and a sentence."""
    from . import validator

    try:
        errors = list(islice(validator.errors(schema, value), limits.FAULTS_LISTED))
    except validator.TooCostlyError:
        return [((), "too_complex", _("Checking this against its schema takes too long."))]
    return list(dict.fromkeys(breach for error in errors for breach in _explained(error)))


def _explained(error: "ValidationError") -> Iterator[tuple[Path, str, str]]:
    path, keyword = tuple(error.absolute_path), error.validator
    rule: Any = error.validator_value
    if meant := _intended_branch(error):
        for inner in meant:
            yield from _explained(inner)
    elif keyword == "required":
        instance: Any = error.instance
        yield from (((*path, name), "missing_field", _("This is required.")) for name in rule if name not in instance)
    elif keyword == "additionalProperties":
        yield path, "unknown_field", _("This is not a known field.")
    elif keyword == "type":
        types = [rule] if isinstance(rule, str) else rule
        yield path, "wrong_type", _("Must be {}.").format(either(_(_TYPES[each]) for each in types))
    elif keyword == "format":
        yield (
            path,
            "invalid_format",
            _("Must be {}.").format(_(_FORMATS.get(rule, "")) or _("in the format {name}", name=quoted(rule))),
        )
    elif keyword in _RULES and len(text := as_text(rule).removeprefix("[").removesuffix("]")) <= _MOST_QUOTED:
        yield path, "invalid_value", _(_RULES[str(keyword)]).format(text)
    else:
        yield path, "invalid_value", _('Does not fit the schema\'s "{keyword}".', keyword=keyword or "false")


def _intended_branch(error: "ValidationError") -> list["ValidationError"]:
    """The errors of the one alternative whose type and tag fit, as when an optional object has a faulty field."""
    by_branch: dict[object, list[ValidationError]] = {}
    for inner in error.context or ():
        by_branch.setdefault(inner.relative_schema_path[0] if inner.relative_schema_path else None, []).append(inner)
    typed = [errors for errors in by_branch.values() if not any(e.validator == "type" and not e.path for e in errors)]
    tagged = [errors for errors in typed if not any(each.validator == "const" for each in errors)]
    return next((fitting[0] for fitting in (typed, tagged) if len(fitting) == 1), [])
