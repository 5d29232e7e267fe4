"""Telling waiters, in this process and in others, that a session changed."""

from functools import partial
from uuid import UUID

from django.db import connection, transaction

from ..models import Assignment, Session
from ..waiting import hub
from .assignees import holders, with_stand_ins

CHANNEL = "askback"
TOPICS_AT_ONCE = 250
"""PostgreSQL takes a notification of under 8,000 bytes."""


def session_topic(session_id: UUID) -> str:
    return f"session:{session_id}"


def inbox_topic(user_id: int) -> str:
    return f"inbox:{user_id}"


def topics(session_id: UUID, follows_id: UUID | None, assignees: list[str]) -> list[str]:
    """A change also concerns the closing page of the session that it follows, and every inbox that it has been in."""
    sessions = [session_topic(each) for each in (session_id, follows_id) if each]
    people = with_stand_ins(list(holders(Assignment.objects.filter(session=session_id)))) if assignees else []
    return [*sessions, *(inbox_topic(each.pk) for each in people)]


def announce(session: Session) -> None:
    concerned = topics(session.pk, session.follows_id, session.assignees)
    transaction.on_commit(partial(hub.publish, concerned))
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            for start in range(0, len(concerned), TOPICS_AT_ONCE):
                cursor.execute(
                    "SELECT pg_notify(%s, %s)", [CHANNEL, " ".join(concerned[start : start + TOPICS_AT_ONCE])]
                )
