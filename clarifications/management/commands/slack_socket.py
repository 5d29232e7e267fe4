from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from ...channels.slack.transport import NOT_SET_UP, is_set_up


class Command(BaseCommand):
    help = "Receive from Slack over Socket Mode. Run it beside `serve`."
    requires_system_checks = ["askback"]

    def handle(self, **options: Any) -> None:
        if not is_set_up():
            raise CommandError(f"{NOT_SET_UP}.")
        if not settings.SLACK_APP_TOKEN:
            raise CommandError("Socket Mode needs ASKBACK_SLACK_APP_TOKEN.")
        from slack_bolt.adapter.socket_mode import SocketModeHandler
        from slack_sdk.errors import SlackApiError

        from ...channels.slack import app, web_api

        bolt = app.handler(settings.SLACK_SIGNING_SECRET).app
        try:
            SocketModeHandler(bolt, settings.SLACK_APP_TOKEN, web_client=web_api.client()).start()  # type: ignore[no-untyped-call]
        except SlackApiError as error:
            raise CommandError(f"Slack refused ASKBACK_SLACK_APP_TOKEN: {error.response['error']}") from None
