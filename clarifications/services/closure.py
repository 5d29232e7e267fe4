"""Ending a session without answers, and hearing how the agent's task went."""

from ..core.locales import later
from ..core.session_bodies import Outcome
from ..models import Session, Status
from .assignees import Actor
from .changes import changing
from .responses import record_refusal, vote
from .snapshots import Snapshot


def cancel(*, session: Session, reason: str | None, actor: Actor) -> Snapshot:
    reason = reason or later("The agent withdrew the request.")
    with changing(session, actor) as change:
        if not _is_retry(change.session, Status.CANCELLED, reason):
            change.close(Status.CANCELLED, reason)
    return change.snapshot


def decline(*, session: Session, reason: str | None, actor: Actor) -> Snapshot:
    """With a quorum, it is one person's abstention, and the others may still agree."""
    reason = reason or later("The respondent chose not to answer.")
    with changing(session, actor) as change:
        if change.session.has_quorum:
            vote(change, refusal=reason)
        elif not _is_retry(change.session, Status.DECLINED, reason):
            change.close(Status.DECLINED, reason)
            record_refusal(change, reason)
    return change.snapshot


def report_outcome(*, session: Session, outcome: Outcome, actor: Actor) -> Snapshot:
    with changing(session, actor) as change:
        session = change.session
        if (reported := (outcome.success, outcome.note or "")) != (session.outcome_success, session.outcome_note):
            session.outcome_success, session.outcome_note = reported
            change.record("outcome", outcome.model_dump())
    return change.snapshot


def _is_retry(session: Session, status: Status, reason: str) -> bool:
    """A retry after a lost response is not a conflict."""
    return (session.status, session.reason) == (status, reason)
