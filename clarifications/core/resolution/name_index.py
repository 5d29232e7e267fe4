"""An index of what a question's choices are called."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile

from ..language import Word, fold, is_content, is_letter, keys_of, near_words, read_words, stem
from ..language.words import leftovers
from ..language.words import replies as english
from ..questions import Question

_LONGEST_NAME = 60  # In words. A longer label is matched by its opening, which keeps the search linear.
_AMOUNT = re.compile(r"-?[\d.,]*\d(?: ?(?:[-–]|to) ?[\d.,]+)?")


@dataclass(slots=True)
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    ids: list[str] = field(default_factory=list)
    rank: int = 0


class Names:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.has_numbers = has_numbers(question)
        self._root = _Node()
        self.owners: dict[str, set[str]] = defaultdict(set)  # For each word of a label or alias, who has it.
        self.label_words: set[str] = set()
        self.words_of: dict[str, set[str]] = defaultdict(set)
        for choice in question.choices:
            for name in (choice.label, *choice.aliases):
                words = read_words(name)[:_LONGEST_NAME]
                self._add_name([word.key for word in words], choice.id, rank=3)
                self._add_fragments(words, choice.id)
            self._add_name([word.key for word in read_words(choice.id)], choice.id, rank=2)

    def openings(self, keys: list[str]) -> list[int]:
        """The places at which a name could begin."""
        return [at for at, key in enumerate(keys) if key in self._root.following]

    def longest_at(self, keys: list[str], start: int) -> tuple[int, list[str]]:
        """Where the longest name that begins at `start` ends, and whose it is."""
        node = self._root
        found: tuple[int, list[str]] = start, []
        for at in range(start, len(keys)):
            if (following := node.following.get(keys[at])) is None:
                break
            node = following
            if node.ids:
                found = at + 1, node.ids
        return found

    def knows(self, key: str) -> bool:
        return key in self.label_words or key in self.owners or key in self._root.following

    def is_telling(self, key: str) -> bool:
        """Whether the word belongs to some choices and not to all."""
        return 0 < len(self.owners.get(key, ())) < len(self.question.choices)

    def is_counted(self, noun: Word, *, strictly: bool = False) -> bool:
        """Whether a number before this word counts what the question does: "2 beds" for "How many bedrooms?"."""
        if (
            is_content(noun)
            and len(noun.key) > 2
            and any(key.startswith(noun.key) or key.endswith(noun.key) for key in self.topic)
        ):
            return True
        return not strictly and noun.key in leftovers.HEADS and (not self.topic or bool(self.topic & leftovers.HEADS))

    def respelt(self, key: str) -> str:
        """The word of a name that this is a typo, a clipped form or another form of, if there is just one."""
        if len(key) < 3 or not key.isalpha() or self.knows(key) or key in self.topic:
            return key
        rivals = self._by_initial.get(key[0], [])
        meant = near_words(key, rivals, loosely=True) if rivals else []
        meant += [word for word in rivals if _is_another_form(key, word)]
        owners = {frozenset(self.owners.get(word) or self._root.following[word].ids) for word in meant}
        return meant[0] if len(owners) == 1 else key

    @cached_property
    def topic(self) -> set[str]:
        """The words of the question itself."""
        return set(keys_of(self.question.question))

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        buckets = defaultdict(list)
        for key in sorted({*self.owners, *(key for key, node in self._root.following.items() if node.ids)}):
            if key.isalpha() and key not in english.FUNCTION_WORDS:
                buckets[key[0]].append(key)
        return buckets

    def _add_name(self, keys: list[str], choice_id: str, rank: int) -> None:
        """Labels and aliases outrank IDs, which outrank parts of labels."""
        node = self._root
        for key in keys:
            node = node.following.setdefault(key, _Node())
        if rank > node.rank:
            node.ids, node.rank = [], rank
        if rank == node.rank and choice_id not in node.ids:
            node.ids.append(choice_id)

    def _add_fragments(self, words: list[Word], choice_id: str) -> None:
        self.label_words.update(word.key for word in words)
        # "delete" must not point at "Do not delete".
        answers_no = len(words) > 1 and words[0].text == "no" and words[1].gap != " "
        affirmed = list(takewhile(lambda word: word.text not in english.NEGATORS, words[answers_no:]))
        self.words_of[choice_id].update(word.text for word in affirmed)
        for word in affirmed:
            if is_letter(word):
                # The letter of "Vitamin A" names it. Those of "A magnet", "2x + c" and "Both A and B" do not.
                is_telling = len(words) == 2 and word is words[1] and word.gap == " "
            else:
                is_telling = is_content(word) or word.text in english.TELLING_IN_A_LABEL
            if is_telling:
                self.owners[word.key].add(choice_id)
        for first, second in pairwise(affirmed):
            if second.gap == "-" and not is_content(first) and not is_content(second):  # "one-way"
                self._add_name([first.key, second.key], choice_id, rank=1)
            if is_content(first) and not (first.text + second.text).isdigit():
                self.owners[first.text + second.key].add(choice_id)


def has_numbers(question: Question) -> bool:
    """Whether some label is a bare number or range, so that a number in a reply is an amount and not a position."""
    return any(_AMOUNT.fullmatch(fold(choice.label)) for choice in question.choices)


def is_sure_slip(typed: str, word: str) -> bool:
    """A wrong letter or a short clipping can make another name: Iceland and Ireland, Niger and Nigeria."""
    if word.startswith(typed) or typed.startswith(word):
        shorter, added = min(len(typed), len(word)), abs(len(typed) - len(word))
        return (shorter >= 6 and added <= min(3, shorter - 4)) or typed == word + word[-1]
    return bool(near_words(typed, [word])) or set(typed) == set(word) or min(len(typed), len(word)) >= 9


def _is_another_form(typed: str, word: str) -> bool:
    is_clipped = word.startswith(typed) and not word.endswith("ing")
    return (
        is_clipped
        or (typed.startswith(word) and len(word) >= 7)
        or (typed.endswith("ed") and stem(typed) == stem(word))
    )
