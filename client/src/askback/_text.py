"""Text for people. Whatever someone else wrote is made safe to show in a terminal."""

import json
import re
import sys
import unicodedata

# Control characters start escape sequences, and the direction overrides can make one option read as another.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_NOT_PLAIN = re.compile(r"[^\n -~]")
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cn", "Co", "Cs", "Zl", "Zp", "Zs"}
# Letters and marks that draw nothing: fillers, variation selectors and the empty Braille cell.
_DRAWS_NOTHING = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)

FORMAT_HINTS: dict[str | None, str] = {
    "integer": "A whole number, such as 12.",
    "number": "A number, such as 12.5.",
    "date": "A date, such as 2027-03-31.",
    "datetime": "A date and time with an offset, such as 2027-03-31T14:30:00+01:00.",
    "time": "A time, such as 14:30.",
    "email": "An email address.",
    "url": "A web address, such as https://example.com.",
}


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", "\n".join(text.expandtabs(4).splitlines()))


def as_json(value: object, *, indent: int | None = None) -> str:
    """Valid JSON, in which whatever is invisible, passes for a space or turns the text around is an escape."""

    def escaped(found: re.Match[str]) -> str:
        is_hidden = unicodedata.category(found[0]) in _HIDDEN_CATEGORIES or _DRAWS_NOTHING.match(found[0])
        return json.dumps(found[0])[1:-1] if is_hidden else found[0]

    return _NOT_PLAIN.sub(escaped, json.dumps(value, ensure_ascii=False, indent=indent))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def tell(message: str) -> None:
    """A line for whoever watches the process. Standard output is left to results."""
    print(printable(message), file=sys.stderr, flush=True)
