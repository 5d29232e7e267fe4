"""Text that a spreadsheet will leave as text."""

import re

_CALENDAR = (
    "january|february|march|april|may|june|july|august|september|october|november|december|"
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
)
_SHORTENED = "|".join(name[:3] for name in _CALENDAR.split("|"))
_NOT_LEFT_AS_TEXT = re.compile(
    rf"""
    [\t\r\n'] | \s*+[=+\-@＝＋－＠]                              # A formula.
    | \s*+(?:true|false|\#n/a|\#[a-z/0]++[!?])\s*\Z              # A truth value or an error.
    | (?=\D*+\d)(?:                                              # A number, date or time, which is made of:
        (?<=[\d.])e(?=[+-]?\d) | (?<=\d)t(?=\d)                  # the letter in 1e5 or 2027-03-01T10:00,
        | (?<=\d)\s?[ap]m?(?![a-z])                              # the end of 5 pm,
        | (?:{_CALENDAR}|sept|{_SHORTENED})(?![a-z])
        | [\d\s.,:/%$€£¥()+-]
    )++\Z
    """,
    re.IGNORECASE | re.VERBOSE,
)
_PLAIN_COUNT = re.compile(r"0|[1-9][0-9]{0,10}")


def as_text(text: str) -> str:
    """Prefix an apostrophe if a spreadsheet would evaluate the text.

    A text that already starts with one gets another, so that dropping the first always restores the original.
    """
    return f"'{text}" if _NOT_LEFT_AS_TEXT.match(text) and not _PLAIN_COUNT.fullmatch(text) else text
