"""Lookups for lists of hundreds of numbers, on which `in` spends longer than the database does."""

from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import models


@models.IntegerField.register_lookup
class Among(models.Lookup):
    lookup_name = "among"
    prepare_rhs = False
    template = "{} IN ({})"

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        if not self.rhs:
            raise EmptyResultSet
        column, parameters = compiler.compile(self.lhs)
        return self.template.format(column, ",".join(f"{number:d}" for number in self.rhs)), tuple(parameters)


@models.IntegerField.register_lookup
class CheckedAmong(Among):
    """Checked row by row. Given two lists, an index would be searched once for every pair, or else not used."""

    lookup_name = "checked_among"
    template = "{} + 0 IN ({})"
