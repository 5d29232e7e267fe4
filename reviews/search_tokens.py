"""The numbers under which the search index files a session: for pieces of its text, its filters and its day.

The databases' own trigrams would not do. They find nothing shorter than three characters, PostgreSQL's need an
extension, and in the C locale they pass over every script but Latin.
"""

from collections.abc import Iterator
from itertools import pairwise
from zlib import crc32

from .models import COHORT_FIELDS, SessionFacts

HASHES = 2**20
"""Two things may share a token below this. That only costs time, since whatever the index finds is checked."""
DAY_BLOCKS = (512, 64, 8, 1)
PIECES_OF_A_TERM = 8
ID_DIGITS = 8


def text_tokens(text: str) -> set[int]:
    """For every run of one to three characters in a word, and for every joint of two words in a line."""
    runs = {word[at : at + size] for word in set(text.split()) for at in range(len(word)) for size in (1, 2, 3)}
    return set(map(_hashed, runs.union(*map(_joints, text.split("\n")))))


def term_tokens(term: str) -> list[int]:
    """For its longest pieces, spread along it. Any text that holds the term has them all."""
    runs = [word[at : at + 3] for word in term.split() for at in range(max(1, len(word) - 2))]
    joints = [joint for joint in _joints(term) if len(joint) == 5]  # A shorter one may have lost the end of a word.
    step = -(-len(runs) // PIECES_OF_A_TERM)
    return [_hashed(piece) for piece in dict.fromkeys([*runs[::step], *joints[:PIECES_OF_A_TERM]])]


def tokens_of(facts: SessionFacts, text: str) -> set[int]:
    return {*text_tokens(text), *filter_tokens(facts), id_token(facts.session_id.hex), *day_tokens(facts.day)}


def filter_tokens(facts: SessionFacts) -> list[int]:
    return [filter_token(name, facts.serializable_value(name)) for name in (*COHORT_FIELDS, "review")]


def filter_token(name: str, value: object) -> int:
    return _hashed(f"{name}={value}")


def id_token(digits: str) -> int:
    return filter_token("id", digits[:ID_DIGITS])


def day_tokens(day: int) -> list[int]:
    return [_block_token(day, size) for size in DAY_BLOCKS]


def period_tokens(days: range) -> Iterator[int]:
    """The fewest blocks that make up these days. A session has one of them only if it began then."""
    day = days.start
    while day < days.stop:
        size = next(size for size in DAY_BLOCKS if day % size == 0 and day + size <= days.stop)
        yield _block_token(day, size)
        day += size


def _joints(line: str) -> list[str]:
    return [f"{first[-2:]} {second[:2]}" for first, second in pairwise(line.split())]


def _hashed(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass")) % HASHES


def _block_token(day: int, size: int) -> int:
    return HASHES * (1 + DAY_BLOCKS.index(size)) + day // size
