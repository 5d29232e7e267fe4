"""Reading the environment as it is written, with errors that name a variable and never quote it."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import environ
import psycopg
from django.core.exceptions import ImproperlyConfigured

_HOST = r"(?:[\w.%-]*|\[[\w:.%]+\])(?::\d*)?"
# The credentials end at the first "@" that leaves a well-formed rest, whatever they hold themselves.
_ADDRESS = re.compile(
    rf"""(?P<scheme>[a-zA-Z][\w+.-]*://) (?:(?P<credentials>.*?)@)??
         (?P<rest>{_HOST} (?:,(?:[^/@,]*@)?{_HOST})* (?:/[^@?]*)? (?:\?(?:[\w-]+=.*)?)?)""",
    re.VERBOSE,
)
_SIZE = re.compile(r"(?P<number>\d+(\.\d+)?) ?((?P<unit>[KMG])i?)?B?", re.IGNORECASE)
_NUMBERS = {int: "a whole number", float: "a number"}


class Environment(environ.Env):
    def get_value(self, var: str, cast: Any = None, default: Any = None, parse_default: bool = False) -> Any:
        """django-environ takes a value that starts with "$" for another variable's name. Empty means unset."""
        if not (value := self.ENVIRON.get(var)):
            return default
        try:
            return self.parse_value(value, cast)
        except ValueError:
            raise ImproperlyConfigured(f"{var} must be {_NUMBERS[cast]}.") from None

    def size(self, var: str, default: int) -> int:
        """A number of bytes, or one with a unit, such as 50MB."""
        if not (parts := _SIZE.fullmatch(self.get_value(var, default=str(default)).strip())):
            raise ImproperlyConfigured(f"{var} must be a number of bytes, or a size such as 50MB.")
        return int(float(parts["number"]) * 1024 ** " KMG".index((parts["unit"] or " ").upper()))

    def address(self, var: str, read: Callable[[str], dict[str, Any]], default: str = "") -> dict[str, Any]:
        """What `read` makes of a URL, whose password may be percent-encoded or pasted as it is."""
        if not (value := self.get_value(var, default=default).strip()):
            return {}
        try:
            return read(_encoded(value))
        except (ValueError, ImproperlyConfigured, psycopg.ProgrammingError):
            form = "SCHEME://USER:PASSWORD@HOST:PORT/NAME"
            raise ImproperlyConfigured(f"{var} must look like {form}, with a scheme that it supports.") from None


def _encoded(address: str) -> str:
    if not (parts := _ADDRESS.fullmatch(address)):
        raise ValueError
    credentials = f"{quote(parts['credentials'], safe='%:')}@" if parts["credentials"] else ""
    return f"{parts['scheme']}{credentials}{parts['rest']}"
