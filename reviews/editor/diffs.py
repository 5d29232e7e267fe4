"""The difference between two texts, by line and then by word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

CONTEXT_LINES = 4
# Comparing words takes quadratic time, so longer lines are marked as a whole.
LONGEST_REFINED_LINE = 2_000

Piece = tuple[str, bool]
"""Some text, and whether it is what changed within its line."""


@dataclass(frozen=True)
class Line:
    change: Literal["same", "removed", "added"]
    number: int
    pieces: list[Piece]


def hunks(before: str, after: str) -> list[list[Line]]:
    old, new = before.split("\n") if before else [], after.split("\n") if after else []
    groups = SequenceMatcher(None, old, new).get_grouped_opcodes(CONTEXT_LINES)
    return [[line for opcode in group for line in _lines(old, new, *opcode)] for group in groups]


def _lines(old: list[str], new: list[str], tag: str, i: int, i_end: int, j: int, j_end: int) -> Iterator[Line]:
    if tag == "equal":
        yield from (Line("same", n + 1, [(new[n], False)]) for n in range(j, j_end))
        return
    is_paired = i_end - i == j_end - j
    yield from (Line("removed", n + 1, _pieces(old[n], new[n - i + j] if is_paired else None)) for n in range(i, i_end))
    yield from (Line("added", n + 1, _pieces(new[n], old[n - j + i] if is_paired else None)) for n in range(j, j_end))


def _pieces(line: str, other: str | None) -> list[Piece]:
    if other is None or max(len(line), len(other)) > LONGEST_REFINED_LINE:
        return [(line, False)]
    words, others = (re.findall(r"\w+|\W", text) for text in (line, other))
    opcodes = SequenceMatcher(str.isspace, words, others).get_opcodes()
    return [("".join(words[start:end]), tag != "equal") for tag, start, end, _, _ in opcodes if end > start]
