"""Calls to Slack's Web API."""

import logging
import re
from functools import cache
from http import HTTPStatus
from typing import Any

from django import db
from django.conf import settings
from django.contrib.auth.models import User
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from accounts.directory import people_at

from ...outbound import TIMEOUT_SECONDS, SendResult, http_status
from ...services import Actor

_PASSING = {"internal_error", "fatal_error", "service_unavailable", "request_timeout", "ratelimited"}
_ADVICE = {
    "channel_not_found": "check the channel, and invite the app if it is private",
    "not_in_channel": "invite the app to the channel",
    "users_not_found": "nobody in the workspace has your account's email address",
    "invalid_auth": "check ASKBACK_SLACK_BOT_TOKEN",
    "missing_scope": "reinstall the app from the manifest",
}

# At lower levels the libraries log whole payloads, with their links and answers.
logger = logging.getLogger("askback.slack")
logger.setLevel(logging.WARNING)


class Failed(Exception):
    def __init__(self, outcome: SendResult) -> None:
        super().__init__(outcome.detail)
        self.outcome = outcome


def client() -> WebClient:
    """It never waits to try again, since the job queue does that without holding a thread."""
    url, seconds = settings.SLACK_API_URL, int(TIMEOUT_SECONDS)
    return WebClient(settings.SLACK_BOT_TOKEN, url, timeout=seconds, retry_handlers=[], logger=logger)


def call(method: str, **arguments: Any) -> Any:
    """`method` as `WebClient` names it. Raises `Failed`."""
    db.connection.close()
    try:
        return getattr(client(), method)(**arguments)
    except SlackApiError as error:
        raise Failed(_judge(error.response)) from None
    except OSError as error:
        raise Failed(SendResult("retry", f"Could not reach Slack ({type(error).__name__})")) from None


def actor_for(member_id: str) -> Actor:
    """A member of this workspace is the one active user with their address. Anyone else only holds the link."""
    member = call("users_info", user=member_id)["user"]
    is_ours = member.get("team_id") == _workspace(settings.SLACK_BOT_TOKEN)
    is_person = not any(member.get(flag) for flag in ("deleted", "is_bot", "is_stranger"))
    address = member.get("profile", {}).get("email") if member.get("is_email_confirmed", True) else None
    people: list[User] = people_at(address) if address and is_ours and is_person else []
    if len(people) == 1:
        return Actor("respondent", "slack", people[0].get_username(), people[0])
    return Actor("respondent", "slack", f"slack:{member_id}")


@cache
def _workspace(token: str) -> str:
    return str(call("auth_test")["team_id"])


def _judge(response: Any) -> SendResult:
    if (status := response.status_code) != HTTPStatus.OK:
        wait = next((value for name, value in response.headers.items() if name.lower() == "retry-after"), "")
        return SendResult("retry", http_status(status), float(wait) if wait.isdecimal() else 0)
    code = re.sub(r"\W", "", str(response.get("error")))[:60]
    advice = f": {_ADVICE[code]}" if code in _ADVICE else ""
    return SendResult("retry" if code in _PASSING else "refused", f"Slack said {code}{advice}")
