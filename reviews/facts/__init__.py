"""Keeping the fact rows true. A change only leaves a note in the backlog; readers and the worker clear it."""

from .upkeep import catch_up, catch_up_for_page, mark_changed, rebuild

__all__ = ["catch_up", "catch_up_for_page", "mark_changed", "rebuild"]
