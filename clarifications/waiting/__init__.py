"""Holding a request until its turn comes or something changes, without a thread or a database connection for it."""

from .bodies import is_upload, most_bytes
from .credentials import Credential
from .gateway import Gateway
from .relay import Relay, relay_to
from .shares import STRANGERS
from .waiters import hub, waiter_of

__all__ = ["STRANGERS", "Credential", "Gateway", "Relay", "hub", "is_upload", "most_bytes", "relay_to", "waiter_of"]
