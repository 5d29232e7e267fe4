"""The one spelling in which each text `format` is delivered, so that an agent can parse it blindly."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, Literal

from email_validator import validate_email
from pydantic import HttpUrl

from .locales import later

TextFormat = Literal["integer", "number", "date", "datetime", "time", "email", "url", "secret"]


@dataclass(frozen=True)
class Format:
    description: str
    pattern: str
    parser: Callable[[str], Any] = str
    is_ordered: bool = False
    """Whether what the parser gives can be compared with a minimum and a maximum."""

    def accepts(self, text: str) -> bool:
        if not re.fullmatch(self.pattern, text):
            return False
        try:
            self.parser(text)
        except (ValueError, ArithmeticError):
            return False
        return True


def _email(text: str) -> object:
    return validate_email(text, check_deliverability=False, test_environment=True)


_DATE, _TIME = r"[0-9]{4}-[0-9]{2}-[0-9]{2}", r"[0-9]{2}:[0-9]{2}"

FORMATS: dict[str, Format] = {
    "integer": Format(later("a whole number, such as 12"), r"[-+]?[0-9]+", Decimal, is_ordered=True),
    "number": Format(
        later("a number, such as 12.5"),
        r"[-+]?([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?",
        Decimal,
        is_ordered=True,
    ),
    "date": Format(later("a date, such as 2027-03-31"), _DATE, date.fromisoformat, is_ordered=True),
    "datetime": Format(
        later("a date and time with an offset, such as 2027-03-31T14:30:00+01:00"),
        rf"{_DATE}T{_TIME}(:[0-9]{{2}}(\.[0-9]+)?)?(Z|[-+]{_TIME})",
        datetime.fromisoformat,
        is_ordered=True,
    ),
    "time": Format(later("a time, such as 14:30"), _TIME, time.fromisoformat, is_ordered=True),
    "email": Format(later("an email address, such as name@example.com"), r"\S{3,254}", _email),
    "url": Format(later("a web address, such as https://example.com"), r"(?i)https?://\S+", HttpUrl),
    "secret": Format("the secret", r"(?s).+"),
}
