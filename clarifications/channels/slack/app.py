"""The Bolt app. Before it acknowledges, it only reads and writes the database."""

import html
import json
import re
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from slack_bolt import Ack, App
from slack_bolt.adapter.django import SlackRequestHandler
from slack_bolt.adapter.django.handler import DjangoListenerCompletionHandler
from slack_bolt.authorization import AuthorizeResult

from ...core.json_input import storable
from ...models import SlackPost
from ...services import snapshot_of, up_to_date
from ..payloads import language_of
from . import inputs, web_api
from .blocks import DoesNotFit, Entered
from .modal import CALLBACK, Modal
from .session_message import FORM, PAGE, TAP
from .transport import queue_reply

Payload = dict[str, Any]

# How Slack writes what a person typed as an address: <https://example.com> or <mailto:a@example.com|a@example.com>.
_LINK = re.compile(r"<(?![@!#])(?:[^<>|]*\|)?([^<>]*)>")


@cache
def handler(signing_secret: str) -> SlackRequestHandler:
    app = App(
        signing_secret=signing_secret,
        authorize=_authorize,
        logger=web_api.logger,
        process_before_response=True,  # Store the input before Slack is told that it arrived.
        ignoring_self_events_enabled=False,
    )
    app.listener_runner.listener_completion_handler = DjangoListenerCompletionHandler()
    app.action(re.compile(rf"^{TAP}-\d+$"))(tapped)
    app.action(FORM)(ack=_acknowledge, lazy=[open_form])
    app.action(PAGE)(_acknowledge)
    app.view(CALLBACK)(submitted)
    app.event("message")(replied)
    return SlackRequestHandler(app)


def tapped(ack: Ack, body: Payload, action: Payload) -> None:
    if post := _post_of(body):
        snapshot, round = snapshot_of(post.session), int(action["value"])
        question = next(each for each in snapshot.asked if snapshot.rounds[each.id] == round)
        choice = question.choices[int(action["action_id"].removeprefix(f"{TAP}-"))]
        submission = {"answers": [{"question_id": question.id, "selection": {"id": choice.id}}]}
        member = body["user"]["id"]
        inputs.receive(f"tap/{member}/{action['action_ts']}", post, member, round, json.dumps(submission))
    ack()


def open_form(body: Payload, action: Payload) -> None:
    """Open the modal, or say why this person cannot answer. It runs after the acknowledgement."""
    if not (post := _post_of(body)):
        return
    session, member, round = up_to_date(post.session), body["user"]["id"], int(action["value"])
    with language_of(session):
        try:
            inputs.require_answerable(session, round, web_api.actor_for(member) if session.needs_sign_in else None)
            view = Modal(snapshot_of(session)).view(json.dumps([post.pk, round]))
            web_api.call("views_open", trigger_id=body["trigger_id"], view=view)
        except inputs.InputRefused as refusal:
            queue_reply(post, str(refusal), only_for=member, in_thread=False)
        except (web_api.Failed, DoesNotFit) as failure:
            web_api.logger.warning("Could not open a form: %r", failure)
            queue_reply(post, _("The form did not open. Try again, or use the page."), only_for=member, in_thread=False)


def submitted(ack: Ack, body: Payload, view: Payload) -> None:
    post_id, round = json.loads(view["private_metadata"])
    first = next(block["block_id"] for block in view["blocks"] if block["type"] == "input")
    post, key = SlackPost.objects.filter(pk=post_id).select_related("session").first(), f"form/{view['id']}"
    if post is None:
        ack(response_action="errors", errors={first: _("These questions are no longer here.")})
    elif post.inputs.filter(key=key).exists():
        ack()
    else:
        modal, entered = Modal(snapshot_of(post.session)), Entered(view["state"]["values"])
        with language_of(post.session):
            try:
                inputs.require_answerable(post.session, round)
                errors = modal.errors(entered)
            except inputs.InputRefused as refusal:
                errors = {first: str(refusal)}
        if errors:
            ack(response_action="errors", errors=errors)
        else:
            inputs.receive(key, post, body["user"]["id"], round, json.dumps(modal.submission(entered)))
            ack()


def replied(body: Payload, event: Payload) -> None:
    """Only a person's reply under a message that shows its questions is kept. Under any other it may be a secret."""
    if event.get("bot_id") or event.get("subtype", "thread_broadcast") != "thread_broadcast":
        return
    post = SlackPost.objects.filter(channel=event["channel"], ts=event.get("thread_ts", "")).exclude(round=0).first()
    if post and (text := _as_typed(body)):
        key = f"reply/{event['channel']}/{event['ts']}"
        inputs.receive(key, post, event["user"], post.round, text, is_reply=True)


def _as_typed(body: Payload) -> str:
    """Nothing if it mentions someone else: "@bob approve?" is not said to Askback."""
    text = body["event"].get("text", "")
    for installation in body.get("authorizations", []):
        text = text.replace(f"<@{installation['user_id']}>", "")
    return "" if re.search(r"<[@!]", text) else storable(html.unescape(_LINK.sub(r"\1", text))).strip()


def _post_of(body: Payload) -> SlackPost | None:
    container = body["container"]
    posts = SlackPost.objects.filter(channel=container["channel_id"], ts=container["message_ts"])
    return posts.select_related("session__agent").first()


def _acknowledge(ack: Ack) -> None:
    ack()


def _authorize() -> AuthorizeResult:
    """Replaces Bolt's default, which would call Slack before the first acknowledgement."""
    return AuthorizeResult(enterprise_id=None, team_id=None, bot_token=settings.SLACK_BOT_TOKEN)
