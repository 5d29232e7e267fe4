"""Holding a request open until something changes, without a thread or a database connection for it."""

from .bodies import is_upload, most_bytes
from .gateway import Gateway
from .relay import Relay, relay_to
from .waiters import hub, waiter_of

__all__ = ["Gateway", "Relay", "hub", "is_upload", "most_bytes", "relay_to", "waiter_of"]
