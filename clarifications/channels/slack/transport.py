"""Slack as a destination: its addresses, and what is queued for it."""

import json
import re
from importlib.util import find_spec

from django.conf import settings
from django.core.exceptions import ValidationError

from ...models import Delivery, Destination, Event, SlackPost
from ...outbound import SendResult
from ...services import Change
from .. import outbox
from ..transports import Example, Transport

UPDATE, REPLY = "slack.update", "slack.reply"
NOT_SET_UP = "Slack is not set up on this server: it needs askback-server[slack] and ASKBACK_SLACK_BOT_TOKEN"
_CHANNEL = re.compile(r"[CG][A-Z0-9]{8,20}|#[\w-]{1,80}")
_SHOWN = {"opened", "analysing", "responded", "assigned", "escalated"}


def is_set_up() -> bool:
    return bool(settings.SLACK_BOT_TOKEN) and find_spec("slack_bolt") is not None


def claims(address: str) -> bool:
    """An address that starts with `slack://` is for Apprise, and so for the chat channel."""
    return address.lower().startswith("slack:") and "://" not in address


def examples(destination: Destination) -> list[Example]:
    if not is_set_up():
        return [Example("Slack app", remark="Off until the server sets ASKBACK_SLACK_BOT_TOKEN")]
    if destination.user:
        return [Example("Slack app", "slack:me", "for a direct message")]
    return [Example("Slack app", "slack:#approvals", "or a channel's ID, to answer inside Slack")]


def set_up(destination: Destination) -> None:
    """Only an admin names a channel, or any user could post wherever the app can."""
    if not is_set_up():
        raise ValidationError(f"{NOT_SET_UP}.")
    target = destination.address.partition(":")[2].strip()
    if user := destination.user:
        if target.lower() != "me":
            raise ValidationError("Enter slack:me for a direct message. Only an agent's address can be a channel.")
        if not user.email:
            raise ValidationError("Slack finds you by your account's email address, and it has none.")
        destination.address, destination.label = f"slack:user/{user.pk}", "Slack: a direct message"
    elif _CHANNEL.fullmatch(target):
        target = target.lower() if target.startswith("#") else target
        destination.address, destination.label = f"slack:{target}", f"Slack: {target}"
    else:
        raise ValidationError("Enter a channel, such as slack:#approvals or slack:C0123456789.")


def send(delivery: Delivery) -> SendResult:
    if not is_set_up():
        return SendResult("refused", NOT_SET_UP)
    from . import posts  # It imports Slack's library.

    return posts.send(delivery)


def follow(change: Change) -> None:
    session = change.session
    if not settings.SLACK_BOT_TOKEN:
        return
    is_stale = any(event.kind in _SHOWN or event.kind == session.status for event in change.events)
    explanations = [event.data["text"] for event in change.events if _is_awaited_explanation(event)]
    for post in session.slack_posts.select_related("destination") if is_stale or explanations else ():
        if is_stale:
            queue_update(post)
        if explanations and post.inputs.filter(is_reply=True).exists():
            queue_reply(post, "\n".join(explanations))


def queue_update(post: SlackPost) -> None:
    _queue(post, UPDATE, text="The message is brought up to date.")


def queue_reply(post: SlackPost, text: str, *, only_for: str = "", in_thread: bool = True) -> None:
    _queue(post, REPLY, text=text, only_for=only_for, in_thread=in_thread)


def _queue(post: SlackPost, event_type: str, **fields: object) -> None:
    outbox.queue(post.destination, event_type, json.dumps({"post": post.pk, "link": "", **fields}), post.session)


def _is_awaited_explanation(event: Event) -> bool:
    """Askback's own explanations are in its reply to the message that asked."""
    return event.kind == "explanation" and event.data.get("source") in {"agent", "model"} and bool(event.data["text"])


TRANSPORT = Transport("Slack", set_up, send, claims=claims, examples=examples, follow=follow)
