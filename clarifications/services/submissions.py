"""Taking a submission. The first one wins, unless the session has a quorum."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from ..core.answers import Answer
from ..core.faults import Invalid
from ..models import Session, Status
from .analysis import advance
from .answer_checks import validated
from .assessments import examine
from .assignees import Actor
from .changes import Change, changing
from .drafts import discard_drafts
from .responses import record_answers, vote
from .secrets import in_clear
from .snapshots import Snapshot

RETRY_TIME = timedelta(minutes=2)


def submit_answers(*, session: Session, body: object, actor: Actor) -> Snapshot:
    with changing(session, actor) as change:
        snapshot = change.snapshot
        if change.session.has_quorum:
            vote(change, _ballot(change, body))
        elif not _is_repeat(snapshot, body, actor):
            change.require_open()
            change.commit_answers(validated(session, snapshot.questions, body, snapshot.answers).values())
            finish_round(change)
    return snapshot


def finish_round(change: Change) -> None:
    """Move on, now that every question has an answer."""
    record_answers(change)
    discard_drafts(change.session)
    if change.session.analysis is None:
        change.close(Status.COMPLETED)
    else:
        advance(change, examine(change.snapshot))


def _ballot(change: Change, body: object) -> Iterable[Answer]:
    try:
        return validated(change.session, change.snapshot.questions, body).values()
    except Invalid:
        change.require_open()
        raise


def _is_repeat(snapshot: Snapshot, body: object, actor: Actor) -> bool:
    """Whether this says exactly what the accepted submission said, as when a lost response is retried."""
    session = snapshot.session
    is_open = session.status == Status.OPEN
    last_settled_round = session.round - 1 if is_open else session.round
    settled = [question for question in snapshot.questions if snapshot.rounds[question.id] <= last_settled_round]
    if not settled or (session.is_final and not _ended_by_its_answers(session)):
        return False
    accepted = session.events.filter(kind="answered").last()
    if snapshot.with_secrets and not actor.has_key and accepted and timezone.now() - accepted.created_at > RETRY_TIME:
        return False  # Or whoever has the link could test guesses at the secret.
    # What that submission brought must be said again; what was committed before it need not be.
    brought = {answer["question_id"] for answer in accepted.data["answers"]} if accepted else set()
    stored = in_clear(snapshot)
    before = {question_id: answer for question_id, answer in stored.items() if question_id not in brought}
    try:
        answers = validated(session, settled, body, before)
    except Invalid:
        return False
    return answers.items() <= stored.items() and not (is_open and body == {"answers": []})


def _ended_by_its_answers(session: Session) -> bool:
    analysed = session.events.filter(kind="analysed", data__round=session.round)
    return session.status == Status.COMPLETED or analysed.exists()
