"""A column of numbers that the database indexes itself: with GIN on PostgreSQL, and with FTS5 on SQLite.

A migration makes both. One that rebuilds the column's table on SQLite must create its triggers again.
"""

from collections.abc import Iterable
from typing import Any

from django.db import models


def as_array(tokens: Iterable[int]) -> str:
    """PostgreSQL reads this as an array, and FTS5 as words."""
    return "{" + ",".join(map(str, tokens)) + "}"


class TokensField(models.TextField):
    def db_type(self, connection: Any) -> str:
        return "integer[]" if connection.vendor == "postgresql" else "text"


@TokensField.register_lookup
class Meets(models.Lookup):
    """Takes groups of tokens. A row must hold one from each group."""

    lookup_name = "meets"
    prepare_rhs = False

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, _ = compiler.compile(self.lhs)
        tests = [("@>", [group[0] for group in self.rhs if len(group) == 1])]
        tests += [("&&", group) for group in self.rhs if len(group) != 1]
        # As subqueries, the tokens are unknown to the planner, which would read the whole table for common ones.
        conditions = [(f"{column} {test} (SELECT %s::integer[])", as_array(group)) for test, group in tests if group]
        return " AND ".join(sql for sql, _ in conditions), [array for _, array in conditions]

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        row = f"{compiler.quote_name_unless_alias(self.lhs.alias)}.facts_id"
        query = " AND ".join(f"({' OR '.join(map(str, group))})" for group in self.rhs)
        return f"{row} IN (SELECT rowid FROM reviews_searchindex(%s))", [query]
