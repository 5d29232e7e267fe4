"""Erasing sessions. Whatever quotes a session refers to it, and so goes with it."""

from datetime import datetime

from django.db import connection, transaction
from django_tasks_db.models import DBTaskResult

from ..models import Session
from .announcements import announce
from .expiry import expire_overdue
from .secrets import erase_old_secrets

BATCH = 200
"""Small enough that no answer waits long for SQLite's one write lock."""


def erase_session(session: Session) -> None:
    with transaction.atomic():
        announce(session)
        session.delete()
    _flush_log()


def erase_closed_before(cutoff: datetime) -> int:
    expire_overdue(Session.objects.all())
    erase_old_secrets()
    erased = 0
    while batch := list(Session.objects.filter(closed_at__lt=cutoff).values_list("pk", flat=True)[:BATCH]):
        Session.objects.filter(pk__in=batch).delete()
        erased += len(batch)
    DBTaskResult.objects.finished().filter(finished_at__lt=cutoff).delete()
    _flush_log()
    return erased


def erase_secrets_due() -> None:
    if erase_old_secrets():
        _flush_log()


def _flush_log() -> None:
    """SQLite's write-ahead log holds copies of deleted rows until it is emptied."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
