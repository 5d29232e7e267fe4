"""Whether a delivery may go out, and by which route."""

import logging
import os

from ..models import Delivery
from ..outbound import UNREADABLE, SendResult
from .payloads import EVENT_TYPES
from .transports import transport

logger = logging.getLogger(__name__)


def is_demo() -> bool:
    return bool(os.environ.get("ASKBACK_DEMO"))


def attempt(delivery: Delivery) -> SendResult:
    if reason := _reason_to_skip(delivery):
        return SendResult("skipped", reason)
    if not delivery.destination.is_readable:
        return UNREADABLE
    try:
        return transport(delivery.destination.kind).send(delivery)
    except Exception as error:
        # Without its text, which may quote the address or the message.
        logger.error("Delivery %s raised %s", delivery.message_id, type(error).__name__)
        return SendResult("retry", f"Unexpected error ({type(error).__name__})")


def _reason_to_skip(delivery: Delivery) -> str:
    destination, session = delivery.destination, delivery.session
    if is_demo():
        return "The demo sends nothing"
    if destination.paused_reason:
        return "The destination is paused"
    if destination.user and not destination.user.is_active:
        return "The account is deactivated"
    is_notice = not destination.is_webhook and delivery.event_type in EVENT_TYPES
    if is_notice and delivery.failures and session and session.is_final:
        return "The session ended before this could be delivered"
    return ""
