"""Replies that are not answers."""

import re

from .text import normalise


def is_counter_question(text: str) -> bool:
    return bool(re.match(r"(what|whats|why|how|which|can you explain)\b", normalise(text)))


def is_dont_know(text: str) -> bool:
    return bool(re.search(r"\b(dont know|not sure|no idea|dunno)\b", normalise(text)))
