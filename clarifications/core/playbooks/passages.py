"""Where a request mentions something, and whether the words around it leave that mention standing."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..language import Word, read_words, stem
from ..language.words import common
from ..language.words import requests as english
from .schema import Playbook, PlaybookQuestion


@dataclass(frozen=True)
class RequestMention:
    """Some of the request's words, by position. It names a choice, or else is the answer as written."""

    span: range
    choice_id: str | None = None
    value: str | None = None


class Passage:
    """A request, as one playbook reads it."""

    def __init__(self, text: str, playbook: Playbook) -> None:
        self.text, self.playbook, self.words = text, playbook, read_words(text)

    def is_ordered(self, span: range) -> bool:
        """Whether the words are part of what is asked for, and not of a denial, a remark or the subject matter."""
        sentence = self.words[span.start].sentence
        rest = [word for at, word in enumerate(self.words) if at not in span]
        if (
            any(word.text in english.DOUBTS for word in rest)
            or self.text.count('"', 0, self.words[span.start].start) % 2
        ):
            return False
        before = [word for word in self.words[: span.start] if word.sentence == sentence]
        clause = [word.text for word in rest if word.clause == self.words[span.start].clause]
        return not (
            english.REMARKS.intersection(clause)
            or any(word.text in english.SUBJECT_MATTER for word in before)
            or any(self._opens_a_purpose(at) for at in range(span.start - len(before), span.start - 1))
        )

    def _opens_a_purpose(self, at: int) -> bool:
        """ "A call to plan the launch", but not "I want to plan" or "to the team"."""
        if (
            self.word_at(at) != "to"
            or self.word_at(at - 1) in english.COURTESIES
            or self.word_at(at + 1) in english.ARTICLES
        ):
            return False
        return at + 1 not in self._labelled and self.text[self.words[at + 1].start].islower()

    def is_whole(self, span: range, named: Sequence[RequestMention], nouns: set[str] | None = None) -> bool:
        """Whether it is no mere part of a name ("the team lead") or of a list ("French and Swahili")."""
        starts, stops = {m.span.start for m in named}, {m.span.stop for m in named}
        start, after = self._before_articles(span.start), span.stop
        if self.word_at(start - 1) == "and" and start - 1 not in stops:
            return False
        if after == len(self.words) or self.words[after].sentence != self.words[span.start].sentence:
            return True
        word = self.words[after]
        if word.text == "and":
            listed = after + 1 + (self.word_at(after + 1) in english.ARTICLES)
            return listed in starts or self.word_at(after + 2) in english.OBJECTS
        if "," in word.gap:
            return after in starts or word.text in common.FUNCTION_WORDS or self.text[word.start].islower()
        if word.gap != " " or word.key[0].isdigit():
            return False
        is_free = word.text in common.FUNCTION_WORDS or english.TIME.match(self.text, word.start)
        return bool(is_free) or any(stem(self.word_at(at)) in (nouns or ()) for at in (after, after + 1))

    def lead(self, span: range, named: Sequence[RequestMention]) -> str:
        """The word before a mention, or before the list that it is in."""
        start = self._before_articles(span.start)
        link = start - (self.word_at(start - 1) == "and")
        earlier = next((mention for mention in named if mention.span.stop == link), None)
        return self.lead(earlier.span, named) if earlier else self.word_at(start - 1)

    def _before_articles(self, at: int) -> int:
        return at - (self.word_at(at - 1) in english.ARTICLES)

    def word_at(self, at: int) -> str:
        return self.words[at].text if 0 <= at < len(self.words) else ""

    def span(self, start: int, end: int) -> range:
        inside = [at for at, word in enumerate(self.words) if word.end > start and word.start < end]
        return range(inside[0], inside[-1] + 1)

    @cached_property
    def _labelled(self) -> set[int]:
        return {m.span.start for question in self.playbook.questions for m in labels(question, self.words)}

    @cached_property
    def task_words(self) -> set[str]:
        return stems(self.playbook.title, *self.playbook.vocabulary) | set(common_stems(self.playbook))


def labels(question: PlaybookQuestion, words: Sequence[Word]) -> list[RequestMention]:
    """Where a choice's label or alias stands. One inside a longer one does not count."""
    keys = [word.key for word in words]
    found = [
        RequestMention(range(at, at + len(wording)), choice.id)
        for choice in question.choices
        for wording in map(_wording, (choice.label, *choice.aliases))
        for at in range(len(keys))
        if wording and keys[at : at + len(wording)] == wording
    ]
    longest = [m for m in found if not any(set(m.span) < set(other.span) for other in found)]
    return sorted(set(longest), key=lambda mention: (mention.span.start, mention.choice_id))


def _wording(label: str) -> list[str]:
    """None for a label such as "Yes" or "2", which means something only as a reply."""
    words = read_words(label)
    words = words[1:] if words and words[0].text in english.ARTICLES else words
    keys = [word.key for word in words]
    is_phrase = len(keys) > 1 and keys[0] not in {"yes", "no"}
    is_telling = any(key not in common.FUNCTION_WORDS and re.search(r"[^\W\d].", key) for key in keys)
    return keys if is_phrase or is_telling else []


def common_stems(playbook: Playbook) -> frozenset[str]:
    """The words that several of its examples share, and which so name the task rather than one case of it."""
    counts = Counter(word for example in playbook.examples for word in stems(example))
    return frozenset(word for word, count in counts.items() if count > 1 + (len(playbook.examples) > 10))


def stems(*texts: str) -> set[str]:
    return {stem(word.text) for text in texts for word in read_words(text) if word.text not in english.EMPTY}
