"""Erasing sessions and finished jobs. Whatever quotes a session refers to it, and so goes with it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timedelta
from uuid import UUID

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from ..models import Session
from .announcements import announce
from .expiry import expire_overdue
from .secrets import erase_old_secrets

BATCH = 25
"""Small enough that no answer waits long for SQLite's one write lock."""
JOBS_AT_ONCE = 1000
SUCCESSFUL_JOBS_KEPT_FOR = timedelta(minutes=1)
"""Briefly, since each worker looks through all jobs every second."""
FAILED_JOBS_KEPT_FOR = timedelta(days=7)
FLUSH_SECONDS = 10


def erase_session(session: Session) -> None:
    with transaction.atomic():
        announce(session)
        session.delete()
    _flush_log()


def erase_closed_before(cutoff: datetime) -> int:
    while Session.objects.overdue().exists():
        expire_overdue(Session.objects.all(), at_most=BATCH)
    erase_old_secrets()
    erased = 0
    for batch in _closed_before(cutoff):
        started = time.monotonic()
        Session.objects.filter(pk__in=batch).delete()
        erased += len(batch)
        time.sleep(time.monotonic() - started)  # SQLite's writers do not queue, so they need gaps.
    while _erase_jobs(DBTaskResult.objects.finished().filter(finished_at__lt=cutoff)):
        pass
    _flush_log()
    return erased


def erase_secrets_due() -> None:
    if erase_old_secrets():
        _flush_log()


def erase_finished_jobs() -> None:
    jobs, now = DBTaskResult.objects, timezone.now()
    _erase_jobs(
        jobs.successful().filter(finished_at__lt=now - SUCCESSFUL_JOBS_KEPT_FOR)
        | jobs.failed().filter(finished_at__lt=now - FAILED_JOBS_KEPT_FOR)
    )


def _closed_before(cutoff: datetime) -> Iterator[list[UUID]]:
    """In batches that the caller erases. Each starts where the last ended, so that what stays is read once."""
    closed = Session.objects.filter(closed_at__lt=cutoff).order_by("created_at").values_list("pk", "created_at")
    batch = list(closed[:BATCH])
    while batch:
        yield [pk for pk, _ in batch]
        batch = list(closed.filter(created_at__gte=batch[-1][1])[:BATCH])


def _erase_jobs(jobs: QuerySet[DBTaskResult]) -> bool:
    """Looked for first, since on SQLite even a deletion of nothing takes the write lock."""
    if found := list(jobs.order_by().values_list("pk", flat=True)[:JOBS_AT_ONCE]):
        DBTaskResult.objects.filter(pk__in=found).delete()
    return bool(found)


def _flush_log() -> None:
    """SQLite's write-ahead log holds copies of deleted rows until it is emptied, which a reader can prevent.

    Left to itself, SQLite would wait for a reader such as a backup while it held the write lock.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    deadline = time.monotonic() + FLUSH_SECONDS
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0.02, uri=True)) as impatient:
        while impatient.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] and time.monotonic() < deadline:
            time.sleep(0.2)
