"""Telling waiters, in this process and in others, that a session changed."""

from functools import partial
from uuid import UUID

from django.db import connection, transaction

from ..models import Session
from .hub import hub

CHANNEL = "askback"


def session_topic(session_id: UUID) -> str:
    return f"session:{session_id}"


def inbox_topic(user_id: int) -> str:
    return f"inbox:{user_id}"


def topics(session_id: UUID, follows_id: UUID | None, assignee_id: int | None) -> list[str]:
    """A change also concerns the closing page of the session that it follows, and its assignee's inbox."""
    sessions = [session_topic(each) for each in (session_id, follows_id) if each]
    return [*sessions, inbox_topic(assignee_id)] if assignee_id else sessions


def announce(session: Session) -> None:
    concerned = topics(session.pk, session.follows_id, session.assignee_id)
    transaction.on_commit(partial(hub.publish, concerned))
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, " ".join(concerned)])
