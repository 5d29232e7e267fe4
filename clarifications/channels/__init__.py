"""The channels that tell programs and people about sessions: webhooks, email, Slack and other chat services."""

from .account_email import follow_account
from .dispatch import is_demo
from .forms import DestinationForm, NotificationForm, WebhookForm
from .transports import channel_name, for_people

__all__ = [
    "DestinationForm",
    "NotificationForm",
    "WebhookForm",
    "channel_name",
    "follow_account",
    "for_people",
    "is_demo",
    "mail",
    "outbox",
    "receivers",
    "slack",
]
