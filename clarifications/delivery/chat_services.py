# mypy: allow-untyped-calls
"""The part of Apprise that is safe to hand to any user. The rest can run programs, use D-Bus and read files."""

import logging
import re

from apprise import Apprise, AppriseAsset, NotifyBase
from apprise.conversion import text_to_markdown
from apprise.plugins import url_to_dict

from .outcomes import TIMEOUT_SECONDS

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
# Those that say who hears of it and how loudly, and those in the addresses that the services hand out.
OPTIONS = {
    *("to", "from", "channel", "channels", "team", "thread", "topic", "group", "botname", "ping"),
    *("priority", "level", "sound", "silent", "tags", "xtags", "image"),
    *("mode", "auth", "token", "key", "sig", "sp", "sv", "api-version", "pa"),
}
# Apprise takes these for plain text and so escapes nothing, yet they render Markdown.
_RENDER_MARKDOWN = {"Discord", "Mattermost"}
_MENTION = re.compile(r"(?<![^\W_])@")

logging.getLogger("apprise").propagate = False  # It quotes the tokens that it cannot read.


class Unusable(ValueError):
    """Says why, for a person, without quoting the address."""


def load(address: str) -> NotifyBase:
    parts = url_to_dict(address)
    if parts is None:
        raise Unusable("This is not an address that Apprise can read. Compare it with the examples.")
    if not any(parts["schema"] in schemes for schemes in SERVICES.values()):
        raise Unusable(f"That service is not supported. Use one of: {', '.join(SERVICES)}.")
    if refused := sorted(parts["qsd"].keys() - OPTIONS):
        raise Unusable(f"Remove the option “{refused[0][:40]}”, which is not supported.")
    asset = AppriseAsset(http_redirects=False, allow_templates=False, service_timeout=TIMEOUT_SECONDS)
    asset.app_id = asset.app_desc = "Askback"
    service = Apprise.instantiate(parts, asset=asset)
    if service is None:
        raise Unusable("A token or another part of this address is missing or malformed.")
    return service


def name_of(service: NotifyBase) -> str:
    scheme = service.url().partition(":")[0]
    return next(name for name, schemes in SERVICES.items() if scheme in schemes)


def label_of(service: NotifyBase) -> str:
    return f"{name_of(service)}: {service.url(privacy=True).partition('?')[0].rstrip('/')}"


def as_text(text: str, service: NotifyBase) -> str:
    """So that the service shows it as it is, and it calls nobody. Apprise does the rest of the escaping."""
    text = _MENTION.sub("@\N{ZERO WIDTH SPACE}", text)
    return text_to_markdown(text) if name_of(service) in _RENDER_MARKDOWN else text
