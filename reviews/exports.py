"""Sessions as JSON Lines or CSV. They are read in small batches and given out singly, so that others get a turn."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from datetime import datetime

from accounts.spreadsheets import as_text
from clarifications.models import Session

from .cursors import newest_first, older_than
from .filters import SessionFilter
from .history import History, histories_of
from .records import COLUMNS, record_of, rows_of

BATCH = 25


def json_lines(chosen: SessionFilter) -> Iterator[str]:
    for history in _histories(chosen):
        yield json.dumps(record_of(history), default=datetime.isoformat) + "\n"


def csv_lines(chosen: SessionFilter) -> Iterator[str]:
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    yield "\ufeff" + _csv([COLUMNS])
    for history in _histories(chosen):
        yield _csv([_cell(row.get(name)) for name in COLUMNS] for row in rows_of(history))


def _histories(chosen: SessionFilter) -> Iterator[History]:
    """No cursor stays open between batches, so a slow download holds no lock and no snapshot."""
    facts, sessions = chosen.sessions, chosen.sight.of(Session)
    remaining = newest_first(facts)
    while page := list(remaining.values_list("session", "created_at", "id")[:BATCH]):
        found = {
            history.session.pk: history for history in histories_of(sessions.filter(pk__in=[row[0] for row in page]))
        }
        yield from (found.pop(session_id) for session_id, _, _ in page if session_id in found)
        remaining = older_than(facts, page[-1][1:])


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return as_text(value) if isinstance(value, str) else value


def _csv(rows: Iterable[Iterable[object]]) -> str:
    # Every cell is quoted, or a spreadsheet that splits at semicolons would find a formula after one.
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
