"""The one way in which a session changes: lock it, write rows, append events, wake those who wait."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from ..core.answers import Answer
from ..core.descriptions import enhanced_request
from ..core.locales import later
from ..core.questions import Question
from ..database import writing
from ..locales import speaking
from ..models import Event, Session, Status, plain_sql
from ..signals import session_changed
from . import just_closed, question_rows
from .announcements import announce
from .assignees import Actor, Forbidden, require_may_respond
from .snapshots import Snapshot, find_session, snapshot_of

EXPIRY_REASON = later("No answer was submitted in time.")
CHANGEABLE_FIELDS = [
    *("status", "reason", "revision", "round", "dialogue", "glossary", "updated_at", "closed_at"),
    *(
        "analysis",
        "playbook_version",
        "prompt_version",
        "enhanced_request",
        "result",
        "outcome_success",
        "outcome_note",
    ),
]


SYSTEM = Actor("system", "system")


class NotOpen(Exception):
    """The session is final, or is not taking answers just now."""

    def __init__(self, session: Session) -> None:
        self.status = session.status
        super().__init__(
            f"This session is already {session.status}, and that is final."
            if session.is_final
            else "This session is being analysed. Wait for its questions."
        )


def require_single_respondent(session: Session) -> None:
    """A session has one conversation, in which one person's replies would become everyone's."""
    if session.has_quorum:
        raise Forbidden("Several people must agree here, so each one answers in the form and not by message.")


@dataclass
class Change:
    snapshot: Snapshot
    actor: Actor
    events: list[Event] = field(default_factory=list)

    @property
    def session(self) -> Session:
        return self.snapshot.session

    def require_open(self) -> None:
        if self.session.status != Status.OPEN:
            raise NotOpen(self.session)

    def record(self, kind: str, data: dict[str, Any] | None = None, *, actor: Actor | None = None) -> None:
        actor = actor or self.actor
        self.events.append(
            Event(
                session_id=self.session.pk,
                revision=self.session.revision + 1,
                kind=kind,
                actor=actor.role,
                actor_name=actor.name,
                channel=actor.channel,
                data=data or {},
            )
        )

    def ask(self, questions: Sequence[Question], *, detected: Sequence[tuple[Question, Answer]] = ()) -> None:
        """Open a new round."""
        self.session.round += 1
        self.session.status = Status.OPEN
        self.detect(detected)
        question_rows.store_questions(self.snapshot, questions)
        self.record("opened", {"round": self.session.round, "question_ids": [question.id for question in questions]})

    def detect(self, found: Sequence[tuple[Question, Answer]]) -> None:
        """Add questions that the request itself answers."""
        if found:
            question_rows.store_questions(self.snapshot, [question for question, _ in found])
            question_rows.store_answers(self.snapshot, [answer for _, answer in found], detected=True)
            self.record("detected", self._as_stored(answer for _, answer in found), actor=SYSTEM)

    def commit_answers(self, answers: Iterable[Answer], *, by_quorum: bool = False) -> None:
        """Store validated answers. Those that are already stored change nothing."""
        if not by_quorum:
            require_single_respondent(self.session)
        if new := [answer for answer in answers if answer != self.snapshot.answers.get(answer.question_id)]:
            question_rows.store_answers(self.snapshot, new)
            self.record("answered", self._as_stored(new))

    def _as_stored(self, answers: Iterable[Answer]) -> dict[str, Any]:
        """From the snapshot, where secrets are masked."""
        return {"answers": [self.snapshot.answers[answer.question_id].to_json() for answer in answers]}

    def close(self, status: Status, reason: str = "", *, actor: Actor | None = None) -> None:
        session = self.session
        if session.is_final:
            raise NotOpen(session)
        session.status, session.reason, session.closed_at = status, reason, timezone.now()
        if status == Status.COMPLETED:
            session.enhanced_request = enhanced_request(session.request, self.snapshot.questions, self.snapshot.answers)
        self.record(status.value, {"reason": reason} if reason else None, actor=actor)

    def save(self) -> None:
        if self.events:
            self.session.revision += 1
            if self.session._state.adding:
                plain_sql.insert([self.session])
            else:
                plain_sql.update(self.session, CHANGEABLE_FIELDS)
            plain_sql.insert(self.events)
            session_changed.send(Session, change=self)
            if self.session.is_final:
                transaction.on_commit(partial(just_closed.keep, self.snapshot))
            announce(self.session)


@contextmanager
def changing(session: Session, actor: Actor, seen: Snapshot | None = None) -> Iterator[Change]:
    """Lock a fresh copy of the session for one transaction. Nothing is saved unless an event is recorded.

    Its questions and answers are read before the lock, or handed over as `seen`. Unless the session has changed since,
    `change.snapshot` is that same object, and what was worked out from it still holds.

    What a change stores or sends to the agent is English, whatever the respondent reads.
    """
    with speaking("en"):
        seen = seen or snapshot_of(session)
        with writing():
            locked = find_session(session.pk, lock=True)
            locked.agent = session.agent
            if actor.role == "respondent":
                require_may_respond(locked, actor)
            change = Change(seen.renewed(locked), actor)
            if locked.is_overdue:
                change.close(Status.EXPIRED, EXPIRY_REASON, actor=SYSTEM)
            yield change
            change.save()
