"""Plain SQL for the dozen statements that create, answer and read a session.

Building such a statement in the ORM costs several times what running it does, which was half of a whole request.
Columns and their types still come from the models. No signal is sent. Everything else should use the ORM.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

from .encryption import EncryptedTextField, decrypt

M = TypeVar("M", bound=Model)

ROWS_AT_ONCE = 500
"""Keeps a statement within SQLite's limit on parameters."""

# Both drivers read and write every other type as it is.
_READERS: dict[str, Callable[[Any], Any]] = {
    "JSONField": json.loads,
    "UUIDField": lambda value: value if isinstance(value, UUID) else UUID(value),
    "DateTimeField": lambda value: datetime.replace(value, tzinfo=value.tzinfo or UTC),
}


def select(model: type[Model], sql: str, parameters: Sequence[Any]) -> list[dict[str, Any]]:
    """Rows by column name, with the model's own columns converted as the ORM would."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, parameters)
        names = [column[0] for column in cursor.description]
        rows = [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]
    for name, read in _readers(model).items():
        for row in rows:
            if row.get(name) is not None:
                row[name] = read(row[name])
    return rows


def instance(model: type[M], row: dict[str, Any]) -> M:
    names = [field.attname for field in model._meta.concrete_fields if field.attname in row]
    return model.from_db(DEFAULT_DB_ALIAS, names, [row[name] for name in names])


def insert(instances: Iterable[M]) -> list[M]:
    """Like `bulk_create`, but values must already be of their column's type, and related rows have their keys."""
    new = list(instances)
    for start in range(0, len(new), ROWS_AT_ONCE):
        _insert_batch(new[start : start + ROWS_AT_ONCE])
    return new


def update(changed: Model, names: Sequence[str]) -> None:
    """Like `save(update_fields=names)`."""
    meta = changed._meta
    fields = [field for field in meta.concrete_fields if field.name in names]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" SET {assignments} WHERE "{meta.pk.column}" = %s'
    execute(sql, _values([changed], [*fields, meta.pk], adding=False))


def execute(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.description else []


def _insert_batch(batch: Sequence[Model]) -> None:
    meta = batch[0]._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    rows = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(batch))
    sql = f'INSERT INTO "{meta.db_table}" ({columns}) VALUES {rows} RETURNING "{meta.pk.column}"'
    for added, (key,) in zip(batch, execute(sql, _values(batch, fields, adding=True)), strict=True):
        added._state.adding, added._state.db = False, DEFAULT_DB_ALIAS
        if meta.auto_field:
            added.pk = key


def _values(instances: Sequence[Model], fields: Sequence[Field], *, adding: bool) -> list[Any]:
    connection, converted = connections[DEFAULT_DB_ALIAS], _readers(type(instances[0]))
    return [
        _prepared(field, field.pre_save(each, adding), connection)
        if field.attname in converted
        else getattr(each, field.attname)
        for each in instances
        for field in fields
    ]


def _prepared(field: Field, value: Any, connection: Any) -> Any:
    """Many columns are null, and the ORM is slow to find that it has nothing to do."""
    return None if value is None else field.get_db_prep_save(value, connection)


@cache
def _readers(model: type[Model]) -> dict[str, Callable[[Any], Any]]:
    kinds = {
        field.attname: getattr(field, "target_field", field).get_internal_type()
        for field in model._meta.concrete_fields
    }
    encrypted = [field.attname for field in model._meta.concrete_fields if isinstance(field, EncryptedTextField)]
    readers = {name: _READERS[kind] for name, kind in kinds.items() if kind in _READERS}
    return readers | dict.fromkeys(encrypted, decrypt)
