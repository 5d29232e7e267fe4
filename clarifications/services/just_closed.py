"""The sessions that this process closed last. Their agents are about to read them, and their rows no longer change."""

from collections import deque
from copy import copy

from ..models import Session
from .snapshots import Snapshot, snapshot_of

MOST_CHOICES = 500
"""A larger session would keep megabytes."""

_kept: deque[Snapshot] = deque(maxlen=16)


def keep(snapshot: Snapshot) -> None:
    """Only once the change that closed it is committed."""
    if len(snapshot.choice_rows) <= MOST_CHOICES:
        _kept.appendleft(snapshot)


def snapshot_to_read(session: Session) -> Snapshot:
    """As `snapshot_of`, but it may share its parts with other threads, so change none."""
    for kept in _kept.copy():
        if (kept.session.closed_at, kept.session.pk) == (session.closed_at, session.pk):
            shared = copy(kept)
            shared.session = session  # An outcome may have been reported since.
            return shared
    return snapshot_of(session)
