"""Words that could answer a question by themselves: a choice's name, a date, an amount, an address."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ...language import Span, find_dates, find_quantities, read_tokens, term
from ...language.words import messages as english
from ..talk import Talk
from ..topics import Topic, kind_of


@dataclass(frozen=True)
class BareValue:
    span: Span
    takers: list[Topic]

    @property
    def is_faint(self) -> bool:
        """A bare number could be for any question."""
        return len(self.span) == 1 and (self.span.typed[:1].isalnum() and self.span.words[0].key[0].isdigit())

    @property
    def is_measured(self) -> bool:
        return any(topic.kind for topic in self.takers)


def find_values(talk: Talk, sentence: Span) -> list[BareValue]:
    """Of two that overlap the longer stands, so "2 years and 6 months" is not the choice "2 years"."""
    takers: dict[Span, list[Topic]] = defaultdict(list)
    keys = tuple(word.key for word in sentence.words)
    for at, key in enumerate(keys):
        for name, topic in talk.topics.names.get(key, ()):
            if keys[at : at + len(name)] == name:
                takers[sentence.part(sentence.start + at, sentence.start + at + len(name))].append(topic)
    for kind, start, end in _measures(talk, sentence.typed):
        span = sentence.covering(start, end)
        if not english.FILLER.issuperset(span.said.split()) or _counts_something(talk, sentence, span):
            takers[span] += [topic for topic in talk.topics.all if _takes(topic, kind, span)]
    taken: set[int] = set()
    values = []
    for span in sorted(takers, key=len, reverse=True):
        if taken.isdisjoint(places := range(span.start, span.end)):
            taken.update(places)
            values.append(BareValue(span, list(dict.fromkeys(takers[span]))))
    return sorted((value for value in values if value.takers), key=lambda value: value.span.start)


def _measures(talk: Talk, text: str) -> Iterator[tuple[str, int, int]]:
    for dated in find_dates(text, talk.setting.today):
        yield "date", dated.start, dated.end
    for quantity in find_quantities(text):
        yield kind_of(quantity.unit), quantity.start, quantity.end
    for token in read_tokens(text):
        if "@" in token.text[1:] or token.text.startswith(("http", "www.")):
            yield "email" if "@" in token.text else "url", token.start, token.end


def _counts_something(talk: Talk, sentence: Span, one: Span) -> bool:
    """ "One room", unlike "that one"."""
    return bool(one) and one.end < sentence.end and term(sentence.word(one.end).text) in talk.topics.wording


def _takes(topic: Topic, kind: str, span: Span) -> bool:
    if topic.kind == "number":
        return kind in {"number", topic.implied_kind} - {"date", "email"} or term(span.words[-1].text) in topic.wording
    return topic.kind == kind or (topic.kind, kind) == ("money", "number")
