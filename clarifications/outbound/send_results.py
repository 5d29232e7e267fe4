"""How one attempt ended. The words are our own: an error's text may quote an address, a token or the message."""

from dataclasses import dataclass
from http.client import responses
from typing import Literal

TIMEOUT_SECONDS = 15.0


@dataclass(frozen=True)
class SendResult:
    result: Literal["delivered", "retry", "refused", "gone", "skipped"]
    """Only "retry" is tried again. "gone" also pauses the destination."""
    detail: str
    wait_seconds: float = 0
    """How long the other side asked to be left alone."""


PRIVATE = SendResult("refused", "Refused: the address is on a private network")
UNREADABLE = SendResult("retry", "The address cannot be decrypted: the server's secret key has changed")
TIMED_OUT = SendResult("retry", f"No response within {TIMEOUT_SECONDS:g} seconds")


def http_status(code: int) -> str:
    return f"HTTP {code} {responses.get(code, '')}".strip()
