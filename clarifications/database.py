"""The few things that differ between SQLite and PostgreSQL outside the ORM."""

import fcntl
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import InterfaceError, InternalError, OperationalError, connection, transaction

UNAVAILABLE = (OperationalError, InterfaceError, InternalError)
"""The database is down, full, locked or read-only, so trying again later may work."""

MIGRATION_LOCK = int.from_bytes(b"askback")
RETRY_SECONDS = 0.2

_writer = threading.RLock()  # A commit's hooks may write again.


@contextmanager
def writing() -> Iterator[None]:
    """A transaction. SQLite has a second writer sleep and try again, so the threads of one process queue here."""
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    if must_queue and not _writer.acquire(timeout=connection.settings_dict["OPTIONS"]["timeout"]):
        raise OperationalError("database is locked")
    try:
        with transaction.atomic():
            yield
    finally:
        if must_queue:
            _writer.release()


@contextmanager
def unsynced() -> Iterator[None]:
    """A transaction whose commit does not wait for the disk. A power cut may lose it, but harms no other."""
    if connection.in_atomic_block:
        with transaction.atomic():
            yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL synchronous_commit = off")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA synchronous=NORMAL")
            try:
                with writing():
                    yield
            finally:
                cursor.execute("PRAGMA synchronous=FULL")


def migrate() -> None:
    """One at a time, or servers that start together would create the same tables."""
    try:
        with _file_lock() if connection.vendor == "sqlite" else _advisory_lock():
            call_command("migrate", verbosity=0, interactive=False)
    except (*UNAVAILABLE, psycopg.OperationalError) as error:
        raise CommandError(f"Cannot use the database: {error}") from None


@contextmanager
def _file_lock() -> Iterator[None]:
    with (settings.DATA_DIR / "migrate.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # SQLite would make it readable by all, and the folder may be one that others can enter.
        Path(connection.settings_dict["NAME"]).touch(mode=0o600)
        yield


@contextmanager
def _advisory_lock() -> Iterator[None]:
    """Held by an open transaction on a connection of its own. A pooler would hand a session's lock to others."""
    with psycopg.connect(**connection.get_connection_params()) as holder:
        # A waiter that blocked would keep one of the pooler's connections from whoever is migrating.
        while holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK]).fetchone() != (True,):
            holder.rollback()
            time.sleep(RETRY_SECONDS)
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
