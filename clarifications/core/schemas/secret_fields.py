"""The secrets in a schema's data. pydantic writes a `SecretStr` with the format "password"."""

from typing import Any

from .structure import Schema, branches, subschemas


def is_secret(schema: Schema) -> bool:
    return schema.get("format") in ("secret", "password")


def has_secret(schema: Schema) -> bool:
    return any(is_secret(inner) for _, inner in subschemas(schema))


def masked(root: Schema, value: Any, mask: str) -> Any:
    """The value with the mask wherever any branch of the schema has a secret."""
    known: dict[tuple[int, ...], list[Schema]] = {}

    def hide(value: Any, *schemas: Any) -> Any:
        # Every item of a long list has the same schemas.
        if (key := tuple(map(id, schemas))) not in known:
            known[key] = branches(root, *schemas)
        applying = known[key]
        if value is not None and any(map(is_secret, applying)):
            return mask
        if isinstance(value, dict):
            return {name: hide(inner, *_of_property(applying, name)) for name, inner in value.items()}
        if isinstance(value, list):
            return [hide(inner, *_of_item(applying, index)) for index, inner in enumerate(value)]
        return value

    return hide(value, root) if has_secret(root) else value


def _of_property(applying: list[Schema], name: str) -> list[Any]:
    found = []
    for schema in applying:
        if name in schema.get("properties", {}):
            found.append(schema["properties"][name])
        else:
            found += [schema.get("additionalProperties"), *schema.get("patternProperties", {}).values()]
    return found


def _of_item(applying: list[Schema], index: int) -> list[Any]:
    return [
        schema["prefixItems"][index] if index < len(schema.get("prefixItems", ())) else schema.get("items")
        for schema in applying
    ]
