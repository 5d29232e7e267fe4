"""Turns a free-text reply into a structured answer, or says why not. It changes no state."""

from ..language import normalise, split_clauses, split_sentences
from .chain import read_format, read_yes_no, resolve
from .intents import is_counter_question, is_dont_know
from .reask import ask_again, ask_for_details, list_options
from .resolutions import Reason, Resolution, failure, from_answer, from_picks, propose
from .strategy_input import named_choices

__all__ = [
    "Reason",
    "Resolution",
    "ask_again",
    "ask_for_details",
    "failure",
    "from_answer",
    "from_picks",
    "is_counter_question",
    "is_dont_know",
    "list_options",
    "named_choices",
    "normalise",
    "propose",
    "read_format",
    "read_yes_no",
    "resolve",
    "split_clauses",
    "split_sentences",
]
