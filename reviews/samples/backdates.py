from datetime import datetime, timedelta

from django.utils import timezone

from clarifications.models import Event, Session

from ..facts import mark_changed
from ..models import Correction

LIFETIME = timedelta(days=1)


def backdate(session: Session, start: datetime, *, pause: timedelta) -> None:
    """Move a closed sample to `start`, with `pause` between its turns. Events refuse updates, so they are replaced."""
    events = list(session.events.all())
    pause = min(pause, LIFETIME / events[-1].revision)
    for event in events:
        event.created_at = start + (LIFETIME if event.kind == "expired" else pause * (event.revision - 1))
    corrections = list(session.corrections.exclude(reply=None))
    session.events.all().delete()
    Event.objects.bulk_create(events)
    Correction.objects.bulk_create(corrections)  # Deleting the events also deleted the corrections that refer to them.
    closed_at = next(event.created_at for event in reversed(events) if event.kind != "outcome")
    Session.objects.filter(pk=session.pk).update(created_at=start, expires_at=start + LIFETIME, closed_at=closed_at)
    session.model_calls.update(created_at=start)
    for judgements in (session.verdicts, session.notes, session.corrections):
        judgements.update(created_at=min(start + 2 * LIFETIME, timezone.now()))
    mark_changed(session)
