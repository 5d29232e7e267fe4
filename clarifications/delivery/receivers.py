"""Turns a session's events into deliveries, inside the transaction that records them."""

from typing import Any

from django.dispatch import receiver

from ..api import present
from ..models import Event, Session, plain_sql
from ..models.deliveries import Destination
from ..services.changes import Change
from ..signals import session_changed
from . import outbox, payloads
from .accounts import follow_account

_DESTINATIONS = """
    SELECT * FROM clarifications_destination WHERE (agent_id = %s OR user_id = %s) AND paused_reason = '' ORDER BY id
"""


@receiver(session_changed)
def queue_deliveries(change: Change, **kwargs: Any) -> None:
    session = change.session
    events = {_type_of(event): event for event in change.events if _is_news(event, session)}
    if not events or session.is_sample:
        return
    # Later rounds follow an answer, when the person is there already.
    notifies = payloads.OPENED in events and session.round == 1 and not session.is_final
    if notifies and session.assignee:
        follow_account(session.assignee)
    rows = plain_sql.select(Destination, _DESTINATIONS, [session.agent_id, session.assignee_id])
    destinations = [plain_sql.instance(Destination, row) for row in rows]
    for event in events.values():
        _queue_webhooks(change, event, destinations)
    if notifies:
        _queue_notifications(change, destinations)


def _type_of(event: Event) -> str:
    return f"session.{event.kind}"


def _is_news(event: Event, session: Session) -> bool:
    if _type_of(event) == payloads.COUNTER_QUESTION:
        return not session.is_final and present.needs_agent(session)
    return _type_of(event) in payloads.EVENT_TYPES


def _queue_webhooks(change: Change, event: Event, destinations: list[Destination]) -> None:
    event_type = _type_of(event)
    if subscribed := [destination for destination in destinations if event_type in destination.event_types]:
        body = payloads.event_body(event_type, event.created_at, present.for_agent(change.snapshot))
        for destination in subscribed:
            outbox.queue(destination, event_type, body, change.session)


def _queue_notifications(change: Change, destinations: list[Destination]) -> None:
    # An address that both the agent and the assignee have set up hears of it once.
    by_address = {each.address or each.pk: each for each in destinations if not each.is_webhook}
    for destination in by_address.values():
        outbox.queue(destination, payloads.OPENED, payloads.opening_notice(change.snapshot).to_json(), change.session)
