"""Words that could point at a place in the list: "2", "b", "the second", "the last two"."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from ..language import Word, said
from ..language.words import replies as english
from .mentions import Mention
from .name_index import Names

_ORDINAL = re.compile(r"([0-9]{1,3})(?:st|nd|rd|th)")
_LETTERED = re.compile(r"[^\W\d]|\w+ [A-HJ-Z]")
_NUMBER = re.compile(r"[0-9]{1,3}")


def is_ordinal(word: Word) -> bool:
    return word.text in english.PLACES or bool(_ORDINAL.fullmatch(word.key))


def find_positions(names: Names, words: list[Word], named: list[Mention]) -> Iterator[Mention]:
    """Whatever no name has claimed. Whether it is meant as a position is judged later, from its context."""
    ids = [choice.id for choice in names.question.choices]
    # Where letters are labels, as with C or Plan B, another letter is another language and not a place.
    labels = {choice.label for choice in names.question.choices} - {"I"}  # A label "I" is a Roman numeral.
    lettered = any(_LETTERED.fullmatch(label) for label in labels)
    taken = {at for mention in named if mention.kind == "name" for at in range(mention.start, mention.end)}
    for at, word in enumerate(words):
        if at in taken or not (len(word.text) == 1 or word.key[0].isdigit() or word.text in english.PLACES):
            continue
        cued = (at > 0 and words[at - 1].text in english.OPTION_NOUNS) or word.gap.endswith("#")
        places: list[int] = []
        end = at + 1
        if _NUMBER.fullmatch(word.key):
            places = [int(word.key)] if cued or not names.has_numbers else []
        elif len(word.text) == 1:
            places = [ascii_lowercase.find(word.text) + 1] if cued or not lettered else []
        elif is_ordinal(word):
            places, end = _ordinal_places(words, at, len(ids))
            taken.update(range(at, end))
        if places and all(1 <= place <= len(ids) for place in places):
            yield from (Mention(at, end, [ids[place - 1]], "position") for place in places)


def _ordinal_places(words: list[Word], at: int, count: int) -> tuple[list[int], int]:
    word = words[at]
    following = [later for later in words[at + 1 : at + 4] if later.clause == word.clause]
    number = _ORDINAL.fullmatch(word.key)
    place = int(number[1]) if number else english.FROM_THE_START.get(word.text, 0)
    end = at + 1
    if backwards := english.COUNTED_BACKWARDS.match(said(following)):
        place, end = count + 1 - place, end + len(backwards[0].split())
    elif word.text in english.FROM_THE_END:
        place = count + 1 - english.FROM_THE_END[word.text]
    elif word.text == "middle" and count % 2:
        place = (count + 1) // 2
    if word.text in {"former", "latter"} and count != 2:
        return [], end
    noun = words[end] if end < len(words) and words[end].clause == word.clause else None
    if noun and (noun.text == "one" or noun.text in english.OPTION_NOUNS):
        return [place], end + 1
    if noun and re.fullmatch("[2-9]", noun.key) and place in {1, count}:
        size = int(noun.key)
        return list(range(1, size + 1) if place == 1 else range(count - size + 1, count + 1)), end + 1
    return [place], end
