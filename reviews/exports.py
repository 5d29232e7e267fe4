"""Sessions as JSON Lines or CSV, a batch at a time, so that memory does not grow with the export."""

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

BATCH = 100


def json_lines(chosen: SessionFilter) -> Iterator[str]:
    for batch in _batches(chosen):
        yield "".join(json.dumps(record_of(history), default=datetime.isoformat) + "\n" for history in batch)


def csv_lines(chosen: SessionFilter) -> Iterator[str]:
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    yield "\ufeff" + _csv([COLUMNS])
    for batch in _batches(chosen):
        yield _csv([_cell(row.get(name)) for name in COLUMNS] for history in batch for row in rows_of(history))


def _batches(chosen: SessionFilter) -> Iterator[list[History]]:
    """No cursor stays open between batches, so a slow download holds no lock and no snapshot."""
    facts, sessions = chosen.sessions, chosen.sight.of(Session)
    remaining = newest_first(facts)
    while page := list(remaining.values_list("session", "created_at", "id")[:BATCH]):
        found = {
            history.session.pk: history for history in histories_of(sessions.filter(pk__in=[row[0] for row in page]))
        }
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
