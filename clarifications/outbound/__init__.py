"""Reaching other machines safely, without Django, so that a small child process can do it too."""

from .addresses import is_plainly_private
from .send_results import PRIVATE, TIMED_OUT, TIMEOUT_SECONDS, UNREADABLE, SendResult, http_status

__all__ = [
    "PRIVATE",
    "TIMED_OUT",
    "TIMEOUT_SECONDS",
    "UNREADABLE",
    "SendResult",
    "addresses",
    "chat_services",
    "http_status",
    "is_plainly_private",
]
