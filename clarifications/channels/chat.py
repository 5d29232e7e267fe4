"""A notification to a chat or push service.

Apprise opens its own connections, reads whole responses and logs tokens. In a process of its own, every connection
can be checked, time and memory are bounded, and its log goes nowhere.
"""

import json
import os
import subprocess
import sys
from importlib.util import find_spec

from django import db
from django.core.exceptions import ValidationError

from ..models import Delivery, Destination
from ..outbound import TIMED_OUT, TIMEOUT_SECONDS, SendResult
from .networks import may_be_private, refuse_private
from .payloads import Notice
from .transports import Example, Transport

NOT_INSTALLED = "Chat and push need Apprise on this server: install askback-server[notify]"
START_SECONDS = 15
EXAMPLES = [
    Example("Slack", "https://hooks.slack.com/services/…"),
    Example("Discord", "https://discord.com/api/webhooks/…"),
    Example("ntfy", "ntfys://ntfy.example.com/TOPIC"),
    Example("Telegram", "tgram://BOT_TOKEN/CHAT_ID"),
    Example(
        "Others",
        remark="The Apprise address of Bark, Gotify, Matrix, Mattermost, Microsoft Teams, Pushbullet, Pushover "
        "or Signal",
    ),
]


def is_installed() -> bool:
    return find_spec("apprise") is not None


def examples(destination: Destination) -> list[Example]:
    off = Example("Chat and push", remark="Off until the server has askback-server[notify] installed")
    return EXAMPLES if is_installed() else [off]


def set_up(destination: Destination) -> None:
    if not is_installed():
        raise ValidationError(f"{NOT_INSTALLED}.")
    from ..outbound import chat_services  # It imports Apprise.

    try:
        service = chat_services.load(destination.address)
    except chat_services.UnusableAddress as error:
        raise ValidationError(str(error)) from None
    refuse_private(destination, (service.host or "").strip("[]"))
    destination.label = chat_services.label_of(service)


def send(delivery: Delivery) -> SendResult:
    if not is_installed():
        return SendResult("refused", NOT_INSTALLED)
    notice = Notice.of(delivery)
    order = {"address": delivery.destination.address, "text": notice.text, "link": notice.link}
    allow_private = may_be_private(delivery.destination)
    db.connection.close()
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "clarifications.outbound.chat_process"],
            input=json.dumps(order | {"allow_private": allow_private}).encode(),
            env=_environment(),
            capture_output=True,
            timeout=START_SECONDS + TIMEOUT_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        return TIMED_OUT
    return SendResult(**json.loads(done.stdout))


def _environment() -> dict[str, str]:
    """None of the server's secrets, no proxy, and no passwords from ~/.netrc."""
    kept = {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "REQUESTS_CA_BUNDLE") if name in os.environ}
    return kept | {"PYTHONPATH": os.pathsep.join(sys.path), "NETRC": os.devnull}


TRANSPORT = Transport("Chat or push", set_up, send, claims=lambda address: "://" in address, examples=examples)
