"""What every strategy is given."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby

from ..language import Clause, Encoder, Word, normalise, read_clauses, read_words, stem
from ..language.words import leftovers
from ..questions import Question
from .amounts import counted, span_of, with_amounts
from .conclusions import Conclusion
from .details import with_details
from .intents import is_asking
from .layout import weigh_layout
from .mentions import Context, Mention, find_names
from .name_index import Names
from .positions import find_positions
from .sieve import Sieve
from .stances import MentionGroup, judge
from .yes_no import Side, is_polar, polarity

_LONGEST_SHORT_REPLY, _LONGEST_LIST = 60, 1000  # In words. In a longer reply, only a choice's whole name is a mention.


Strategy = Callable[["Reading"], Conclusion | None]


@dataclass
class Reading:
    """A reply to a question. Each view of it is worked out once, when a strategy first asks."""

    question: Question
    text: str
    today: date | None = None
    encoder: Encoder | None = None

    @property
    def takes_several(self) -> bool:
        return self.question.kind.takes_several

    @cached_property
    def words(self) -> list[Word]:
        return read_words(self.text)

    @cached_property
    def clauses(self) -> list[Clause]:
        return read_clauses(self.text, self.words)

    @cached_property
    def asked(self) -> str:
        return normalise(self.question.question)

    @cached_property
    def asked_stems(self) -> set[str]:
        """The question's own words, which a reply may repeat. "Yes, staging" narrows "staging and production?"."""
        words = normalise(f"{self.question.question} {self.question.header or ''} {self.question.unit or ''}").split()
        if self.is_polar and {"and", "or", "all"}.intersection(words):
            words = words[: next(at for at, word in enumerate(words) if word in {"and", "or", "all"}) - 1]
        own = [word for word in words if not leftovers.OPERATORS.match(word) and word not in leftovers.NEVER_THE_TOPIC]
        return {stem(word) for word in own} - {
            stem(key) for key in self.names.label_words if self.names.is_telling(key)
        }

    @cached_property
    def statement(self) -> list[str]:
        """The words of what is asked, less an introduction that ends in a colon."""
        return normalise(self.question.question.rpartition(": ")[2]).split()

    @cached_property
    def is_polar(self) -> bool:
        return is_polar(self.question)

    @cached_property
    def side(self) -> Side | None:
        return polarity(self.words, self.clauses)

    @cached_property
    def names(self) -> Names:
        return Names(self.question)

    @cached_property
    def is_long(self) -> bool:
        """Whether there is so much prose that a choice could come up in passing."""
        return len(self.words) - sum(m.end - m.start for m in self.mentions) > _LONGEST_SHORT_REPLY

    @cached_property
    def mentions(self) -> list[Mention]:
        if not self.question.choices:
            return []
        loosely = len(self.words) <= (_LONGEST_LIST if self.takes_several else _LONGEST_SHORT_REPLY)
        named = find_names(self.names, self.words, loosely=loosely)
        places = [] if self.is_polar and self.side else find_positions(self.names, self.words, named)
        candidates = sorted([*named, *places], key=lambda m: m.start)
        meant = Sieve(self.names, self.text, self.words, candidates).sift()
        meant = _joined(self.words, with_amounts(self.names, self.text, self.words, meant) if loosely else meant)
        meant = counted(self.names, self.words, meant) if self.names.has_numbers else meant
        return with_details(self.question, self.text, self.words, meant)

    @cached_property
    def context(self) -> Context:
        return Context(self.words, self.mentions)

    @cached_property
    def groups(self) -> list[MentionGroup]:
        groups = judge(self.context, self.clauses, self.mentions, across_lines=self.takes_several)
        if not self.takes_several:
            weigh_layout(self.context, groups, is_cut_short=self.is_long and self.text.rstrip()[-1].isalnum())
        return groups

    @cached_property
    def in_details(self) -> set[int]:
        """The places of the words that a choice has taken as its details."""
        return {at for m in self.mentions if m.reach for at in range(m.end, span_of(self.words, 0, m.reach)[1])}

    @cached_property
    def remarks(self) -> list[str]:
        """Each clause in the respondent's own words: mentions are "@", and details are left out."""
        if not self.mentions:
            return [clause.said for clause in self.clauses]
        clauses: list[list[str]] = [[] for _ in self.clauses]
        for at, (word, text) in enumerate(zip(self.words, self.context.masked, strict=True)):
            if at not in self.in_details:
                clauses[word.clause].append(text)
        return [" ".join(filter(None, clause)) for clause in clauses]

    @cached_property
    def asks(self) -> bool:
        marks = [clause.question_mark for clause in self.clauses]
        return not self.is_long and any(map(is_asking, self.remarks, marks))

    def matching(self, *patterns: re.Pattern[str]) -> set[int]:
        """The places of the words that these patterns match, clause by clause, with mentions as "@"."""
        places: set[int] = set()
        masked = self.context.masked
        for _, group in groupby((at for at, text in enumerate(masked) if text), lambda at: self.words[at].clause):
            owners = [at for at in group for _ in f"{masked[at]} "]
            said = " ".join(masked[at] for at in dict.fromkeys(owners))
            places.update(
                at for p in patterns for match in p.finditer(said) for at in owners[match.start() : match.end()]
            )
        return places

    def counted_nouns(self, votes: Sequence[Mention]) -> set[int]:
        """The place of the noun after a number, if it is what the question counts."""
        numbers = (vote for vote in votes if vote.end < len(self.words) and self.words[vote.start].key[0].isdigit())
        return {vote.end for vote in numbers if self.names.is_counted(self.words[vote.end])}

    def points_the_other_way(self, said: str) -> bool:
        """ "To Lisbon", where the question asks where from."""
        if "@" not in said:
            return False
        origin, destination = leftovers.ORIGIN.search(self.asked), leftovers.DESTINATION.search(self.asked)
        pointer = r"\b(?:to|into) (?:the )?@" if origin else r"\bfrom (?:the )?@"
        return bool(origin) != bool(destination) and bool(re.search(pointer, said))

    def is_verbatim(self, mention: Mention) -> bool:
        choice = self.question.choices_by_id[mention.ids[0]]
        return normalise(self.typed(mention.start, mention.end)) in map(
            normalise, (choice.label, choice.id, *choice.aliases)
        )

    def typed(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]


def named_choices(question: Question, text: str) -> list[str]:
    """The IDs of the choices that the text names outright by ID, label or alias, whatever it says about them."""
    reading = Reading(question, text)
    named = Sieve(reading.names, text, reading.words, find_names(reading.names, reading.words, loosely=False)).sift()
    return list(dict.fromkeys(choice for mention in named for choice in mention.ids))


def _joined(words: list[Word], mentions: list[Mention]) -> list[Mention]:
    """One mention for "B) Paris", and for a number that is both a place and a part of a label."""
    joined: list[Mention] = []
    for mention in mentions:
        last = joined[-1] if joined else None
        if last is None or mention.start > last.end:
            joined.append(mention)
        elif mention.start < last.end and last.kind != mention.kind:
            _settle_overlap(last, mention)
        elif (
            mention.start == last.end
            and "\n" not in words[mention.start].gap
            and (shared := _shared(words, last, mention))
        ):
            kind = "name" if "name" in {last.kind, mention.kind} else last.kind
            joined[-1] = Mention(last.start, mention.end, shared, kind)
        else:
            joined.append(mention)
    return joined


def _shared(words: list[Word], first: Mention, second: Mention) -> list[str]:
    """The choices that two neighbours both mean. "A and B, B" ends with a fresh mention, not a longer one."""
    ends_list = "," in words[second.start].gap and first.start > 0 and words[first.start - 1].text in {"and", "or"}
    return [] if ends_list else [choice for choice in first.ids if choice in second.ids]


def _settle_overlap(fragment: Mention, position: Mention) -> None:
    """ "2" could be "2 GB" or the second choice; "2 GB" and "the first class" are parts of a label."""
    if (fragment.start, fragment.end) == (position.start, position.end):
        fragment.ids = list(dict.fromkeys([*fragment.ids, *position.ids]))
    elif position.end - position.start > fragment.end - fragment.start:
        fragment.start, fragment.end, fragment.ids, fragment.kind = (
            position.start,
            position.end,
            position.ids,
            "position",
        )
