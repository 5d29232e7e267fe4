"""Posting a session's message, keeping it up to date, and replying in its thread."""

import json
from typing import Any

from django.db import transaction

from ...models import Delivery, Destination, Session, SlackPost
from ...outbound import SendResult
from ...services import find_session, snapshot_of
from ..payloads import language_of
from . import blocks, web_api
from .session_message import SlackMessage, message_for
from .transport import REPLY, UPDATE, queue_update

# Unfurling would have Slack fetch the link.
_AS_IT_IS = {"mrkdwn": False, "parse": "none", "unfurl_links": False, "unfurl_media": False}


def send(delivery: Delivery) -> SendResult:
    payload = json.loads(delivery.payload)
    try:
        if delivery.event_type == UPDATE:
            _update(SlackPost.objects.get(pk=payload["post"]))
        elif delivery.event_type == REPLY:
            _reply(SlackPost.objects.get(pk=payload["post"]), payload)
        elif delivery.session:
            _post(delivery.destination, delivery.session, payload.get("why", ""))
        else:
            web_api.call(
                "chat_postMessage", channel=_channel_of(delivery.destination), text=payload["text"], **_AS_IT_IS
            )
    except web_api.Failed as failed:
        return failed.outcome
    return SendResult("delivered", "Accepted by Slack")


def _channel_of(destination: Destination) -> str:
    if destination.user:
        return str(web_api.call("users_lookupByEmail", email=destination.user.email)["user"]["id"])
    return str(destination.address.removeprefix("slack:"))


def _post(destination: Destination, session: Session, why: str) -> None:
    channel, message = _channel_of(destination), _render(session, why)
    text = blocks.escaped(message.text)
    sent = web_api.call("chat_postMessage", channel=channel, text=text, blocks=message.blocks, **_AS_IT_IS)
    post = SlackPost(session=session, destination=destination, channel=sent["channel"], ts=sent["ts"], why=why)
    _record(post, message)


def _update(post: SlackPost) -> None:
    message = _render(post.session, post.why)
    text = blocks.escaped(message.text)
    web_api.call("chat_update", channel=post.channel, ts=post.ts, text=text, blocks=message.blocks, parse="none")
    _record(post, message)


def _render(session: Session, why: str) -> SlackMessage:
    with language_of(session):
        return message_for(snapshot_of(session), why)


@transaction.atomic
def _record(post: SlackPost, message: SlackMessage) -> None:
    """The session may have changed while Slack was being called. Under its lock, no change can slip between."""
    is_stale = find_session(post.session_id, lock=True).revision != post.session.revision
    post.round = message.round
    post.save()
    if is_stale:
        queue_update(post)


def _reply(post: SlackPost, payload: dict[str, Any]) -> None:
    message = {"channel": post.channel, "text": blocks.escaped(payload["text"])}
    if payload["in_thread"]:
        message["thread_ts"] = post.ts
    if payload["only_for"]:
        web_api.call("chat_postEphemeral", user=payload["only_for"], **message, parse="none")
    else:
        web_api.call("chat_postMessage", **message, **_AS_IT_IS)
