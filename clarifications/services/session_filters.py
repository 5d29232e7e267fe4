"""Narrowing an agent's sessions by assignee and by metadata."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, Func, Q, TextField, Value
from django.db.models.lookups import Exact

from ..core.session_bodies import TEAM_PREFIX
from ..models import Assignment, SessionQuerySet


class _MemberText(Func):
    """A JSON object's member as text. Django's own transform reads a key of digits as a position in an array."""

    output_field = TextField()
    template, arg_joiner = "(%(expressions)s::text)", " ->> "

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        text = "CASE WHEN type IN ('true', 'false') THEN type ELSE CAST(value AS TEXT) END"
        template = f"(SELECT {text} FROM json_each(%(expressions)s)"
        return self.as_sql(compiler, connection, template=template, arg_joiner=") WHERE key = ")


def with_metadata(sessions: SessionQuerySet, key: str, value: str) -> SessionQuerySet:
    return sessions.filter(Exact(_MemberText(F("metadata"), Value(key)), value))


def with_assignee(sessions: SessionQuerySet, name: str) -> SessionQuerySet:
    """A person's include those of their teams."""
    if name.startswith(TEAM_PREFIX):
        held = Q(team__slug=name.removeprefix(TEAM_PREFIX))
    else:
        people = User.objects.filter(Q(username=name) | Q(email__iexact=name))
        held = Q(user__in=people) | Q(team__members__in=people)
    return sessions.filter(pk__in=Assignment.objects.filter(held, is_current=True).values("session"))
