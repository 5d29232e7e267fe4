"""Ending a session without answers, and hearing how the agent's task went."""

from ..core.sessions import Outcome
from ..models import Session, Status
from .changes import Actor, changing
from .snapshots import Snapshot


def cancel(*, session: Session, reason: str | None, actor: Actor) -> Snapshot:
    return _end(session, Status.CANCELLED, reason or "The agent withdrew the request.", actor)


def decline(*, session: Session, reason: str | None, actor: Actor) -> Snapshot:
    return _end(session, Status.DECLINED, reason or "The respondent chose not to answer.", actor)


def report_outcome(*, session: Session, outcome: Outcome, actor: Actor) -> Snapshot:
    with changing(session, actor) as change:
        session = change.session
        if (reported := (outcome.success, outcome.note or "")) != (session.outcome_success, session.outcome_note):
            session.outcome_success, session.outcome_note = reported
            change.record("outcome", outcome.model_dump())
    return change.snapshot


def _end(session: Session, status: Status, reason: str, actor: Actor) -> Snapshot:
    with changing(session, actor) as change:
        # A retry after a lost response is not a conflict.
        if (change.session.status, change.session.reason) != (status, reason):
            change.close(status, reason)
    return change.snapshot
