"""Plain SQL for the statements that create, answer and read a session.

The ORM takes longer to build such a statement than the database takes to run it; `benchmarks.statements` measures each.
Columns and their types still come from the models. No signal is sent. Everything else should use the ORM.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model
from django.db.models.base import ModelState

from .encryption import EncryptedTextField, decrypt

M = TypeVar("M", bound=Model)
Row = dict[str, Any]
Conversion = Callable[[Any], Any]

ROWS_AT_ONCE = 500
"""Keeps a statement within SQLite's limit on parameters."""


def select(model: type[Model], sql: str, parameters: Sequence[Any]) -> list[Row]:
    """Rows by column name, with the model's own columns converted as the ORM would."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, parameters)
        names = _column_names(cursor)
        rows = [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]
    _convert(rows, _table(model).readers)
    return rows


def instance(model: type[M], row: Row) -> M:
    """From the model's own columns. It is filled in as by unpickling, since `__init__` takes as long as the query."""
    made = model.__new__(model)
    vars(made).update(row, _state=ModelState())
    made._state.adding, made._state.db = False, DEFAULT_DB_ALIAS
    return made


def insert(instances: Iterable[M]) -> list[M]:
    """Like `bulk_create`, but values must already be of their column's type, and related rows have their keys."""
    if new := list(instances):
        for added, key in zip(new, insert_rows(type(new[0]), map(_to_save, new)), strict=True):
            added.pk, added._state.adding, added._state.db = key, False, DEFAULT_DB_ALIAS
    return new


def insert_rows(model: type[Model], rows: Iterable[Mapping[str, Any]]) -> list[Any]:
    """As `insert`, with no instances. Gives the keys. A missing column gets its default, unless that is a function."""
    table = _table(model)
    new = [{**table.defaults, **row} for row in rows]
    keys = [] if model._meta.auto_field else [row[model._meta.pk.attname] for row in new]
    _convert(new, table.writers)
    for start in range(0, len(new), ROWS_AT_ONCE):
        batch = new[start : start + ROWS_AT_ONCE]
        values = [row[name] for row in batch for name in table.inserted]
        keys += [key for [key] in execute(table.insertion(len(batch)), values)]
    return keys


def update(changed: Model, names: Sequence[str]) -> None:
    """Like `save(update_fields=names)`."""
    meta, saved = changed._meta, _to_save(changed)
    fields = [field for field in meta.concrete_fields if field.name in names]
    row = {field.attname: saved[field.attname] for field in [*fields, meta.pk]}
    _convert([row], _table(type(changed)).writers)
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    execute(f'UPDATE "{meta.db_table}" SET {assignments} WHERE "{meta.pk.column}" = %s', list(row.values()))


def execute(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.description else []


class _Table:
    """What is worked out once for each model. Fields go by their `attname`."""

    def __init__(self, model: type[Model]) -> None:
        meta = model._meta
        fields = {field.attname: field for field in meta.concrete_fields}
        self.inserted = [name for name, field in fields.items() if field is not meta.auto_field]
        self.defaults = {name: field.get_default() for name, field in fields.items() if _has_fixed_default(field)}
        self.stamped = [field for field in fields.values() if _is_stamped(field)]
        conversions = {name: pair for name, field in fields.items() if (pair := _conversions(field))}
        self.readers = {name: read for name, (read, _) in conversions.items()}
        self.writers = {name: write for name, (_, write) in conversions.items()}
        columns = ", ".join(f'"{fields[name].column}"' for name in self.inserted)
        self._into = f'INSERT INTO "{meta.db_table}" ({columns})'
        self._marks = f"({', '.join(['%s'] * len(self.inserted))})"
        self._returning = f'RETURNING "{meta.pk.column}"' if meta.auto_field else ""

    def insertion(self, count: int) -> str:
        return f"{self._into} VALUES {', '.join([self._marks] * count)} {self._returning}"


_table: Callable[[type[Model]], _Table] = cache(_Table)


def _conversions(field: Field) -> tuple[Conversion, Conversion] | None:
    """From the column and to it. Both drivers read and write every other type as it is."""
    if isinstance(field, EncryptedTextField):
        return decrypt, field.get_prep_value
    by_type: dict[str, tuple[Conversion, Conversion]] = {
        "JSONField": (json.loads, json.dumps),
        "UUIDField": (_uuid, lambda value: _uuid(value).hex),
        "DateTimeField": (_in_utc, lambda value: connection.ops.adapt_datetimefield_value(value)),
    }
    return by_type.get(getattr(field, "target_field", field).get_internal_type())


def _uuid(value: UUID | str) -> UUID:
    return value if isinstance(value, UUID) else UUID(value)


def _in_utc(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _has_fixed_default(field: Field) -> bool:
    return not (field.has_default() and callable(field.default))


def _is_stamped(field: Field) -> bool:
    return getattr(field, "auto_now", False) or getattr(field, "auto_now_add", False)


def _convert(rows: Sequence[Row], conversions: Mapping[str, Conversion]) -> None:
    for name, convert in conversions.items():
        for row in rows:
            if (value := row.get(name)) is not None:
                row[name] = convert(value)


def _to_save(each: Model) -> Row:
    for field in _table(type(each)).stamped:
        field.pre_save(each, each._state.adding)
    return vars(each)


def _column_names(cursor: Any) -> list[str]:
    """psycopg's `description` looks up every column's type, which takes as long as the query."""
    if result := getattr(cursor, "pgresult", None):
        return [result.fname(number).decode() for number in range(result.nfields)]
    return [column[0] for column in cursor.description]
