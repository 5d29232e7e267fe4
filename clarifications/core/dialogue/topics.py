"""The words by which each question, and each of its choices, can be recognised."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..questions import Choice, Question
from ..resolution import normalise
from . import words
from .state import Setting

_GLOSS = re.compile(r"(?s)(?<=\S)(?: \(|: | [–—-] ).*")


@dataclass(frozen=True)
class Topic:
    question: Question

    @cached_property
    def title(self) -> set[str]:
        return words.content(f"{self.question.id} {self.question.header or ''}")

    @cached_property
    def wording(self) -> set[str]:
        wording = self.title | words.content(f"{self.question.question} {self.expects or ''}")
        return wording | {"term", "period"} if "duration" in wording else wording

    @cached_property
    def names(self) -> list[tuple[tuple[str, ...], Choice]]:
        """Each name that points to this question even when it is not the one being asked."""
        choices = [choice for choice in self.question.choices if not choice.is_other]
        names = [
            (words.terms(name), choice)
            for choice in choices
            for name in dict.fromkeys((choice.label, _GLOSS.sub("", choice.label), choice.id, *choice.aliases))
            if not words.GENERIC_NAMES.fullmatch(normalise(name))
        ]
        # Of "Mutual NDA" and "One-way NDA", the last word can be left out. Of "1 year" and "2 years", it cannot.
        endings = {words.terms(choice.label)[-1:] for choice in choices}
        short = [(name[:-1], choice) for name, choice in names if len(choices) > 1 and endings == {name[-1:]}]
        return names + [(name, choice) for name, choice in short if name and not name[-1].isdigit()]

    @cached_property
    def vocabulary(self) -> set[str]:
        return {term for name, _ in self.names for term in name}

    @cached_property
    def expects(self) -> str | None:
        """The kind of value that a text question wants, if its format or its wording says."""
        question = self.question
        if question.choices or question.format:
            return question.format
        wording = normalise(f"{question.question} {question.header or ''}")
        return next((kind for kind, pattern in words.EXPECTS.items() if pattern.search(wording)), None)

    @cached_property
    def _by_first_term(self) -> dict[str, list[tuple[tuple[str, ...], Choice]]]:
        index = defaultdict(list)
        for name, choice in self.names:
            index[" ".join(name[:1])].append((name, choice))
        return dict(index)

    def choices_in(self, text: str) -> list[Choice]:
        """The choices named in full, the longest name winning, or else the one whose name the text begins."""
        said = words.terms(text)
        heard = set(said)
        begun = [entry for term in dict.fromkeys(said) for entry in self._by_first_term.get(term, ())]
        whole = words.longest_in(said, {name for name, _ in begun if heard.issuperset(name)})
        if whole or not begun:
            return _distinct(choice for name, choice in begun if name in whole)
        subject = words.content(text) & self.vocabulary
        fitting = _distinct(
            choice for name, choice in begun if name[0] in subject and subject.issubset(name) and not name[0].isdigit()
        )
        return fitting if len(fitting) == 1 and not words.GENERIC_NAMES.fullmatch(" ".join(subject)) else []


def _distinct(choices: Iterable[Choice]) -> list[Choice]:
    return list({choice.id: choice for choice in choices}.values())


class Topics:
    def __init__(self, setting: Setting) -> None:
        self.all = [Topic(question) for question in setting.questions]
        self._by_id = {topic.question.id: topic for topic in self.all}
        self._setting = setting

    def __getitem__(self, question: Question) -> Topic:
        return self._by_id[question.id]

    @cached_property
    def background(self) -> set[str]:
        """Words for the matter as a whole, such as "NDA", which point to no one question."""
        seen: set[str] = set()
        shared = words.content(self._setting.request)
        for topic in self.all:
            shared |= seen & topic.wording
            seen |= topic.wording
        return shared - {name[0] for topic in self.all for name, _ in topic.names if name}

    def cue(self, topic: Topic, said: set[str]) -> int:
        """How strongly these terms point to the question itself."""
        return 2 * len(said & topic.title) + len(said & topic.wording - self.background)

    def numbered(self, text: str) -> Question | None:
        found = words.QUESTION_NUMBER.search(normalise(text))
        numbered = self._setting.numbered
        return numbered[int(found[1]) - 1] if found and 0 < int(found[1]) <= len(numbered) else None

    def called(self, phrase: str) -> Question | None:
        """The one question that the whole phrase is a name for: "the start date", "question 3"."""
        said = words.content(phrase, ignoring=frozenset({"answer", "question", "regarding"}))
        if len(said) == 1 and (question := self.numbered(phrase)):
            return question
        return self._strongest([topic for topic in self.all if said - self.background <= topic.wording], said)

    def raised_by(self, text: str, current: Question | None) -> Question | None:
        """The question that a counter-question is about. It takes good evidence to leave the current one."""
        if question := self.numbered(text):
            return question
        said = words.content(text, ignoring=words.ASKING | words.ADVICE)
        offering = [topic.question for topic in self.all if said & topic.vocabulary and topic.choices_in(text)]
        if current in offering:
            return current
        if len(offering) == 1:
            return offering[0]
        subject = said - self.background
        plausible = [
            topic
            for topic in self.all
            if topic.question == current or said & topic.title or 2 * len(subject & topic.wording) > len(subject)
        ]
        return self._strongest(plausible, said) or current

    def _strongest(self, topics: Sequence[Topic], said: set[str]) -> Question | None:
        best = max((self.cue(topic, said) for topic in topics), default=0)
        winners = [topic.question for topic in topics if self.cue(topic, said) == best]
        return winners[0] if best and len(winners) == 1 else None
