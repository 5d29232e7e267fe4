"""A form drawn from a JSON Schema and a value to start from. Whatever is not touched comes back exactly as it was."""

from .builder import SchemaForm
from .containers import ROWS_ENDING

__all__ = ["ROWS_ENDING", "SchemaForm"]
