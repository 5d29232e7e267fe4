"""Text for people. Whatever someone else wrote is made safe to show in a terminal."""

import re
import sys

# Control characters start escape sequences, and the direction overrides can make one option read as another.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

FORMAT_HINTS: dict[str | None, str] = {
    "integer": "A whole number, such as 12.",
    "number": "A number, such as 12.5.",
    "date": "A date, such as 2027-03-31.",
    "email": "An email address.",
    "url": "A web address, such as https://example.com.",
}


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", "\n".join(text.expandtabs(4).splitlines()))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def tell(message: str) -> None:
    """A line for whoever watches the process. Standard output is left to results."""
    print(printable(message), file=sys.stderr, flush=True)
