"""What is said: an event for a program, or a notice for a person."""

import json
import re
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Self

from django.conf import settings
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from rest_framework.utils.encoders import JSONEncoder

from ..locales import speaking
from ..models import Delivery, Event, Session
from ..services import Snapshot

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
    ASSIGNED: (gettext_lazy("Handed to you"), gettext_lazy("%(by)s handed this to you.")),
    REMINDED: (gettext_lazy("Reminder"), gettext_lazy("This is still waiting for an answer.")),
    ESCALATED: (gettext_lazy("Escalated"), gettext_lazy("This was not settled in time, so you have been added.")),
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
    why: str = ""
    """The reason for a reminder, a hand-over or an escalation. `text` starts with it."""

    @classmethod
    def of(cls, delivery: Delivery) -> Self:
        return cls(**json.loads(delivery.payload))

    def to_json(self) -> str:
        return json.dumps(asdict(self))


def language_of(session: Session) -> AbstractContextManager[None]:
    """Switch to the session's language, whatever the language of the request that sends the notice."""
    return speaking(session.locale or "en")


def deadline_of(session: Session) -> str:
    # Translators: A Django date format.
    return dateformat.format(timezone.localtime(session.expires_at), _("j F Y, H:i T"))


def event_body(event_type: str, at: datetime, data: dict[str, Any]) -> str:
    return json.dumps({"type": event_type, "timestamp": at, "data": data}, cls=JSONEncoder)


def opening_notice(snapshot: Snapshot) -> Notice:
    session, count = snapshot.session, len(snapshot.current)
    agent = one_line(session.agent.shown_name, EXCERPT_CHARACTERS)
    summary = ngettext(
        "%(agent)s has %(count)d question about: %(request)s",
        "%(agent)s has %(count)d questions about: %(request)s",
        count,
    ) % {"agent": agent, "count": count, "request": one_line(session.request, EXCERPT_CHARACTERS)}
    request = one_line(session.request, SUBJECT_CHARACTERS)
    return Notice(
        subject=_("%(agent)s asks: %(request)s") % {"agent": agent, "request": request},
        text=f"{summary}\n\n" + _("Answer by %(deadline)s:") % {"deadline": deadline_of(session)},
        link=session.answer_url,
    )


def later_notice(snapshot: Snapshot, event: Event) -> Notice:
    """For a hand-over, a reminder or an escalation."""
    heading, template = _LATER[f"session.{event.kind}"]
    why = str(template) % {"by": one_line(event.actor_name, SUBJECT_CHARACTERS)}
    if note := event.data.get("note"):
        why += " " + _("Their note: %(note)s") % {"note": one_line(note, EXCERPT_CHARACTERS)}
    opening = opening_notice(snapshot)
    return Notice(f"{heading}: {opening.subject}", f"{why}\n\n{opening.text}", opening.link, why)


def trial_notice() -> Notice:
    return Notice("A test from Askback", "This is a test. Notifications from Askback arrive here.", settings.BASE_URL)


def one_line(text: str, most: int) -> str:
    line = _NOT_TEXT.sub(" ", text).strip()
    return line if len(line) <= most else f"{line[: most - 1]}…"
