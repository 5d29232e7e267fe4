"""The shared lists of English words, one module to a topic. A few others stand beside the rule that uses them.

Patterns are matched against `normalise`d text: folded, without punctuation, with contractions spelt out ("don't" is
"do not") and with one space between words.
"""

import re

__all__ = [
    "approvals",
    "clock",
    "common",
    "leftovers",
    "measures",
    "messages",
    "other_languages",
    "replies",
    "requests",
    "safety",
    "secret_cues",
    "shell",
    "tasks",
    "word_set",
]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def phrase(*alternatives: str) -> re.Pattern[str]:
    """Any of these, as whole words."""
    return re.compile(rf"(?<!\S)(?:{'|'.join(alternatives)})(?!\S)")
