"""Expiry holds on every read and write. The sweep only makes it known sooner."""

from ..models import Session, SessionQuerySet
from .changes import SYSTEM, changing


def up_to_date(session: Session) -> Session:
    if not session.is_overdue:
        return session
    with changing(session, SYSTEM) as change:
        return change.session


def expire_overdue(sessions: SessionQuerySet, *, at_most: int | None = None) -> None:
    for session in sessions.overdue().select_related("agent")[:at_most]:
        up_to_date(session)
