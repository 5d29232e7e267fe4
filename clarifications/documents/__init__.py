"""Sessions and events as the JSON that the API and webhooks send."""

from .subject import file_json

__all__ = ["builders", "file_json", "shapes"]
