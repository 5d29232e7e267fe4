"""Keeping the fact rows true. A change only leaves a note in the backlog; readers and the worker clear it."""

from .derivation import seconds_to_answer
from .keys import LARGEST_KEY, NO_TOPIC, choice_keys, gist, is_positional, key_of, topic_of
from .sightings import DETAILS_COMPLETED, TROUBLE
from .upkeep import catch_up, catch_up_for_page, clear_backlog_if_long, mark_changed, rebuild

__all__ = [
    "DETAILS_COMPLETED",
    "LARGEST_KEY",
    "NO_TOPIC",
    "TROUBLE",
    "catch_up",
    "catch_up_for_page",
    "choice_keys",
    "clear_backlog_if_long",
    "gist",
    "is_positional",
    "key_of",
    "mark_changed",
    "rebuild",
    "seconds_to_answer",
    "topic_of",
]
