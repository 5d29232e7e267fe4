# mypy: allow-untyped-calls
"""The part of Apprise that is safe to hand to any user. The rest can run programs, use D-Bus and read files."""

import logging
import re
from typing import Any

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat
from apprise.conversion import text_to_markdown
from apprise.plugins import url_to_dict

from .send_results import TIMEOUT_SECONDS

SERVICES = {
    "Bark": ["bark", "barks"],
    "Discord": ["discord"],
    "Gotify": ["gotify", "gotifys"],
    "JSON": ["json", "jsons"],
    "Matrix": ["matrix", "matrixs"],
    "Mattermost": ["mmost", "mmosts"],
    "Microsoft Teams": ["workflow", "workflows"],
    "ntfy": ["ntfy", "ntfys"],
    "Pushbullet": ["pbul"],
    "Pushover": ["pover"],
    "Signal": ["signal", "signals"],
    "Slack": ["slack"],
    "Telegram": ["tgram", "telegram"],
}
# The URL options that are allowed: recipients, urgency, and those that the services put in their own addresses.
OPTIONS = {
    *("to", "from", "channel", "channels", "team", "thread", "topic", "group", "botname", "ping"),
    *("priority", "level", "sound", "silent", "tags", "xtags", "image"),
    *("mode", "auth", "token", "key", "sig", "sp", "sv", "api-version", "pa", "route"),
}
# Apprise takes these for plain text and so escapes nothing, yet they render Markdown.
_RENDER_MARKDOWN = {"Discord", "Mattermost"}
# Apprise would escape the link along with the text, so these get Markdown that is ready.
_TAKE_MARKDOWN = {"Microsoft Teams"}
# Discord's beta apps hand out their own hosts, and its reference shows a version.
_DISCORD = re.compile(r"^https://(?:\w+\.)?discord(?:app)?\.com/api(?:/v\d+)?/")
_MENTION = re.compile(r"(?<![^\W_])@")

logging.getLogger("apprise").propagate = False  # Apprise's log would quote tokens.


class UnusableAddress(ValueError):
    """Says why, for a person, without quoting the address."""


def load(address: str) -> NotifyBase:
    parts = url_to_dict(_DISCORD.sub("https://discord.com/api/", address))
    if parts is None:
        raise UnusableAddress("This is not an address that Apprise can read. Compare it with the examples.")
    if not any(parts["schema"] in schemes for schemes in SERVICES.values()):
        raise UnusableAddress(f"That service is not supported. Use one of: {', '.join(SERVICES)}.")
    if parts["schema"] == "discord":
        _read_discord_options(parts)
    if refused := sorted(parts["qsd"].keys() - OPTIONS):
        raise UnusableAddress(f"Remove the option “{refused[0][:40]}”, which is not supported.")
    asset = AppriseAsset(http_redirects=False, allow_templates=False, service_timeout=TIMEOUT_SECONDS)
    asset.app_id = asset.app_desc = "Askback"
    service = Apprise.instantiate(parts, asset=asset)
    if service is None:
        raise UnusableAddress("A token or another part of this address is missing or malformed.")
    return service


def _read_discord_options(parts: dict[str, Any]) -> None:
    """Discord's own options. Apprise has another name for one, and another meaning for the other."""
    parts["thread"] = parts["qsd"].pop("thread_id", parts.get("thread"))
    parts["qsd"].pop("wait", None)
    parts.pop("wait", None)


def name_of(service: NotifyBase) -> str:
    scheme = service.url().partition(":")[0]
    return next(name for name, schemes in SERVICES.items() if scheme in schemes)


def label_of(service: NotifyBase) -> str:
    return f"{name_of(service)}: {service.url(privacy=True).partition('?')[0].rstrip('/')}"


def message_for(service: NotifyBase, text: str, link: str) -> tuple[str, NotifyFormat]:
    """So that the service shows the text as it is, and it calls nobody. Apprise does the rest of the escaping."""
    name, text = name_of(service), _MENTION.sub("@\N{ZERO WIDTH SPACE}", text)
    if name in _TAKE_MARKDOWN:
        return f"{text_to_markdown(text)}\n\n[Open in Askback]({link})", NotifyFormat.MARKDOWN
    return f"{text_to_markdown(text) if name in _RENDER_MARKDOWN else text}\n{link}", NotifyFormat.TEXT
