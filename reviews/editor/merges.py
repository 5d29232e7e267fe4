"""Combining two edits that started from the same content."""

from typing import Any

_ABSENT: Any = object()


class Clash(Exception):
    """Both edits changed the same thing, in different ways."""


def merge(base: Any, theirs: Any, mine: Any) -> Any:
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    sides = (base, theirs, mine)
    if all(isinstance(side, dict) for side in sides):
        merged = {key: merge(*(side.get(key, _ABSENT) for side in sides)) for key in {**mine, **theirs}}
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if all(isinstance(side, list) for side in sides):
        keyed = [_keyed(side) for side in sides]
        items = merge(*keyed)
        return [items[key] for key in _order(*([key for key in side if key in items] for side in keyed))]
    raise Clash


def _keyed(items: list[Any]) -> dict[str, Any]:
    """Questions and choices go by ID, and phrases by their text. Variants have no identity to follow."""
    keyed = {key: item for item in items if isinstance(key := item.get("id") if isinstance(item, dict) else item, str)}
    if len(keyed) < len(items):
        raise Clash
    return keyed


def _order(base: list[str], theirs: list[str], mine: list[str]) -> list[str]:
    """The order of whoever moved something, with the other's additions after the items that they followed."""
    their_order, my_order = ([key for key in side if key in base] for side in (theirs, mine))
    if their_order != my_order and base not in (their_order, my_order):
        raise Clash
    order, other = (list(mine), theirs) if their_order == base else (list(theirs), mine)
    for position, key in enumerate(other):
        if key not in order:
            order.insert(order.index(other[position - 1]) + 1 if position else 0, key)
    return order
