"""The quickest way to load rows into each database."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import connection

IS_POSTGRESQL = connection.vendor == "postgresql"


def run(sql: str, parameters: Sequence[Any] | None = None) -> list[Any]:
    start = time.perf_counter()
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        if (seconds := time.perf_counter() - start) > 5:
            print(f"{seconds:5.0f} s  {' '.join(sql.split())[:90]}", flush=True)
        return list(cursor.fetchall()) if cursor.description else []


def load(table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    target = f"{table} ({', '.join(columns)})"
    with connection.cursor() as cursor:
        if not IS_POSTGRESQL:
            cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(columns))})", list(rows))
            return
        with cursor.copy(f"COPY {target} FROM STDIN") as stream:
            for row in rows:
                stream.write_row(row)


@contextmanager
def indexes_last(tables: list[str]) -> Iterator[None]:
    """Within a transaction, on empty tables. Building an index once is many times quicker than keeping it up."""
    dropped = _drop_postgresql_indexes(tables) if IS_POSTGRESQL else _drop_sqlite_indexes(tables)
    yield
    for statement in reversed(dropped):
        run(statement)


def _drop_postgresql_indexes(tables: list[str]) -> list[str]:
    run("SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL maintenance_work_mem = '1GB'; SET LOCAL work_mem = '1GB'")
    constraints = run(
        """SELECT conrelid::regclass, conname, pg_get_constraintdef(oid), contype = 'f' FROM pg_constraint
           WHERE contype IN ('f', 'p', 'u') AND ARRAY[conrelid, confrelid]::regclass[] && %s::regclass[]
           ORDER BY contype""",
        [tables],
    )
    dropped = []
    for table, name, definition, is_foreign in constraints:
        run(f'ALTER TABLE {table} DROP CONSTRAINT "{name}"')
        # NOT VALID spares checking the copies. It holds for every later row.
        dropped.append(f'ALTER TABLE {table} ADD CONSTRAINT "{name}" {definition}{" NOT VALID" * is_foreign}')
    for name, definition in run("SELECT indexname, indexdef FROM pg_indexes WHERE tablename = ANY(%s)", [tables]):
        run(f'DROP INDEX "{name}"')
        dropped.append(definition)
    run(f"TRUNCATE {', '.join(tables)}")  # With wal_level = minimal, this spares the log too.
    return dropped


def _drop_sqlite_indexes(tables: list[str]) -> list[str]:
    indexes = run("SELECT tbl_name, name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL")
    chosen = {name: definition for table, name, definition in indexes if table in tables}
    for name in chosen:
        run(f'DROP INDEX "{name}"')
    return list(chosen.values())
