"""Making and ending sessions in a running server's database, where going through its API would take too long."""

import os
import secrets
from uuid import UUID, uuid4

import django
from django.apps import apps
from django.db import connection, transaction
from django.db.models import F, Model
from django.utils import timezone

from .servers import Running


def use_database_of(server: Running) -> None:
    folder = str(server.folder / "askback-data")
    os.environ.update(server.variables, ASKBACK_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()


def copies_of(session_id: str, count: int) -> list[str]:
    """Of a session whose questions have no choices. Gives their IDs."""
    original = apps.get_model("clarifications.Session").objects.get(pk=session_id)
    ids = [uuid4() for _ in range(count)]
    with transaction.atomic():
        _copy(original, ["id", "token"], [[each.hex, secrets.token_urlsafe(24)] for each in ids])
        for question in original.questions.all():
            _copy(question, ["session_id"], [[each.hex] for each in ids])
    connection.close()
    return [str(each) for each in ids]


def cancel_in_bulk(session_ids: list[str]) -> None:
    """Each is announced as any change is."""
    from clarifications.models import Event, Session
    from clarifications.services.announcements import announce

    now = timezone.now()
    with transaction.atomic():
        sessions = Session.objects.filter(pk__in=session_ids)
        sessions.update(status="cancelled", closed_at=now, updated_at=now, revision=F("revision") + 1)
        Event.objects.bulk_create(Event(session_id=each, revision=2, kind="cancelled") for each in session_ids)
        for each in session_ids:
            announce(Session(pk=UUID(each)))
    connection.close()


def _copy(row: Model, changed: list[str], values: list[list[str]]) -> None:
    meta = row._meta
    same = ", ".join(
        f'"{field.column}"'
        for field in meta.concrete_fields
        if field is not meta.auto_field and field.column not in changed
    )
    copied = f"SELECT {'%s, ' * len(changed)}{same} FROM {meta.db_table} WHERE id = %s"
    sql = f"INSERT INTO {meta.db_table} ({', '.join(changed)}, {same}) {copied}"
    key = meta.pk.get_db_prep_value(row.pk, connection)
    with connection.cursor() as cursor:
        cursor.executemany(sql, [[*each, key] for each in values])
