"""One JSON object a line, without links, keys or anything that people typed."""

import re
import traceback
from logging import LogRecord
from typing import Any

from django.conf import settings
from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.json import JsonFormatter

_SECRET = re.compile(r"(/a/|/links/|%2Fa%2F)[\w-]+|\b(ab_)[0-9a-f]{48}")


class PrivateJSONFormatter(JsonFormatter):
    def __init__(self) -> None:
        super().__init__(
            ["levelname", "name", "message"],
            reserved_attrs=[*RESERVED_ATTRS, "request", "color_message"],
            rename_fields={"levelname": "level", "name": "logger"},
            timestamp=True,
        )

    def format(self, record: LogRecord) -> str:
        return _SECRET.sub(r"\1\2[secret]", super().format(record))

    def formatException(self, info: Any) -> str:
        """An exception's own message often quotes the data that it failed on."""
        kind, error, frames = info
        return "".join(
            traceback.format_exception(error)
            if settings.DEBUG
            else [*traceback.format_tb(frames), f"{kind.__module__}.{kind.__qualname__}" if kind else ""]
        )
