"""Deliveries from queue to log. Each attempt is a job, written in the transaction that calls for it."""

import logging
import random
import time
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django_tasks import task

from ..models import Delivery, Destination, Session
from ..outbound import SendResult
from . import dispatch, payloads

logger = logging.getLogger(__name__)

RETRY_DELAYS = [
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (1, 5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
]
JITTER = 0.1
ATTEMPTS_KEPT = 30
GONE_REASON = "It answered 410 Gone, which asks for no more deliveries."
_FINAL_STATES = {"delivered": Delivery.State.DELIVERED, "skipped": Delivery.State.SKIPPED}


def queue(destination: Destination, event_type: str, payload: str, session: Session | None = None) -> None:
    _schedule(Delivery(destination=destination, session=session, event_type=event_type, payload=payload))


@transaction.atomic
def queue_test(destination: Destination) -> None:
    """One at a time, so that the button is no way to flood an address."""
    waiting = destination.deliveries.filter(event_type=payloads.TEST, state=Delivery.State.PENDING)
    if any(delivery.is_sending for delivery in waiting):
        return
    if destination.is_webhook:
        queue(destination, payloads.TEST, payloads.event_body(payloads.TEST, timezone.now(), {}))
    else:
        queue(destination, payloads.TEST, payloads.trial_notice().to_json())


@transaction.atomic
def redeliver(delivery: Delivery) -> None:
    """Send it now, under the same ID and with a fresh set of retries, unless it is on its way already."""
    current = Delivery.objects.select_for_update().filter(pk=delivery.pk).first()
    if current and not current.is_sending:
        current.failures = 0
        _schedule(current)


@task(queue_name="delivery")
def deliver(delivery_id: str, turn: int) -> None:
    """A job that starts again after its attempt was recorded finds that its turn is over, and does nothing."""
    due = Delivery.objects.filter(pk=delivery_id, turn=turn, state=Delivery.State.PENDING)
    if delivery := due.select_related("destination", "session").first():
        started = time.monotonic()
        outcome = dispatch.attempt(delivery)
        with transaction.atomic():
            if current := due.select_for_update().first():
                _record(current, outcome, time.monotonic() - started)


def _record(delivery: Delivery, outcome: SendResult, seconds: float) -> None:
    entry = {"at": timezone.now().isoformat(), "detail": outcome.detail, "milliseconds": round(seconds * 1000)}
    delivery.attempts = [*delivery.attempts, entry][-ATTEMPTS_KEPT:]
    delivery.state, delivery.due_at = _FINAL_STATES.get(outcome.result, Delivery.State.FAILED), None
    if delivery.state == Delivery.State.FAILED:
        delivery.failures += 1
        logger.warning("Delivery %s failed: %s", delivery.message_id, outcome.detail)
    if outcome.result == "gone":
        Destination.objects.filter(pk=delivery.destination_id).update(paused_reason=GONE_REASON)
    if outcome.result == "retry" and delivery.event_type != payloads.TEST and delivery.failures <= len(RETRY_DELAYS):
        asked = timedelta(seconds=min(outcome.wait_seconds, RETRY_DELAYS[-1].total_seconds()))
        _schedule(delivery, max(asked, RETRY_DELAYS[delivery.failures - 1]) * random.uniform(1, 1 + JITTER))
    else:
        delivery.save()


def _schedule(delivery: Delivery, delay: timedelta = timedelta(0)) -> None:
    delivery.state, delivery.due_at = Delivery.State.PENDING, timezone.now() + delay
    delivery.turn += 1
    delivery.save()
    deliver.using(run_after=delivery.due_at).enqueue(str(delivery.pk), delivery.turn)
