"""A form drawn from a JSON Schema and a value to start from. Whatever is not touched comes back exactly as it was."""

from .form import SchemaForm

__all__ = ["SchemaForm"]
