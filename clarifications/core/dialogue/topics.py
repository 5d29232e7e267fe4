"""The words by which each question, and each of its choices, can be recognised."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..language import Unit, content, longest_in, normalise, read_quantity, unit_named, words_of
from ..language.words import common, measures
from ..language.words import messages as english
from ..questions import Choice, Question
from .state import Setting

Name = tuple[str, ...]

_GLOSS = re.compile(r"(?s)(?<=\S)(?: \(|: | [–—-] ).*")


def name_of(text: str) -> Name:
    return tuple(word.key for word in words_of(text))


def kind_of(unit: Unit | None) -> str:
    return "number" if unit is None else "money" if unit.kind in measures.CURRENCIES else unit.kind


@dataclass(frozen=True, eq=False)
class Topic:
    question: Question

    @cached_property
    def is_free_text(self) -> bool:
        return self.question.kind.is_free_text(self.question)

    @cached_property
    def reads_whole(self) -> bool:
        return self.question.kind.reads_whole(self.question)

    @cached_property
    def has_secret(self) -> bool:
        return self.question.kind.has_secret(self.question)

    @cached_property
    def is_open(self) -> bool:
        """Neither yes nor no can answer it."""
        return bool(english.OPEN_QUESTION.match(normalise(self.question.question)))

    @cached_property
    def title(self) -> set[str]:
        return content(f"{self.question.id} {self.question.header or ''}")

    @cached_property
    def wording(self) -> set[str]:
        """The question's own terms, plus "origin" or "destination" if it asks where from or where to."""
        wording = self.title | content(f"{self.question.question} {self.question.unit or ''}")
        asked = [normalise(text) for text in (self.question.question, self.question.id, self.question.header or "")]
        wording |= {role for role, pattern in english.ASKS_FOR_ROLE.items() if any(map(pattern.search, asked))}
        if self.kind == "date":
            wording |= {"date", *(role for word, role in english.DATE_ROLES.items() if word in wording)}
        return wording | {"term", "period"} if "duration" in wording else wording

    @cached_property
    def kind(self) -> str | None:
        """What the question wants, going by its format, its choices' units or its wording."""
        question = self.question
        if question.format:
            return {"integer": "number", "time": "time of day"}.get(question.format, question.format)
        if self.reads_whole:
            return question.kind.name
        if question.choices:
            amounts = (read_quantity(choice.label) for choice in question.choices[:4])
            kinds = Counter(kind_of(amount.unit) for amount in amounts if amount)
            return next((kind for kind, count in kinds.items() if count > 1), None)
        return self.implied_kind

    @cached_property
    def implied_kind(self) -> str | None:
        if unit := unit_named(self.question.unit or ""):
            return kind_of(unit)
        wording = normalise(f"{self.question.question} {self.question.header or ''}")
        return next((kind for kind, pattern in english.EXPECTS.items() if pattern.search(wording)), None)

    @cached_property
    def sides(self) -> dict[str, Choice]:
        """The choices of a yes-or-no question."""
        question = self.question
        if question.kind.decisions or self.reads_whole:
            return {word: question.choices_by_id[choice] for word, choice in question.kind.decisions.items()}
        labels = {normalise(choice.label): choice for choice in question.choices[:3]}
        return labels if labels.keys() == {"yes", "no"} else {}

    @cached_property
    def names(self) -> dict[Name, Choice]:
        """Each name that points to this question even when it is not the one being asked."""
        choices = [choice for choice in self.question.choices if not (choice.is_other or self.reads_whole)]
        named = defaultdict(list)
        for choice in choices:
            for name in {
                each.lower() for each in (choice.label, _GLOSS.sub("", choice.label), choice.id, *choice.aliases)
            }:
                if not english.GENERIC_NAMES.fullmatch(" ".join(word.text for word in words_of(name))):
                    named[name_of(name)].append(choice)
        # Of "Window seat" and "Aisle seat", the last word can be left out. Of "1 year" and "2 years", it cannot.
        if len(choices) > 1 and len({choice.label.lower().rpartition(" ")[2] for choice in choices}) == 1:
            for choice in choices:
                if (short := name_of(choice.label)[:-1]) and not short[-1].isdigit():
                    named[short].append(choice)
        return {
            name: owners[0]
            for name, owners in named.items()
            if not common.FUNCTION_WORDS.issuperset(name) and all(owner is owners[0] for owner in owners)
        }

    @cached_property
    def vocabulary(self) -> set[str]:
        return content(" ".join(word for name in self.names for word in name))

    def choices_in(self, text: str) -> list[Choice]:
        found = longest_in(name_of(text), set(self.names))
        return list({choice.id: choice for name, choice in self.names.items() if name in found}.values())


class Topics:
    def __init__(self, setting: Setting) -> None:
        self.all = [Topic(question) for question in setting.questions]
        self.secrets = [topic for topic in self.all if topic.has_secret]
        self._by_id = {topic.question.id: topic for topic in self.all}
        self._setting = setting

    def __getitem__(self, question: Question) -> Topic:
        return self._by_id[question.id]

    @cached_property
    def names(self) -> dict[str, list[tuple[Name, Topic]]]:
        """Every choice's names, by their first word."""
        index = defaultdict(list)
        for topic in self.all:
            for name in topic.names:
                index[name[0]].append((name, topic))
        return dict(index)

    @cached_property
    def wording(self) -> set[str]:
        return self.background.union(*(topic.wording for topic in self.all))

    @cached_property
    def labels(self) -> set[str]:
        return {normalise(choice.label) for topic in self.all for choice in topic.question.choices}

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every term that the session itself shows."""
        notes = [*self.labels, *self._setting.glossary, *(topic.question.reason or "" for topic in self.all)]
        return self.wording.union(*map(content, notes), *(topic.vocabulary for topic in self.all))

    @cached_property
    def background(self) -> set[str]:
        """Words for the matter as a whole, such as "NDA", which point to no one question."""
        uses = Counter(term for topic in self.all for term in topic.wording)
        shared = content(self._setting.request[:1000]) | {term for term, count in uses.items() if count > 1}
        return shared - set(english.ROLES.values())

    def cue(self, topic: Topic, said: set[str]) -> int:
        """How strongly these terms point to the question itself."""
        return 2 * len(said & topic.title) + len(said & topic.wording - self.background)

    def strongest(self, topics: Iterable[Topic], said: set[str]) -> list[Topic]:
        cues = {topic: self.cue(topic, said) for topic in topics}
        best = max(cues.values(), default=0)
        return [topic for topic, cue in cues.items() if cue == best]

    def numbered(self, text: str) -> Question | None:
        found = english.QUESTION_NUMBER.search(normalise(text))
        numbered = self._setting.numbered
        return numbered[int(found[1]) - 1] if found and 0 < int(found[1]) <= len(numbered) else None

    def called(self, phrase: str) -> Question | None:
        """The one question that the whole phrase is a name for: "the start date", "question 3"."""
        said = content(phrase, ignoring=frozenset({"answer", "question", "regarding"}))
        if len(said) == 1 and (question := self.numbered(phrase)):
            return question
        return self._one([topic for topic in self.all if said - self.background <= topic.wording], said)

    def raised_by(self, text: str, current: Question | None) -> Question | None:
        """The question that a counter-question is about. It takes good evidence to leave the current one."""
        if question := self.numbered(text):
            return question
        said = content(text, ignoring=english.ASKING | english.ADVICE)
        offering = [topic.question for topic in self.all if topic.choices_in(text)]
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
        return self._one(plausible, said) or current

    def _one(self, topics: list[Topic], said: set[str]) -> Question | None:
        best = self.strongest(topics, said)
        return best[0].question if len(best) == 1 and self.cue(best[0], said) else None
