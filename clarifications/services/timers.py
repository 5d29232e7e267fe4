"""Reminders and escalation. A timer is cleared under the session's lock, with its event, so it fires once."""

from contextlib import suppress

from django.db.models import Q
from django.utils import timezone

from ..models import WITH_TIMERS, Session, Status
from .assignments import Holders, add_holders, find_holder
from .changes import SYSTEM, Change, changing
from .responses import standing_of


def fire_due_timers(*, at_most: int | None = None) -> None:
    now = timezone.now()
    due = Session.objects.filter(WITH_TIMERS, Q(remind_at__lte=now) | Q(escalate_at__lte=now), status=Status.OPEN)
    for session in due.select_related("agent")[:at_most]:
        with changing(session, SYSTEM) as change:
            locked = change.session
            if locked.status != Status.OPEN:
                continue
            if locked.remind_at and locked.remind_at <= now:
                _remind(change)
            if locked.escalate_at and locked.escalate_at <= now:
                _escalate(change)


def _remind(change: Change) -> None:
    change.session.remind_at = None
    change.session.save(update_fields=["remind_at"])
    change.record("reminded", {"notified": [each.get_username() for each in standing_of(change.snapshot).awaited]})


def _escalate(change: Change) -> None:
    session, before = change.session, standing_of(change.snapshot).awaited
    holders: Holders = {}
    for name in (session.escalate or {})["to"]:
        with suppress(LookupError):  # The person or team was removed after the session opened.
            holders[name] = find_holder(name)
    add_holders(session, holders)
    session.escalate_at = None
    session.save(update_fields=["assignees", "escalate_at"])
    told = [each.get_username() for each in standing_of(change.snapshot).awaited if each not in before]
    change.record("escalated", {"to": list(holders), "notified": told})
