"""The tools for reading English that the resolver, the dialogue, playbooks and the safety check share."""

from .dates import Dated, find_dates
from .quantities import Quantity, find_quantities, in_figures, read_quantity
from .stems import singular, stem
from .text import (
    Clause,
    Token,
    Word,
    fold,
    normalise,
    read_clauses,
    read_tokens,
    read_words,
    split_clauses,
    split_sentences,
)
from .typos import near_words, respell
from .units import Unit, convert, unit_named

__all__ = [
    "Clause",
    "Dated",
    "Quantity",
    "Token",
    "Unit",
    "Word",
    "convert",
    "find_dates",
    "find_quantities",
    "fold",
    "in_figures",
    "near_words",
    "normalise",
    "read_clauses",
    "read_quantity",
    "read_tokens",
    "read_words",
    "respell",
    "singular",
    "split_clauses",
    "split_sentences",
    "stem",
    "unit_named",
]
