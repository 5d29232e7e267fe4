"""Finds the values within a sentence, and the question that each belongs to."""

from dataclasses import dataclass
from enum import IntEnum

from ...resolution import normalise
from .. import words
from ..acts import Acknowledge, Act, Give, Unplaced
from ..talk import Talk
from .spans import Span, phrases, sentences, single_words, split_at_place
from .values import Fit, addressed, expects_an_account, expects_free_text, fits, is_free_text, resolve_for

_LONGEST_VALUE = 6
_MOST_RUN_ON_WORDS = 12


class Correction(IntEnum):
    NO = 0
    PERHAPS = 1
    SURELY = 2


@dataclass(frozen=True)
class Piece:
    """Part of a message. With no act, it is left for the question being asked."""

    span: Span
    act: Act | None = None
    # Plain enough to be taken out of free text even if it is the only such piece.
    is_plain: bool = True
    is_faint: bool = False


def correction_in(text: str) -> Correction:
    said = normalise(text)
    if words.CORRECTS.search(said):
        return Correction.SURELY
    return Correction.PERHAPS if words.MAY_CORRECT.search(said) else Correction.NO


def goes_through_the_form(talk: Talk, text: str) -> bool:
    """It opens by naming a question, and names this one and another: "The name is Apollo and the goal is growth"."""
    if not expects_free_text(talk) or expects_an_account(talk):
        return False
    parts = [part.of(text) for sentence in sentences(text) for part in phrases(text, sentence)]
    found = [addressed(talk, part, is_correction=True) for part in parts]
    named = {entry[0].id for entry in found if entry}
    return len(named) > 1 and talk.focus_id in named and found[0] is not None


def _clause(parts: list[Span]) -> Span:
    """From the first part up to the next punctuation."""
    end = next((n for n, part in enumerate(parts) if n and part.set_off), len(parts))
    return parts[0].through(parts[end - 1])


class Finder:
    """Reads one sentence, which may or may not be a correction."""

    def __init__(self, talk: Talk, text: str, correction: Correction, *, by_name: bool = False) -> None:
        self.talk = talk
        self.text = text
        self.correction = correction
        self.by_name = by_name

    def pieces(self, sentence: Span) -> list[Piece]:
        if self._is_satisfied(sentence):
            return [Piece(sentence, Acknowledge())]
        parts = phrases(self.text, sentence)
        found: list[Piece] = []
        while parts:
            if self._opens_a_reason(parts[0]):
                # "Mutual, because we have worked together for 2 years" sets no duration.
                taken = [Piece(_clause(parts))]
            else:
                taken = self._addressed(parts) or self._longest(parts) or self._within(parts[0]) or [self._other(parts)]
            found += taken
            parts = [part for part in parts if part.start >= taken[-1].span.end]
        return found

    def _opens_a_reason(self, part: Span) -> bool:
        return bool(words.GIVES_A_REASON.match(normalise(part.of(self.text))))

    def _addressed(self, parts: list[Span]) -> list[Piece]:
        talk, first = self.talk, parts[0]
        if not (found := addressed(talk, first.of(self.text), is_correction=bool(self.correction) or self.by_name)):
            return []
        question, value = found
        if question.choices and self._longest(parts):
            return []
        # The value runs on until another question's begins: "the parties are Acme and Globex, for 2 years".
        last = first
        for index, part in enumerate(parts[1:], 1):
            if addressed(talk, part.of(self.text), is_correction=self.by_name) or self._is_for_another(
                parts[index:], question.id
            ):
                break
            last = part
        span = first.through(last)
        if question == talk.focus and is_free_text(question) and not (self.by_name or ":" in first.of(self.text)):
            return [Piece(span)]
        value = words.COMPLAINT.sub("", self.text[first.end - len(value) : last.end])
        given = Give(question, resolve_for(talk, question, value.removesuffix(" instead")))
        return [Piece(span, given)] if given.is_usable or self.correction or not expects_free_text(talk) else []

    def _is_for_another(self, parts: list[Span], question_id: str) -> bool:
        found = fits(self.talk, parts[0].of(self.text), is_correction=False)
        return any(fit.question.id != question_id and not fit.is_faint for fit in found) or any(
            isinstance(piece.act, Give) and piece.act.question.id != question_id and not piece.is_faint
            for piece in self._longest(parts)
            if not self.correction
        )

    def _longest(self, parts: list[Span], most: int = _LONGEST_VALUE) -> list[Piece]:
        """The longest run of parts, from the first, that is one value: labels and dates can hold commas."""
        if len(parts) > 1 and parts[1].set_off and self._stands_alone(parts[0], parts[1]):
            most = 1
        # The value ends where a reason begins, or the rest of the reason would be read as values.
        most = next((n for n, part in enumerate(parts[:most]) if n and self._opens_a_reason(part)), most)
        for last in reversed(parts[:most]):
            span = parts[0].through(last)
            if found := fits(self.talk, span.of(self.text), is_correction=bool(self.correction)):
                return [self._place(span, found)]
        return []

    def _stands_alone(self, part: Span, following: Span) -> bool:
        """The "yes" of "Yes, and monitoring too" is not about monitoring."""
        said = normalise(part.of(self.text))
        moves_on = following.of(self.text).startswith(("and ", "but "))
        return not words.content(said) or bool(moves_on and words.PLAIN_VERDICT.fullmatch(said))

    def _within(self, phrase: Span) -> list[Piece]:
        if words.GIVES_A_REASON.search(normalise(phrase.of(self.text))):
            return []
        return self._located(phrase) or self._run_on(phrase)

    def _located(self, phrase: Span) -> list[Piece]:
        """A short answer in the respondent's own spelling, then where it goes: "Postgres in Europe"."""
        focus, halves = self.talk.focus, split_at_place(self.text, phrase)
        if not (focus and focus.choices and halves) or self.correction:
            return []
        head, place = halves[0].of(self.text), self._longest([halves[1]])
        if not place or not place[0].act or len(words.content(head, ignoring=words.PLACING)) > 1:
            return []
        return [Piece(halves[0]), *place] if Give(focus, resolve_for(self.talk, focus, head)).is_usable else []

    def _run_on(self, phrase: Span) -> list[Piece]:
        """Values with nothing between them: "mutual 2 years Delaware"."""
        parts = single_words(self.text, phrase)
        if len(parts) > _MOST_RUN_ON_WORDS:
            return []
        found: list[Piece] = []
        while parts:
            taken = self._longest(parts, len(parts))
            if not taken or taken[0].is_faint:
                return []
            found += taken
            parts = [part for part in parts if part.start >= taken[0].span.end]
        return found

    def _other(self, parts: list[Span]) -> Piece:
        phrase = parts[0]
        if ":" in phrase.of(self.text):
            # "Other: a mirror for Europe" picks no region.
            return Piece(_clause(parts))
        return Piece(phrase, Acknowledge() if self._is_satisfied(phrase) else None)

    def _is_satisfied(self, span: Span) -> bool:
        return bool(self.talk.top_counter_question and words.SATISFIED.fullmatch(normalise(span.of(self.text))))

    def _place(self, span: Span, found: list[Fit]) -> Piece:
        talk, text = self.talk, span.of(self.text)
        found = self._likeliest(found)
        if len(found) > 1:
            value = text[lead.end() :] if (lead := words.CORRECTION_LEAD.match(text)) else text
            return Piece(span, Unplaced(value.rstrip(".!"), [fit.question for fit in found]), span.set_off)
        [fit] = found
        if fit.question == talk.focus:
            return Piece(span)
        is_plain = span.set_off or bool(fit.cue or words.STATES_A_WISH.search(normalise(text)))
        return Piece(span, Give(fit.question, fit.resolution), is_plain, fit.is_faint and not self.correction)

    def _likeliest(self, found: list[Fit]) -> list[Fit]:
        talk = self.talk
        current = [fit for fit in found if fit.question == talk.focus]
        strongest = max(fit.cue for fit in found)
        found = [fit for fit in found if fit.cue == strongest]
        answered = [fit for fit in found if fit.question.id in talk.answers]
        if answered and self.correction and not talk.aimed_at:
            return answered if self.correction is Correction.SURELY else answered + [f for f in current if f in found]
        if current and current[0] in found:
            return current
        repeats = [fit for fit in answered if fit.resolution.answer == talk.answers[fit.question.id]]
        unanswered = [fit for fit in found if fit not in answered]
        return repeats[:1] + unanswered or answered
