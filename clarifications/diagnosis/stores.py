"""The data folder and the database, and what the stored rows say of the key, the files and the worker."""

import os
import shutil
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import psycopg
from django import db
from django.conf import settings
from django.core import checks
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from ..models import Destination, Session, Upload

CONNECT_SECONDS = 5
LEAST_FREE_BYTES = 256 * 1024**2
LATE_MINUTES = 5
NEWEST_ROWS = 100
OUR_APPS = {"accounts", "clarifications", "reviews"}

_OWN_IT = "Give it to the user who runs the server, and run this check as that user."


def data_folder() -> Iterator[checks.CheckMessage]:
    for folder in filter(os.path.lexists, (settings.DATA_DIR, settings.MEDIA_ROOT)):
        try:
            TemporaryFile(dir=folder).close()
        except OSError as error:
            yield checks.Error(f"Nothing can be written in {folder}: {error.strerror}.", _OWN_IT)
            return
        if (free := shutil.disk_usage(folder).free) < LEAST_FREE_BYTES:
            yield checks.Warning(
                f"Only {filesizeformat(free)} is free for {folder}. A full disk refuses new answers.",
                "Free some space, or erase old sessions with `retention`.",
            )
            return


def database() -> Iterator[checks.CheckMessage]:
    if settings.LISTEN_CONNECTION and (reason := _refusal(settings.LISTEN_CONNECTION)):
        yield checks.Error(f"Its direct address does not work: {reason}", "Check ASKBACK_LISTEN_URL.")
    if connection.vendor == "postgresql":
        if reason := _refusal(connection.get_connection_params()):
            yield checks.Error(f"It cannot be used: {reason}", "Check that it is running, and check DATABASE_URL.")
            return
    elif not connection.is_in_memory_db():  # type: ignore[attr-defined]
        file = Path(connection.settings_dict["NAME"])
        if not file.exists():
            return  # `serve` creates it, and keeps it private, which connecting from here would not.
        if not os.access(file, os.R_OK | os.W_OK):
            yield checks.Error(f"{file} cannot be read and written.", _OWN_IT)
            return
    try:
        yield from _contents()
    except db.Error as error:
        hint = "Check that its user owns the tables. If it is damaged, restore a backup."
        yield checks.Error(f"It cannot be read: {_first_line(error)}", hint)


def _refusal(parameters: dict[str, Any]) -> str | None:
    """Connects outside Django's pool, which would only say that it had timed out. libpq never quotes a password."""
    parameters = parameters | {"connect_timeout": CONNECT_SECONDS}
    try:
        with psycopg.connect(**parameters) as trial:
            is_read_only = trial.execute("SHOW transaction_read_only").fetchone() == ("on",)
    except psycopg.Error as error:
        return _first_line(error)
    return "it is read-only, as a standby is." if is_read_only else None


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].removeprefix("connection failed: ")


def _contents() -> Iterator[checks.CheckMessage]:
    executor = MigrationExecutor(connection)
    applied, graph = executor.loader.applied_migrations, executor.loader.graph
    if any(app in OUR_APPS for app, _ in applied.keys() - executor.loader.disk_migrations.keys()):
        yield checks.Error(
            "A newer version of Askback has migrated it.", "Install that version, or restore a backup from before it."
        )
    elif not executor.migration_plan(graph.leaf_nodes()):
        yield from _lost_key()
        yield from _lost_files()
        yield from _late_work()
    elif applied:  # An empty database is a new one, and nothing is wrong with it.
        yield checks.Info(
            "It is from an earlier version, so what it holds was not checked.",
            "Back it up, and restart `serve`, which migrates it.",
        )


def _lost_key() -> Iterator[checks.CheckMessage]:
    if not all(each.is_readable for each in Destination.objects.order_by("-pk").only("address")[:NEWEST_ROWS]):
        yield checks.Error(
            "It does not open the stored addresses of some webhooks or notifications, so those get nothing.",
            "Set the earlier key as ASKBACK_SECRET_KEY_FALLBACK, and run `reencrypt`. "
            "If that key is lost, remove the addresses and add them again.",
            obj="Secret key",
        )


def _lost_files() -> Iterator[checks.CheckMessage]:
    names = Upload.objects.order_by("-created_at").values_list("file", flat=True)[:NEWEST_ROWS]
    if not all((settings.MEDIA_ROOT / name).exists() for name in names):
        yield checks.Error(
            f"Files that people uploaded are missing from {settings.MEDIA_ROOT}.",
            "Restore that folder from a backup. Several machines must share it.",
            obj="Storage",
        )


def _late_work() -> Iterator[checks.CheckMessage]:
    now = timezone.now()
    long_ago = now - timedelta(minutes=LATE_MINUTES)
    jobs = DBTaskResult.objects.ready().filter(enqueued_at__lt=long_ago).exclude(run_after__range=(long_ago, now))
    if jobs.exists() or Session.objects.overdue().filter(expires_at__lt=long_ago).exists():
        yield checks.Warning(
            f"Background work is more than {LATE_MINUTES} minutes late, so webhooks, emails and reminders are waiting.",
            "Run `serve` without --no-jobs, or run a `worker`. If one is running, read its log or add another.",
            obj="Worker",
        )
