"""How other parts hear of things without this app importing them."""

from django.dispatch import Signal

session_changed = Signal()
"""Sent with `change` inside the transaction, so what a receiver writes stands or falls with the events."""

demo_created = Signal()
"""Sent with `agent` and `user` when the demo's data folder is first filled."""
