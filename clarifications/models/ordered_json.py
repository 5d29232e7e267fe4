"""A JSON column that keeps the order of an object's keys."""

import json
from typing import Any

from django.db import models


class OrderedJSONField(models.JSONField):
    """For whatever holds a JSON Schema, whose order is that of its form. PostgreSQL's `jsonb` would sort the keys.

    It is stored as text, so a query cannot look inside it.
    """

    def get_internal_type(self) -> str:
        return "TextField"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(value)
