import json
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

SCOPES = ["chat:write", "users:read", "users:read.email", "channels:history", "groups:history", "im:history"]
EVENTS = ["message.channels", "message.groups", "message.im"]


class Command(BaseCommand):
    help = "Print the manifest from which to create Askback's Slack app."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--socket-mode", action="store_true", help="For a server that Slack cannot reach.")

    def handle(self, *, socket_mode: bool, **options: Any) -> None:
        url = {} if socket_mode else {"request_url": f"{settings.BASE_URL}/slack/events"}
        manifest = {
            "display_information": {"name": "Askback", "description": "Answer your agents' questions."},
            "features": {
                "bot_user": {"display_name": "Askback"},
                "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
            },
            "oauth_config": {"scopes": {"bot": SCOPES}},
            "settings": {
                "event_subscriptions": {**url, "bot_events": EVENTS},
                "interactivity": {**url, "is_enabled": True},
                "socket_mode_enabled": socket_mode,
            },
        }
        self.stdout.write(json.dumps(manifest, indent=2))
