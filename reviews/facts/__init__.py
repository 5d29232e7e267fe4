"""Keeping the fact rows true. A change only leaves a note in the backlog; readers and the worker clear it."""

from .counts import OF_ALL_QUESTIONS, TRENDS, name_key
from .derivation import seconds_to_answer
from .keys import LARGEST_KEY, NO_TOPIC, choice_keys, cohort_of, day_of, gist, is_positional, key_of, midnight, topic_of
from .sightings import DETAILS_COMPLETED, TROUBLE
from .upkeep import catch_up, catch_up_for_page, catch_up_for_totals, clear_backlog_if_due, mark_changed, rebuild

__all__ = [
    "DETAILS_COMPLETED",
    "LARGEST_KEY",
    "NO_TOPIC",
    "OF_ALL_QUESTIONS",
    "TRENDS",
    "TROUBLE",
    "catch_up",
    "catch_up_for_page",
    "catch_up_for_totals",
    "choice_keys",
    "clear_backlog_if_due",
    "cohort_of",
    "day_of",
    "gist",
    "is_positional",
    "key_of",
    "mark_changed",
    "midnight",
    "name_key",
    "rebuild",
    "seconds_to_answer",
    "topic_of",
]
