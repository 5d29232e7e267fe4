"""Sessions as JSON Lines or CSV, a batch at a time, so that memory does not grow with the export."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from .filters import Facts
from .history import History, histories_of
from .paging import newest_first, older_than
from .records import COLUMNS, record_of, rows_of

BATCH = 100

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
    """Behind an apostrophe if need be. A text that starts with one gets another, so that dropping one restores it."""
    return f"'{text}" if _NOT_LEFT_AS_TEXT.match(text) and not _PLAIN_COUNT.fullmatch(text) else text


def json_lines(facts: Facts) -> Iterator[str]:
    for batch in _batches(facts):
        yield "".join(json.dumps(record_of(history), default=datetime.isoformat) + "\n" for history in batch)


def csv_lines(facts: Facts) -> Iterator[str]:
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    yield "\ufeff" + _csv([COLUMNS])
    for batch in _batches(facts):
        yield _csv([_cell(row.get(name)) for name in COLUMNS] for history in batch for row in rows_of(history))


def _batches(facts: Facts) -> Iterator[list[History]]:
    """No cursor stays open between batches, so a slow download holds no lock and no snapshot."""
    remaining = newest_first(facts)
    while page := list(remaining.values_list("session", "created_at", "id")[:BATCH]):
        found = {history.session.pk: history for history in histories_of([row[0] for row in page])}
        yield [found[session_id] for session_id, _, _ in page if session_id in found]
        remaining = older_than(facts, page[-1][1:])


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return as_text(value) if isinstance(value, str) else value


def _csv(rows: Iterable[Iterable[object]]) -> str:
    # Every cell is quoted, or a spreadsheet that splits at semicolons would find a formula after one.
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
