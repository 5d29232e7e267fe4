"""What people do in Slack, from arrival to answer. A job takes each input up, so Slack never waits for it."""

import json
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django_tasks import task

from ...core.dialogue import Message
from ...core.faults import Invalid
from ...models import Session, SlackInput, SlackPost, Status, shows_questions
from ...services import (
    Actor,
    AlreadyResponded,
    Forbidden,
    NotOpen,
    find_session,
    send_message,
    snapshot_of,
    submit_answers,
    up_to_date,
)
from ..payloads import language_of
from . import web_api
from .session_message import message_for, standing
from .transport import queue_reply

PATIENCE = timedelta(minutes=10)
"""For Slack to say who someone is. After that they are asked to try again."""
REPLY_TIME = timedelta(minutes=1)
RETRY_SECONDS = 5


class InputRefused(Exception):
    """An input cannot be used. The message is shown only to the person who sent it."""


@transaction.atomic
def receive(key: str, post: SlackPost, member: str, round: int, content: str, *, is_reply: bool = False) -> None:
    fields = {"post": post, "member": member, "round": round, "content": content, "is_reply": is_reply}
    given, is_new = SlackInput.objects.get_or_create(key=key, defaults=fields)
    if is_new:
        _schedule(given)


@task
def take_up(key: str) -> None:
    given = SlackInput.objects.filter(key=key, is_done=False).select_related("post__session__agent").first()
    if given is None:
        return
    if given.is_reply and _is_behind_another(given):
        _schedule(given, seconds=0.5)
        return
    with language_of(given.post.session):
        try:
            actor = web_api.actor_for(given.member)
        except web_api.Failed as failed:
            if failed.outcome.result == "retry" and timezone.now() - given.created_at < PATIENCE:
                _schedule(given, seconds=failed.outcome.wait_seconds or RETRY_SECONDS)
                return
            web_api.logger.warning("Could not look up a Slack user: %s", failed)
            _tell(given, _("Slack did not say who you are, so nothing was sent. Try again, or use the page."))
        else:
            _act(given, actor)
    SlackInput.objects.filter(key=key).update(is_done=True, content="")


def require_answerable(session: Session, round: int, actor: Actor | None = None) -> None:
    """Refuse early if the questions have changed or are not for this person. The services check again."""
    if session.status != Status.OPEN:
        raise InputRefused(_too_late(session))
    if round != session.round or not shows_questions(session.agent_id):
        raise InputRefused(_("Nothing was sent: these questions have changed. See the message, or use the page."))
    if actor and session.needs_sign_in and actor.user is None:
        raise InputRefused(_("Only an assignee can answer, and no Askback account has your Slack email address."))
    if actor and actor.user and not session.admits(actor.user):
        raise InputRefused(_("These questions are for someone else."))


def _act(given: SlackInput, actor: Actor) -> None:
    session = up_to_date(given.post.session)
    try:
        (_say if given.is_reply else _submit)(given, session, actor)
    except (InputRefused, Forbidden, AlreadyResponded, Invalid) as refusal:
        _tell(given, str(refusal))
    except NotOpen:
        _tell(given, _too_late(find_session(session.pk)))


@transaction.atomic
def _submit(given: SlackInput, session: Session, actor: Actor) -> None:
    locked = find_session(session.pk, lock=True)
    if _claim(given):
        require_answerable(locked, given.round, actor)
        if not submit_answers(session=locked, body=json.loads(given.content), actor=actor).session.is_final:
            _tell(given, _("Your response is recorded."))


def _say(given: SlackInput, session: Session, actor: Actor) -> None:
    """Pass on a reply at most once: if a retry repeated it, a "yes" could answer the next question too."""
    require_answerable(find_session(session.pk), given.round, actor)
    message = Message.parse({"text": given.content})
    if _claim(given) and (exchange := send_message(session=session, message=message, actor=actor)):
        after, reply = exchange.snapshot, exchange.reply
        if after.session.round != given.round and not message_for(after).round:
            reply = _("There are more questions on the page.")
        queue_reply(given.post, reply)


def _claim(given: SlackInput) -> bool:
    return bool(SlackInput.objects.filter(pk=given.pk).exclude(content="").update(content=""))


def _is_behind_another(given: SlackInput) -> bool:
    waiting = given.post.inputs.filter(is_reply=True, is_done=False)
    return waiting.filter(created_at__lt=given.created_at, created_at__gt=timezone.now() - REPLY_TIME).exists()


def _too_late(session: Session) -> str:
    return f"{_('That came too late, so it was not used.')} {standing(snapshot_of(session))}"


@transaction.atomic
def _tell(given: SlackInput, text: str) -> None:
    queue_reply(given.post, text, only_for=given.member, in_thread=given.is_reply)


def _schedule(given: SlackInput, seconds: float = 0) -> None:
    """A reply may wait for a language model, and a tap should not queue behind it."""
    queue = "model" if given.is_reply else "default"
    take_up.using(queue_name=queue, run_after=timezone.now() + timedelta(seconds=seconds)).enqueue(given.key)
