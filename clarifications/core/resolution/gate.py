"""Commit, propose or ask: an answer stands only if the rest of the reply is known to be harmless."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import groupby

from ..answers import Answer, Selection
from ..faults import quoted
from ..language import respell, stem, without_fillers
from ..language.words import common, leftovers, replies
from .conclusions import Conclusion, Found, Grounds, Refused
from .judges import judge, words_of_picking
from .reask import ask_again
from .strategy_input import Reading

_MOST_JUDGED = 6  # Clauses, which bounds the encoder's time.
_LONGEST_JUDGED = 24  # Words. In a longer clause, the one word that matters is lost.
_VERY_SURE, _SURE, _LIKELY, _SURELY_NOT = 0.85, 0.6, 0.5, 0.08


class Weight(Enum):
    NONE = auto()
    BESIDE = auto()  # The answer stands, and the clause is reported as unused.
    DETAILS = auto()
    DOUBT = auto()
    BAR = auto()


@dataclass(frozen=True)
class Part:
    """A clause, less the words that the strategy used. The answer is "@"."""

    said: str
    clause: int
    last: int  # A label with a comma or a colon in it joins clauses.
    has_answer: bool  # The answer was read from this clause.


def vet(reading: Reading, found: Found) -> Conclusion:
    if found.grounds is None:
        return found
    gate = Gate(reading, found, found.grounds)
    if condition := gate.condition():
        why = f"{quoted(condition)} sets a condition, and I can only record a plain answer."
        return Refused("no_match", why, say=ask_again(reading.question, "no_match", (), why))
    weighed = gate.weighed()
    if barred := weighed[Weight.BAR]:
        why = f"I could not tell whether {quoted(barred[0])} is your answer or only a remark."
        return Refused("no_match", why, say=ask_again(reading.question, "no_match", (), why))
    if doubted := weighed[Weight.DOUBT]:
        doubt = f"{quoted(doubted[0])} could change the meaning."
        return replace(
            found, doubt=doubt, exact=False, unused=[*doubted, *weighed[Weight.DETAILS], *weighed[Weight.BESIDE]]
        )
    answer, unused = found.answer, weighed[Weight.BESIDE]
    if not isinstance(answer, Answer) and len(answer) == 1 and gate.takes_details and weighed[Weight.DETAILS]:
        answer = [Selection(id=answer[0].id, details=" ".join(weighed[Weight.DETAILS]))]
    else:
        unused = [*weighed[Weight.DETAILS], *unused]
    return replace(found, answer=answer, unused=unused)


def leftover(reading: Reading, said: str, *also: re.Pattern[str]) -> list[str]:
    """The words of a clause that are neither harmless nor the question's own."""
    said = " ".join(map(_mended, said.split()))
    spans = [match.span() for pattern in (leftovers.HARMLESS, *also) for match in pattern.finditer(said)]
    covered = {at for start, end in spans for at in range(start, end)}
    words = [word[0] for word in re.finditer(r"\S+", said) if word.start() not in covered]
    return [word for word in words if word in common.NEGATORS or stem(word) not in reading.asked_stems]


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    return word if word in common.FUNCTION_WORDS else respell(word, leftovers.OFTEN_MISTYPED)


def _holds(pattern: re.Pattern[str], said: str, rest: list[str]) -> bool:
    return any(set(match[0].split()) & set(rest) for match in pattern.finditer(said))


def _is_familiar(said: str, rest: list[str]) -> bool:
    """Whether the words that say what is done with the choice are ones that the judge has seen pick one."""
    before, _, after = said.partition("@")
    verbs = [word for word in before.split() if word in rest]
    if not before.strip() and not set(after.split()[:4]) & set(leftovers.GOOD.split("|")):
        verbs = [word for word in after.split() if word in rest]
    return words_of_picking().issuperset(verbs)


class Gate:
    def __init__(self, reading: Reading, found: Found, grounds: Grounds) -> None:
        self.reading, self.grounds, self.kind = reading, grounds, grounds.kind
        picks = [] if isinstance(found.answer, Answer) else found.answer
        choices = [reading.question.choices_by_id[pick.id] for pick in picks]
        self.takes_details = not any(pick.details for pick in picks) and not any(c.needs_details for c in choices)
        self.own = {stem(word) for choice in choices for word in reading.names.words_of[choice.id]}
        self.also = [leftovers.AMONG_SEVERAL] if reading.takes_several else []
        if self.kind == "value" or any(reading.words[vote.start].key[0].isdigit() for vote in grounds.votes[:1]):
            self.also.append(leftovers.AROUND_A_VALUE)
        elif self.kind == "yes":
            self.also.append(leftovers.AFTER_A_YES)
        self.parts = list(self._parts())
        self.first = next((part.clause for part in self.parts if part.has_answer), 0)
        self.judged = 0

    def condition(self) -> str | None:
        """In an essay, only the answer's own sentence, or an "if" right after it that leads nowhere, can set one."""
        clauses = self.reading.clauses
        for at, remark in enumerate(self.reading.remarks):
            is_near = clauses[at].sentence == clauses[self.first].sentence or at == self.first + 1 == len(clauses) - 1
            counts = is_near and at >= self.first if self.kind == "essay" else at not in self._side_questions
            found = leftovers.CONDITION.search(remark) if counts else None
            if (
                found
                and found[0] not in self.reading.asked
                and (self.kind != "no" or (at <= self.first + 1 and found[0] in {"if", "unless"}))
            ):
                return self._typed(at, at)
        return None

    def weighed(self) -> dict[Weight, list[str]]:
        """The typed text of each weight, with neighbouring clauses kept together."""
        texts: dict[Weight, list[str]] = {weight: [] for weight in Weight}
        weights, is_explaining = [], False
        for part in self.parts:
            weights.append(self._weigh(part, is_explaining))
            is_explaining = weights[-1] is Weight.DETAILS
        for weight, run in groupby(zip(weights, self.parts, strict=True), lambda pair: pair[0]):
            parts = [part for _, part in run]
            texts[weight].append(self._typed(parts[0].clause, parts[-1].last))
        return texts

    def _parts(self) -> Iterator[Part]:
        words, grounds = self.reading.words, self.grounds
        said = ["" if at in grounds.used else word.text for at, word in enumerate(words)]
        for vote in grounds.votes:
            said[vote.start : vote.end] = ["@"] + [""] * (vote.end - vote.start - 1)
        for at in self.reading.in_details:
            said[at] = ""
        sources = {words[at].clause for at in [vote.start for vote in grounds.votes] or grounds.used}
        joined = {words[at].clause: words[v.start].clause for v in grounds.votes for at in range(v.start, v.end)}
        clauses = [joined.get(word.clause, word.clause) for word in words]
        for clause, group in groupby(range(len(words)), lambda at: clauses[at]):
            places = list(group)
            yield Part(
                " ".join(filter(None, (said[at] for at in places))), clause, words[places[-1]].clause, clause in sources
            )

    def _weigh(self, part: Part, is_explaining: bool) -> Weight:
        reading, said = self.reading, part.said
        if part.clause >= self.first and leftovers.POSTPONEMENT.search(said) and not self._is_far(part):
            return Weight.DOUBT
        if self.kind == "essay" and not (part.has_answer and not reading.is_long):
            return Weight.NONE
        if reading.points_the_other_way(said) or (part.has_answer and self._tells_a_story(said)):
            return Weight.BAR
        if self.kind == "no" and part.clause >= self.first and part.clause not in self._side_questions:
            return self._weigh_after_no(part, is_explaining)
        rest = [word for word in leftover(reading, said, *self.also) if stem(word) not in self.own]
        if not rest:
            return Weight.NONE
        if part.clause > self.first and leftovers.REASON.match(said):
            return Weight.BESIDE if "@" in reading.remarks[part.clause] else Weight.DETAILS
        if part.clause in self._side_questions:
            return Weight.BESIDE
        return self._judged(part, rest)

    def _weigh_after_no(self, part: Part, is_explaining: bool) -> Weight:
        """What follows a no is its reason or its alternative, unless it says yes after all."""
        said, words = without_fillers(part.said), self.reading.words
        if replies.AFFIRMING.match(said) or replies.DONT_KNOW.search(said):
            return Weight.DOUBT
        if not leftover(self.reading, replies.REFUSAL.sub("", said)) and not (is_explaining and said):
            return Weight.NONE
        at = min([vote.start for vote in self.grounds.votes] or self.grounds.used)
        is_outright = not self.grounds.votes or words[at].text == "no"  # "Reject" can be a verb in any sentence.
        if part.clause > self.first:
            return Weight.DETAILS if is_outright or not leftovers.DELAYS.search(said) else Weight.DOUBT
        opens = all(word.text in common.FILLERS for word in words[:at] if word.clause == part.clause)
        runs_on = (
            replies.NO.match(words[at].text)
            and opens
            and any(word.text in replies.AFTER_A_NO for word in words[at + 1 : at + 2])
        )
        return Weight.DETAILS if runs_on else Weight.DOUBT

    def _judged(self, part: Part, rest: list[str]) -> Weight:
        encoder, said = self.reading.encoder, part.said
        self.judged += 1
        if encoder is None or self.judged > _MOST_JUDGED or len(said.split()) > _LONGEST_JUDGED:
            return Weight.DOUBT
        if part.has_answer and self.kind not in {"yes", "no"}:
            if self._is_taken_up(part) and not _holds(leftovers.DOUBTS, said, rest):
                return Weight.BESIDE
            picks = judge(encoder, "pick", said)["picks"]
            # The encoder knows only English.
            is_english = bool(common.FUNCTION_WORDS.intersection(said.split()) - {"@"})
            if picks < _SURELY_NOT and is_english and self.reading.question.choices:
                return Weight.BAR
            is_turned = _holds(leftovers.OPERATORS, said, rest) or leftovers.SOMEBODYS_THING.match(said)
            is_plain = is_english and not is_turned and self._stands_clear(rest)
            return (
                Weight.NONE
                if is_plain and picks >= (_SURE if _is_familiar(said, rest) else _VERY_SURE)
                else Weight.DOUBT
            )
        is_limited = self.kind == "yes" and (part.clause == self.first or _holds(leftovers.LIMITS_A_YES, said, rest))
        if (
            is_limited
            or _holds(leftovers.DOUBTS, said, rest)
            or (not part.has_answer and "@" in self.reading.remarks[part.clause])
        ):
            return Weight.DOUBT
        likelihoods = judge(encoder, "remark", said)
        if self.kind == "yes":  # After a yes, a further wish changes what is agreed.
            return Weight.BESIDE if likelihoods["backs"] >= _LIKELY else Weight.DOUBT
        return (
            Weight.BESIDE
            if likelihoods["undoes"] < (_LIKELY if part.clause > self.first else 1 - _SURE)
            else Weight.DOUBT
        )

    def _stands_clear(self, rest: list[str]) -> bool:
        """The encoder cannot tell "dark red", "Team Plus" or "3 kids" from the choice."""
        words, unknown = self.reading.words, set(rest) - common.FUNCTION_WORDS
        for vote in (vote for vote in self.grounds.votes if vote.kind != "near"):
            first, before, after = words[vote.start], words[: vote.start][-2:], words[vote.end : vote.end + 1]
            is_number = first.key[0].isdigit() or self.kind == "value"
            follows = before and before[-1].text in unknown and first.gap in {" ", "-"} and not is_number
            is_verb = follows and (
                before[0].text in leftovers.BEFORE_A_VERB or f"{before[-1].text} x" in words_of_picking()
            )
            if follows and (first.gap == "-" or not is_verb):
                return False
            leads = after and after[0].text in unknown and after[0].gap in {" ", "-"}
            if leads and (is_number or after[0].gap == "-" or not self.reading.text[after[0].start].islower()):
                return False
            if is_number and vote.end not in self.grounds.used and any(word[0].isdigit() for word in rest):
                return False
        return True

    @cached_property
    def _side_questions(self) -> set[int]:
        """The clauses after the answer that only ask for facts: "What does it cost?", "Tell me if there is parking"."""
        found: set[int] = set()
        for part in self.parts:
            clause, said = (
                self.reading.clauses[part.clause],
                without_fillers(part.said.removeprefix("@") if self.kind in {"yes", "no"} else part.said),
            )
            is_asked = leftovers.FACT_QUESTION.match(said) and (
                clause.question_mark or replies.INVERTED_OPENING.match(said)
            )
            goes_on = part.clause - 1 in found and clause.sentence == self.reading.clauses[part.clause - 1].sentence
            is_after = part.clause > self.first or (
                part.clause == self.first and "@" not in said and self.kind in {"yes", "no"}
            )
            if (
                is_after
                and (is_asked or leftovers.ASKS_FOR_FACTS.match(said) or goes_on)
                and not leftovers.DELAYS.search(said)
            ):
                found.add(part.clause)
        return found

    def _is_taken_up(self, part: Part) -> bool:
        """ "I hear that Dumbo is good. I'll take that one." A remark on a choice, and then a plain pick of it."""
        later = [
            other.said for other in self.parts if other.clause > part.clause and leftovers.THAT_ONE.search(other.said)
        ]
        if (
            len(later) != 1
            or len(self.reading.mentions) != 1
            or not self.reading.encoder
            or leftovers.OPERATORS.search(later[0])
        ):
            return False
        return judge(self.reading.encoder, "pick", leftovers.THAT_ONE.sub("@", later[0]))["picks"] >= _VERY_SURE

    def _tells_a_story(self, said: str) -> bool:
        """ "We have worked with them for 3 years", where the question is not about the past."""
        return bool(
            self.kind == "choice"
            and leftovers.STORY.search(said)
            and not leftovers.LOOKS_BACK.search(self.reading.asked)
        )

    def _is_far(self, part: Part) -> bool:
        """Whether the clause is in the middle of an essay, where "let me explain" does not postpone the answer."""
        return self.kind == "essay" and self.first + 1 < part.clause < len(self.parts) - 3

    def _typed(self, first: int, last: int) -> str:
        clauses = self.reading.clauses
        return self.reading.text[clauses[first].start : clauses[last].end]
