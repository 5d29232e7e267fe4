"""Give earlier sessions their assignments, and their responses, which are read from the history."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

from django.conf import settings
from django.db import migrations

BATCH = 500
ENDS_OF_A_ROUND = {"analysing", "analysed", "completed"}


def assign(apps: Any, schema_editor: Any) -> None:
    Session, Assignment, Draft = (apps.get_model("clarifications", name) for name in ("Session", "Assignment", "Draft"))
    for user in apps.get_model(settings.AUTH_USER_MODEL).objects.filter(assigned_sessions__isnull=False).distinct():
        theirs = Session.objects.filter(assignee=user)
        theirs.update(assignees=[user.username], needs_sign_in=True)
        Draft.objects.filter(session__assignee=user).update(owner=str(user.pk))
        assignments = [Assignment(session_id=each, user=user) for each in theirs.values_list("pk", flat=True)]
        Assignment.objects.bulk_create(assignments, BATCH)


def add_responses(apps: Any, schema_editor: Any) -> None:
    Session, Event, Response = (apps.get_model("clarifications", name) for name in ("Session", "Event", "Response"))
    users = {user.username: user for user in apps.get_model(settings.AUTH_USER_MODEL).objects.all()}
    sessions = iter(list(Session.objects.values_list("pk", "assignee")))
    while assignees := dict(islice(sessions, BATCH)):
        events = Event.objects.filter(session__in=assignees).order_by("session_id", "id")
        Response.objects.bulk_create(
            Response(session_id=session_id, **fields, **_respondent(event, users, assignees[session_id]))
            for session_id, history in groupby(events, key=lambda event: event.session_id)
            for event, fields in _responses(history)
        )


def _responses(history: Iterable[Any]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each with the respondent's last event in its round."""
    answers: dict[str, Any] = {}
    number = 0
    last: Any = None
    for event in history:
        if event.actor == "respondent":
            last = event
        if event.kind == "opened":
            number, answers = event.data["round"], dict.fromkeys(event.data["question_ids"])
        elif event.kind == "answered":
            answers |= {answer["question_id"]: answer for answer in event.data["answers"]}
        elif event.kind == "declined" and event is last:
            yield event, {"round": number, "declined": True, "reason": event.data.get("reason", "")}
        elif event.kind in ENDS_OF_A_ROUND and last and any(answers.values()):
            yield last, {"round": number, "answers": json.dumps([each for each in answers.values() if each])}
            answers = {}


def _respondent(event: Any, users: dict[str, Any], assignee_id: int | None) -> dict[str, Any]:
    """The history did not tell the key from the link. Pages use the link, as the terminal does where it can."""
    user = users.get(event.actor_name)
    by_link = event.channel in {"web", "terminal"} and not assignee_id
    return {
        "kind": "user" if event.actor_name else "link" if by_link else "agent",
        "user": user,
        "username": event.actor_name,
        "email": user.email if user else "",
        "seat": user if user and user.pk == assignee_id else None,
        "channel": event.channel,
        "decisive": True,
        "created_at": event.created_at,
    }


class Migration(migrations.Migration):
    dependencies = [("clarifications", "0008_assignees")]

    operations = [migrations.RunPython(step, migrations.RunPython.noop) for step in (assign, add_responses)]
