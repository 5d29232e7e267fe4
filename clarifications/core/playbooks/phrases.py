"""The small language of examples and detection phrases: `words (one|other) [optional] {slot}`.

It has no repetition, so unlike a regular expression no phrase that an admin writes can take long to match.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from .sentences import Sentence, meanings
from .slots import Reader

_PIECE = re.compile(r"\((?P<one>[^][()]*)\)|\[(?P<optional>[^][()]*)\]|(?P<slot>\{\w+\})|(?P<words>[^][(){}|]+)")
_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class PhraseStep:
    """One place in a phrase, and the wordings and slots that can fill it."""

    wordings: tuple[tuple[str, ...], ...]
    slots: tuple[str, ...] = ()
    optional: bool = False


Phrase = tuple[PhraseStep, ...]


@dataclass(frozen=True, slots=True)
class PhraseMatch:
    """Where a phrase matched, by token, and the value in its slot."""

    span: range
    value_span: range = range(0)
    value: str = ""


@lru_cache(maxsize=20_000)
def parse_phrase(text: str) -> Phrase:
    """Raises ValueError, with words for the admin."""
    steps: list[PhraseStep] = []
    position = 0
    while position < len(text):
        piece = _PIECE.match(text, position)
        if not piece or not piece.lastgroup:
            raise ValueError(f'the "{text[position]}" at character {position + 1} is unpaired, nested or misplaced')
        if piece.lastgroup == "words":
            steps += [PhraseStep(((meaning,),)) for meaning in meanings(piece[0])]
        else:
            steps.append(_group(piece[piece.lastgroup], optional=piece.lastgroup == "optional"))
        position = piece.end()
    if all(step.optional for step in steps):
        raise ValueError("it needs at least one word that carries meaning")
    return tuple(steps)


def _group(body: str, *, optional: bool) -> PhraseStep:
    options = [option.strip() for option in body.split("|")]
    slots = tuple(slot[1] for option in options if (slot := _SLOT.fullmatch(option)))
    worded = [option for option in options if not _SLOT.fullmatch(option)]
    if any("{" in option or "}" in option for option in worded):
        raise ValueError("a {slot} inside brackets must be a whole alternative")
    wordings = dict.fromkeys(meanings(option) for option in worded)
    return PhraseStep(tuple(filter(None, wordings)), slots, optional or () in wordings)


def is_pattern(text: str) -> bool:
    return any(piece.lastgroup != "words" for piece in _PIECE.finditer(text))


def spelt_out(text: str) -> str:
    """One sentence that a phrase stands for: "(book|reserve) a [big] room" gives "book a room"."""
    words = (piece["words"] or (piece["one"] or "").split("|")[0] for piece in _PIECE.finditer(text))
    return " ".join(" ".join(words).replace("{", "").replace("}", "").split())


def find(phrase: Phrase, sentence: Sentence, readers: Mapping[str, Reader]) -> Iterator[PhraseMatch]:
    """Every way in which the phrase matches."""
    words = tuple(token.meaning or token.text.lower() * (token.kind == "literal") for token in sentence.tokens)
    present = set(words)
    if not all(step.optional or step.slots or any(w[0] in present for w in step.wordings) for step in phrase):
        return
    for start in range(len(words)):
        states = [PhraseMatch(range(start, start))]
        for step in phrase:
            after = (new for state in states for new in _advance(state, step, sentence, words, readers))
            if not (states := list(dict.fromkeys(after))):
                break
        yield from states


def _advance(
    state: PhraseMatch, step: PhraseStep, sentence: Sentence, words: tuple[str, ...], readers: Mapping[str, Reader]
) -> Iterator[PhraseMatch]:
    start, at = state.span.start, state.span.stop
    if step.optional:
        yield state
    for wording in step.wordings:
        if words[at : at + len(wording)] == wording:
            yield PhraseMatch(range(start, at + len(wording)), state.value_span, state.value)
    for slot in step.slots:
        if at < len(words) and (captured := readers[slot](sentence, at)):
            end, value = captured
            yield PhraseMatch(range(start, end), range(at, end), value)
