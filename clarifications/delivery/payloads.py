"""What is said: an event for a program, or a notice for a person."""

import json
import re
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from django.conf import settings
from django.template.defaultfilters import pluralize
from django.utils import dateformat, timezone
from rest_framework.utils.encoders import JSONEncoder

from ..models import Event
from ..services.snapshots import Snapshot

OPENED = "session.opened"
COUNTER_QUESTION = "session.counter_question"
ASSIGNED, REMINDED, ESCALATED = "session.assigned", "session.reminded", "session.escalated"
TEST = "test"
EVENT_TYPES = {
    OPENED: "Questions are waiting for an answer",
    COUNTER_QUESTION: "The respondent asked back and awaits the agent",
    "session.responded": "One of a quorum responded",
    ASSIGNED: "It was handed to other people",
    REMINDED: "Those who have not answered were reminded",
    ESCALATED: "More people were added, as nobody had settled it",
    "session.completed": "All is answered",
    "session.declined": "The respondent would rather not answer",
    "session.cancelled": "The agent withdrew it",
    "session.expired": "Nobody answered in time",
    "session.unresolved": "The replies could not be understood",
}
_LATER = {
    ASSIGNED: ("Handed to you", "{by} handed this to you."),
    REMINDED: ("Reminder", "This is still waiting for an answer."),
    ESCALATED: ("Escalated", "This was not settled in time, so you have been added."),
}

SUBJECT_CHARACTERS = 80
EXCERPT_CHARACTERS = 300
# Spaces, control characters, and the marks that reverse the direction of what follows.
_NOT_TEXT = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


@dataclass(frozen=True)
class Notice:
    subject: str
    text: str
    link: str

    def to_json(self) -> str:
        return json.dumps(asdict(self))


def event_body(event_type: str, at: datetime, data: dict[str, Any]) -> str:
    return json.dumps({"type": event_type, "timestamp": at, "data": data}, cls=JSONEncoder)


def opening_notice(snapshot: Snapshot) -> Notice:
    session, count = snapshot.session, len(snapshot.current)
    agent = _one_line(session.agent.name, EXCERPT_CHARACTERS)
    expiry = dateformat.format(timezone.localtime(session.expires_at), "j F Y, H:i T")
    return Notice(
        subject=f"{agent} asks: {_one_line(session.request, SUBJECT_CHARACTERS)}",
        text=(
            f"{agent} has {count} question{pluralize(count)} about: {_one_line(session.request, EXCERPT_CHARACTERS)}"
            f"\n\nAnswer by {expiry}:"
        ),
        link=session.answer_url,
    )


def later_notice(snapshot: Snapshot, event: Event) -> Notice:
    """For a hand-over, a reminder or an escalation."""
    heading, why = _LATER[f"session.{event.kind}"]
    why = why.format(by=_one_line(event.actor_name, SUBJECT_CHARACTERS))
    if note := event.data.get("note"):
        why += f" Their note: {_one_line(note, EXCERPT_CHARACTERS)}"
    opening = opening_notice(snapshot)
    return Notice(f"{heading}: {opening.subject}", f"{why}\n\n{opening.text}", opening.link)


def trial_notice() -> Notice:
    return Notice("A test from Askback", "This is a test. Notifications from Askback arrive here.", settings.BASE_URL)


def _one_line(text: str, most: int) -> str:
    line = _NOT_TEXT.sub(" ", text).strip()
    return line if len(line) <= most else f"{line[: most - 1]}…"
