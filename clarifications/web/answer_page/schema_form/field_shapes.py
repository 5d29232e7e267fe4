"""What a part of a schema asks for, once its references and its "or null" are taken away."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ....core.json_values import as_text
from ....core.locales import _, later
from ....core.schemas import Schema, branches, is_secret, resolved, subschemas

_NULL = {"type": "null"}
_SHAPING = {"type", "$ref", "properties", "items", "allOf", "anyOf", "oneOf"}
_HINTS = {
    "minimum": later("At least {}."),
    "exclusiveMinimum": later("More than {}."),
    "maximum": later("At most {}."),
    "exclusiveMaximum": later("Less than {}."),
    "multipleOf": later("A multiple of {}."),
    "maxLength": later("Up to {} characters."),
    "minItems": later("At least {}."),
    "maxItems": later("Up to {}."),
    "default": later("Default: {}."),
}


@dataclass(frozen=True)
class FieldShape:
    keywords: Schema
    type: str
    """Blank if no one control can stand for it."""
    is_nullable: bool
    sources: frozenset[int]
    """The parts of the schema that describe its fields, by identity, to notice a schema that contains itself."""
    alternatives: list[Schema]
    """Those of an `anyOf` or `oneOf`, if there are several besides null."""

    @property
    def written(self) -> Schema:
        """Its rules, without what is said beside its control."""
        said = {"title", "description", "default"}
        return {
            keyword: rule for keyword, rule in self.keywords.items() if keyword not in said and rule not in ({}, [])
        }

    @property
    def options(self) -> list[tuple[Any, str]]:
        """The values on offer, each with any title."""
        if "const" in self.keywords:
            return [(self.keywords["const"], "")]
        if "enum" in self.keywords:
            return [(value, "") for value in self.keywords["enum"] if value is not None]
        titled = self.alternatives
        if titled and all("const" in each for each in titled):
            return [(each["const"], each.get("title", "")) for each in titled]
        return [(True, _("Yes")), (False, _("No"))] if self.type == "boolean" else []

    @property
    def hint(self) -> str:
        rules = [
            _(words).format(as_text(self.keywords[keyword]))
            for keyword, words in _HINTS.items()
            if self.keywords.get(keyword) not in (None, [], {})
        ]
        return " ".join(rules)


def shape_of(root: Schema, schema: Any) -> FieldShape:
    keywords: Schema = {}
    alternatives: list[Schema] = []
    sources, is_nullable = set(), False
    for part, is_optional in _applying(root, schema, set()):
        is_nullable |= is_optional or None in part.get("enum", ())
        properties = dict(keywords.get("properties", {}))
        for name, inner in part.get("properties", {}).items():
            properties[name] = {"allOf": [properties[name], inner]} if name in properties else inner
        required = [*keywords.get("required", ()), *part.get("required", ())]
        keywords = part | keywords | {"properties": properties, "required": required}
        if len(listed := _alternatives(part)) > 1:
            alternatives += listed
        if part.keys() & {"properties", "items"}:
            sources.add(id(part))
    named = keywords.get("type", "object" if keywords.get("properties") else [])
    types = [named] if isinstance(named, str) else named
    others = [each for each in types if each != "null"]
    is_plain = len(others) == 1 and not _is_open_ended(keywords, alternatives)
    return FieldShape(
        keywords, others[0] if is_plain else "", is_nullable or "null" in types, frozenset(sources), alternatives
    )


def may_be_secret(root: Schema, schema: Any) -> bool:
    return any(map(is_secret, branches(root, schema)))


def may_hold_secret(root: Schema, schema: Any) -> bool:
    waiting, seen = [schema], set()
    while waiting:
        for _path, part in subschemas(waiting.pop()):
            if is_secret(part):
                return True
            if (reference := part.get("$ref")) and reference not in seen:
                seen.add(reference)
                waiting.append(resolved(root, reference))
    return False


def _applying(root: Schema, schema: Any, seen: set[int]) -> Iterator[tuple[Schema, bool]]:
    """The parts that always apply, the outermost first, each with whether null is an alternative to it."""
    if not isinstance(schema, dict) or id(schema) in seen:
        return
    seen.add(id(schema))
    yield schema, any(_is_null(each) for each in _listed(schema))
    alternatives = _alternatives(schema)
    inner = [resolved(root, schema.get("$ref", "")), *schema.get("allOf", ()), *alternatives * (len(alternatives) == 1)]
    for each in inner:
        yield from _applying(root, each, seen)


def _listed(schema: Schema) -> list[Schema]:
    return [each if isinstance(each, dict) else {} for each in (*schema.get("anyOf", ()), *schema.get("oneOf", ()))]


def _is_null(schema: Schema) -> bool:
    return _NULL.items() <= schema.items()


def _alternatives(schema: Schema) -> list[Schema]:
    return [each for each in _listed(schema) if not _is_null(each)]


def _is_open_ended(keywords: Schema, alternatives: list[Schema]) -> bool:
    """Whether it takes fields that a fixed form would have no place for."""
    conditional = [keywords.get("then"), keywords.get("else"), *keywords.get("dependentSchemas", {}).values()]
    varying = [each for each in (*alternatives, *conditional) if isinstance(each, dict)]
    by_name = keywords.get("patternProperties") or keywords.get("additionalProperties")
    return "prefixItems" in keywords or isinstance(by_name, dict) or any(each.keys() & _SHAPING for each in varying)
