"""Whether a delivery may go out, and by which route."""

import logging
import os

from django import db
from django.conf import settings

from .. import roles
from ..models.deliveries import Delivery, Destination
from . import chat, mail
from .outcomes import UNREADABLE, Outcome

logger = logging.getLogger(__name__)


def is_demo() -> bool:
    return bool(os.environ.get("ASKBACK_DEMO"))


def may_be_private(destination: Destination) -> bool:
    """The setting opens the private network to admins, who set up an agent's destinations, and to nobody else."""
    user = destination.user
    return bool(settings.ALLOW_PRIVATE_ADDRESSES) and (user is None or user.has_perm(roles.CONFIGURE))


def attempt(delivery: Delivery) -> Outcome:
    if reason := _reason_to_skip(delivery):
        return Outcome("skipped", reason)
    if not delivery.destination.is_readable:
        return UNREADABLE
    allow_private = may_be_private(delivery.destination)
    db.connection.close()  # The pool is small, and the other side may be slow.
    try:
        return _send(delivery, allow_private=allow_private)
    except Exception as error:
        # Without its text, which may quote the address or the message.
        logger.error("Delivery %s raised %s", delivery.message_id, type(error).__name__)
        return Outcome("retry", f"Unexpected error ({type(error).__name__})")


def _reason_to_skip(delivery: Delivery) -> str:
    destination, session = delivery.destination, delivery.session
    if is_demo():
        return "The demo sends nothing"
    if destination.paused_reason:
        return "The destination is paused"
    if destination.user and not destination.user.is_active:
        return "The account is deactivated"
    if not destination.is_webhook and delivery.failures and session and session.is_final:
        return "The session ended before this could be delivered"
    return ""


def _send(delivery: Delivery, *, allow_private: bool) -> Outcome:
    match delivery.destination.kind:
        case Destination.Kind.EMAIL:
            return mail.send(delivery)
        case Destination.Kind.CHAT:
            return chat.send(delivery, allow_private=allow_private)
        case _:
            from . import webhooks  # httpx is slow to import.

            return webhooks.send(delivery, allow_private=allow_private)
