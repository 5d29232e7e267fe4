"""The few things that differ between SQLite and PostgreSQL outside the ORM."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import InterfaceError, InternalError, OperationalError, connection

UNAVAILABLE = (OperationalError, InterfaceError, InternalError)
"""The database is down, full, locked or read-only, so trying again later may work."""

MIGRATION_LOCK = int.from_bytes(b"askback")


def migrate() -> None:
    try:
        with _one_at_a_time():
            call_command("migrate", verbosity=0, interactive=False)
    except UNAVAILABLE as error:
        raise CommandError(f"Cannot use the database: {error}") from None


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Servers that start together would otherwise create the same tables."""
    if connection.vendor == "sqlite":
        with (settings.DATA_DIR / "migrate.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
