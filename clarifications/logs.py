"""One JSON object a line, without the links that grant access."""

import re
from logging import LogRecord

from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.json import JsonFormatter

_LINK_TOKEN = re.compile(r"(/a/|/links/|%2Fa%2F)[\w-]+")


class PrivateJSONFormatter(JsonFormatter):
    def __init__(self) -> None:
        super().__init__(
            ["levelname", "name", "message"],
            reserved_attrs=[*RESERVED_ATTRS, "request", "color_message"],
            rename_fields={"levelname": "level", "name": "logger"},
            timestamp=True,
        )

    def format(self, record: LogRecord) -> str:
        return _LINK_TOKEN.sub(r"\1[token]", super().format(record))
