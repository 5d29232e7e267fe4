"""Replies that are not answers: asking back, and not knowing."""

from ..language import Clause, keys_of, read_clauses, read_words, without_fillers
from ..language.words import replies as english

_LONGEST_QUESTION = 60  # In words. A longer text that opens with a question goes on to answer it.


def is_asking(clause: str, question_mark: bool) -> bool:
    """Whether a clause is a question. Without its mark it needs a question's word order: not "when it is ready"."""
    opening = without_fillers(clause)
    if english.INVERTED_OPENING.match(opening) or english.ASKS_MEANING.search(opening):
        return True
    return question_mark and bool(english.QUESTION_OPENING.match(opening))


def is_counter_question(text: str) -> bool:
    """Whether the text as a whole asks something back. "By March. Is that OK?" does not."""
    words = read_words(text)
    clauses = _that_matter(read_clauses(text, words))
    if not words:
        return "?" in text or "？" in text
    if not clauses or len(words) > _LONGEST_QUESTION:
        return False
    first = clauses[0]
    if english.COMMAND_OPENING.match(without_fillers(first.said)) and not english.ASKS_ABOUT_QUESTION.search(
        first.said
    ):
        return False
    asks_later = any(clause.question_mark and english.ASKS_MEANING.search(clause.said) for clause in clauses)
    return asks_later or is_asking(first.said, first.question_mark)


def is_dont_know(text: str) -> bool:
    """Whether the text says "I don't know" and no more. "Users don't know their password" says more."""
    clauses = _that_matter(read_clauses(text, read_words(text)))
    whole = " ".join(clause.said for clause in clauses)
    rest, doubts = english.DONT_KNOW.subn("", whole)
    return doubts > 0 and not set(keys_of(rest)) - english.SAID_WITH_DOUBT


def _that_matter(clauses: list[Clause]) -> list[Clause]:
    return [clause for clause in clauses if without_fillers(clause.said)]
