"""One signed POST, after the Standard Webhooks specification."""

import base64
import secrets

from django.utils import timezone
from standardwebhooks import Webhook

from ..models import Delivery, Destination
from ..outbound import SendResult
from .http_post import checked_url, post
from .transports import Transport


def set_up(destination: Destination) -> None:
    url = checked_url(destination, destination.address)
    destination.label = str(url.copy_with(username="", password="", query=None, fragment=None))
    destination.secret = f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def send(delivery: Delivery) -> SendResult:
    destination, now = delivery.destination, timezone.now()
    headers = {
        "webhook-id": delivery.message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(destination.secret).sign(delivery.message_id, now, delivery.payload),
    }
    return post(destination, destination.address, delivery.payload, headers)


TRANSPORT = Transport("Webhook", set_up, send)
