"""The one spelling in which each text `format` is delivered, so that an agent can parse it blindly."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from email_validator import validate_email
from pydantic import HttpUrl

from .questions import TextFormat


@dataclass(frozen=True)
class Format:
    description: str
    pattern: str
    parser: Callable[[str], object] = str

    def accepts(self, text: str) -> bool:
        if not re.fullmatch(self.pattern, text):
            return False
        try:
            self.parser(text)
        except ValueError:
            return False
        return True


def _email(text: str) -> object:
    return validate_email(text, check_deliverability=False, test_environment=True)


FORMATS: dict[TextFormat, Format] = {
    "integer": Format("a whole number, such as 12", r"[-+]?[0-9]+"),
    "number": Format("a number, such as 12.5", r"[-+]?([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?"),
    "date": Format("a date, such as 2027-03-31", r"[0-9]{4}-[0-9]{2}-[0-9]{2}", date.fromisoformat),
    "email": Format("an email address, such as name@example.com", r"\S{3,254}", _email),
    "url": Format("a web address, such as https://example.com", r"(?i)https?://\S+", HttpUrl),
}
