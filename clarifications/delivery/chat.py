"""A notification to a chat or push service.

Apprise opens its own connections, reads whole responses and logs tokens. In a process of its own, every connection
can be checked, time and memory are bounded, and its log goes nowhere.
"""

import json
import os
import subprocess
import sys
from importlib.util import find_spec

from ..models.deliveries import Delivery
from .outcomes import TIMED_OUT, TIMEOUT_SECONDS, Outcome

NOT_INSTALLED = "Chat and push need Apprise on this server: install askback-server[notify]"
START_SECONDS = 15


def is_installed() -> bool:
    return find_spec("apprise") is not None


def send(delivery: Delivery, *, allow_private: bool) -> Outcome:
    if not is_installed():
        return Outcome("refused", NOT_INSTALLED)
    notice = json.loads(delivery.payload)
    order = {"address": delivery.destination.address, "text": notice["text"], "link": notice["link"]}
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.chat_process"],
            input=json.dumps(order | {"allow_private": allow_private}).encode(),
            env=_environment(),
            capture_output=True,
            timeout=START_SECONDS + TIMEOUT_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        return TIMED_OUT
    return Outcome(**json.loads(done.stdout))


def _environment() -> dict[str, str]:
    """None of the server's secrets, no proxy, and no passwords from ~/.netrc."""
    kept = {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "REQUESTS_CA_BUNDLE") if name in os.environ}
    return kept | {"PYTHONPATH": os.pathsep.join(sys.path), "NETRC": os.devnull}
