"""Taking a submission. The first one wins, unless the session has a quorum."""

from datetime import timedelta

from django.utils import timezone

from ..core.answers import Answer
from ..core.faults import Invalid
from ..locales import speaking
from ..models import Session, Status
from .analysis import advance
from .answer_checks import named_files, validated
from .assessments import examine
from .assignees import Actor
from .changes import Change, changing
from .drafts import discard_drafts
from .responses import record_answers, vote
from .secrets import in_clear
from .snapshots import Snapshot, snapshot_of

RETRY_TIME = timedelta(minutes=2)


def submit_answers(*, session: Session, body: object, actor: Actor) -> Snapshot:
    with speaking("en"):
        seen = snapshot_of(session)
        judged = _judged(seen, body, actor)  # Before the lock, since a schema or a large form takes time.
    with changing(session, actor, seen) as change:
        # It may have just expired, and taking back an upload raises no revision.
        if change.snapshot is not seen or change.events or named_files(body):
            judged = _judged(change.snapshot, body, actor)
        if isinstance(judged, Invalid):
            change.require_open()
            raise judged
        if judged is None:
            return change.snapshot
        if change.session.has_quorum:
            vote(change, judged)
        else:
            change.require_open()
            change.commit_answers(judged)
            finish_round(change)
    return change.snapshot


def finish_round(change: Change) -> None:
    """Move on, now that every question has an answer."""
    record_answers(change)
    discard_drafts(change.session)
    if change.session.analysis is None:
        change.close(Status.COMPLETED)
    else:
        advance(change, examine(change.snapshot))


def _judged(snapshot: Snapshot, body: object, actor: Actor) -> list[Answer] | Invalid | None:
    """None for a repeat. A refusal is not raised, since it holds only if the snapshot proves to be current."""
    session = snapshot.session
    if not session.has_quorum and _is_repeat(snapshot, body, actor):
        return None
    committed = None if session.has_quorum else snapshot.answers
    try:
        return list(validated(session, snapshot.questions, body, committed).values())
    except Invalid as invalid:
        return invalid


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
