"""Turns a session's events into deliveries, inside the transaction that records them."""

from typing import Any

from django.contrib.auth.models import User
from django.dispatch import receiver

from ..documents import builders
from ..models import Destination, Event, Session, plain_sql
from ..services import Change, assignees_of, with_stand_ins
from ..signals import session_changed
from . import outbox, payloads
from .account_email import follow_account
from .transports import for_people

_DESTINATIONS = "SELECT * FROM clarifications_destination WHERE agent_id = %s AND paused_reason = '' ORDER BY id"


@receiver(session_changed)
def queue_deliveries(change: Change, **kwargs: Any) -> None:
    session = change.session
    events = {_type_of(event): event for event in change.events if _is_news(event, session)}
    if not events or session.is_sample:
        return
    agents_own = destinations_of_agent(session.agent_id)
    for event in events.values():
        _queue_webhooks(change, event, agents_own)
        if not session.is_final:
            _queue_notifications(change, event, agents_own)


@receiver(session_changed)
def follow_sessions(change: Change, **kwargs: Any) -> None:
    for transport in for_people().values():
        transport.follow(change)


def destinations_of_agent(agent_id: int) -> list[Destination]:
    return [plain_sql.instance(Destination, row) for row in plain_sql.select(Destination, _DESTINATIONS, [agent_id])]


def _type_of(event: Event) -> str:
    return f"session.{event.kind}"


def _is_news(event: Event, session: Session) -> bool:
    if _type_of(event) == payloads.COUNTER_QUESTION:
        return not session.is_final and builders.needs_agent(session)
    return _type_of(event) in payloads.EVENT_TYPES


def _queue_webhooks(change: Change, event: Event, destinations: list[Destination]) -> None:
    event_type = _type_of(event)
    if subscribed := [destination for destination in destinations if event_type in destination.event_types]:
        body = payloads.event_body(event_type, event.created_at, builders.for_agent(change.snapshot))
        for destination in subscribed:
            outbox.queue(destination, event_type, body, change.session)


def _queue_notifications(change: Change, event: Event, agents_own: list[Destination]) -> None:
    session, event_type = change.session, _type_of(event)
    if event_type == payloads.OPENED and session.round == 1:  # Later rounds follow an answer: the person is there.
        destinations = [*agents_own, *_destinations_of(assignees_of(session))]
    elif event_type == payloads.REMINDED and not session.needs_sign_in:
        destinations = [*agents_own, *_destinations_of(_named_in(event))]
    elif "notified" in event.data and session.round:  # Before the first round, the opening notice will tell them.
        destinations = _destinations_of(_named_in(event))
    else:
        return
    # An address that several of them have set up hears of it once.
    if by_address := {each.address or each.pk: each for each in destinations if not each.is_webhook}:
        is_opening = event_type == payloads.OPENED
        with payloads.language_of(session):
            snapshot = change.snapshot
            notice = payloads.opening_notice(snapshot) if is_opening else payloads.later_notice(snapshot, event)
        for destination in by_address.values():
            outbox.queue(destination, event_type, notice.to_json(), session)


def _named_in(event: Event) -> list[User]:
    return list(User.objects.filter(username__in=event.data["notified"]))


def _destinations_of(people: list[User]) -> list[Destination]:
    if not people:
        return []
    people = with_stand_ins(people)
    for person in people:
        follow_account(person)
    return list(Destination.objects.filter(user__in=people, paused_reason=""))
