"""How other parts hear of things without this app importing them."""

from django.dispatch import Signal

session_changed = Signal()
"""Sent with `change` inside the transaction, so what a receiver writes stands or falls with the events."""

chores_due = Signal()
"""Sent by the worker about once a second, for upkeep that no request triggers."""

demo_created = Signal()
"""Sent with `agent` and `user` when the demo's data folder is first filled."""
