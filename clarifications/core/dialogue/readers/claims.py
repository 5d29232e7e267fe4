"""Which question each phrase of a sentence is for.

A phrase is an answer only if every word of it is the value, the question's own wording, or known to be harmless. That
is what tells "it should be mutual" from "Liberty Mutual". A word left over makes it a proposal, or no answer at all.
"""

from dataclasses import dataclass, replace

from ...answers import Selection
from ...language import Span, Word, phrases, role_at, term
from ...language.words import messages as english
from ...questions import Question
from ...resolution import from_picks
from ..acts import Act, Give, Reopen, Unplaced
from ..talk import Talk
from ..topics import Topic, name_of
from .attempts import Amendment, attempt, unsure
from .bare_values import BareValue, find_values
from .edits import named_answer, restated

_MOST_STRAYS = 3
# How near a noun must be to a question that counts something, and how far ahead of the next.
_LEAST_LIKENESS, _LEAST_LEAD = 0.3, 0.03


@dataclass(frozen=True)
class Piece:
    """Part of a message. With no act, it is left for the question being asked."""

    span: Span
    act: Act | None = None
    # The words name the question as well as its answer, as in "Delaware law".
    is_cued: bool = False
    is_measured: bool = False
    # The phrase read as an answer to the current question. It is used if the rest of the message is for others.
    own: Act | None = None
    # For "the name is Apollo": the question, and where its answer begins. The answer may run into later phrases.
    opens: tuple[Topic, int] | None = None


class Claims:
    """Reads the phrases of one sentence, which may or may not be a correction."""

    def __init__(self, talk: Talk, correction: Amendment) -> None:
        self.talk, self.topics, self.correction = talk, talk.topics, correction
        self.live = [topic for topic in talk.topics.all if correction or not talk.is_ruled_out(topic.question)]

    def read(self, sentence: Span) -> list[Piece]:
        pieces: list[Piece] = []
        is_aside = is_remark = False
        for phrase, value in phrases(sentence, find_values(self.talk, sentence), self.topics.wording):
            # "Because we worked together for 2 years" sets no duration, and "Other: a mirror for Europe" no region.
            is_aside = (is_aside and not phrase.is_set_off) or bool(english.GIVES_A_REASON.search(phrase.said))
            piece = None if is_aside else self._claim(phrase, value)
            is_aside = is_aside or (piece is None and ":" in phrase.typed)
            is_remark = is_remark and not phrase.is_set_off
            if is_remark and piece and piece.act:
                piece = replace(piece, act=unsure(piece.act))  # "I am in Delaware for 2 years".
            is_remark |= bool(
                piece and not piece.is_cued and (english.NARRATING | english.HEDGING) & set(phrase.said.split())
            )
            pieces.append(piece or Piece(phrase))
        return self._with_named_answers(pieces)

    def _claim(self, phrase: Span, value: BareValue | None) -> Piece | None:
        piece, strays = self._by_value(phrase, value) if value else (None, [])
        if piece and not strays:
            return piece
        if named := self._by_side(phrase) or self._by_opening(phrase) or self._by_neighbour(phrase, value):
            return named
        if piece and piece.act and (piece.is_cued or self.correction) and len(strays) <= _MOST_STRAYS:
            return replace(piece, act=unsure(piece.act)) if english.PAST.isdisjoint(phrase.said.split()) else None
        return self._by_likeness(phrase, value, strays) if value and value.is_faint else None

    def _cues(self, phrase: Span, words: list[Word], value_at: int) -> set[str]:
        roles = [role for at in range(phrase.start, value_at + 1) if (role := role_at(phrase, at))]
        return {term(word.text) for word in words if word.text not in english.NO_CUES} | set(roles[-1:])

    def _strays(self, topic: Topic, words: list[Word]) -> list[Word]:
        known = topic.wording | self.topics.background
        return [word for word in words if word.text not in english.HARMLESS and term(word.text) not in known]

    def _by_value(self, phrase: Span, value: BareValue) -> tuple[Piece | None, list[Word]]:
        around = phrase.part(end=value.span.start).words + phrase.part(value.span.end).words
        unit = [] if any(topic.question.choices for topic in value.takers) else value.span.words[1:]
        cues = self._cues(phrase, around + unit, value.span.start)
        takers = self._likeliest([topic for topic in value.takers if topic in self.live], cues, value)
        if not takers:
            return None, []
        topic, said = takers[0], {word.text for word in around}
        is_cued = bool(self.topics.cue(topic, cues))
        strays = [word for word in self._strays(topic, around) if word.text not in english.NEGATIONS]
        if topic.question == self.talk.focus and len(takers) == 1 and (value.span == phrase or not topic.is_free_text):
            is_plain = (
                not strays and topic.question.choices and said.isdisjoint(english.DOUBTFUL) and not value.is_faint
            )
            own = self._read(topic, phrase, value, said) if is_plain else None
            return Piece(phrase, None, is_cued, is_measured=True, own=own), strays
        if value.is_faint and not is_cued and (strays or phrase == Span.of(phrase.message) or len(takers) > 1):
            return None, strays
        if len(takers) > 1:
            return Piece(phrase, Unplaced(value.span.typed.rstrip(".!"), [t.question for t in takers])), strays
        act = self._read(topic, phrase, value, said)
        is_bound = value.is_measured and ("under" in said or "the last " in phrase.said)
        if (
            is_bound
            or (phrase.typed.endswith("?") and not self.correction)
            or said & english.HEDGING
            or (not is_cued and (value.is_faint or said & english.NARRATING))
        ):
            act = unsure(act)
        return Piece(phrase, act, is_cued, value.is_measured), strays

    def _likeliest(self, takers: list[Topic], cues: set[str], value: BareValue) -> list[Topic]:
        talk = self.talk
        takers = self.topics.strongest(takers, cues)
        current = [topic for topic in takers if topic.question == talk.focus]
        answered = [topic for topic in takers if topic.question.id in talk.answers]
        if answered and self.correction and not talk.aimed_at:
            return answered if self.correction is Amendment.SURELY else answered + current
        name = name_of(value.span.typed)
        repeats = [t for t in answered if t.names.get(name) in talk.picked(t.question)]
        return current or repeats[:1] + [topic for topic in takers if topic not in answered] or answered

    def _read(self, topic: Topic, phrase: Span, value: BareValue, said: set[str]) -> Act:
        question, choice = topic.question, topic.names.get(name_of(value.span.typed))
        is_denied = english.NEGATIONS & said - {"instead"} - ({"no"} if self.correction else set())
        if is_denied and [choice] == self.talk.picked(question):
            return Reopen(question)
        if is_denied:
            return unsure(Give(question, self.talk.resolve(question, phrase.typed)))
        if choice is None:
            return attempt(self.talk, question, value.span.typed.rstrip(".!?"))
        picks, before = [Selection(id=choice.id)], self.talk.answers.get(question.id)
        if before and question.kind.takes_several:
            if english.REMOVES.search(phrase.message.lower()):
                picks = [pick for pick in before.picks if pick.id != choice.id]
            elif english.ADDS.search(phrase.message.lower()):
                picks += before.picks
        return Give(question, from_picks(question, picks, method="volunteered", exact=value.span == phrase))

    def _by_side(self, phrase: Span) -> Piece | None:
        """A yes or a no that says what it is to: "no insurance", "with breakfast", "no children"."""
        sides = {english.SIDES.get(word.text) for word in phrase.words} - {None}
        rest = [word for word in phrase.words if word.text not in english.SIDES]
        cues = self._cues(phrase, rest, -1)
        takers = [t for t in self.live if t.sides or (t.question.format == "integer" and sides == {"no"})]
        takers = self.topics.strongest([topic for topic in takers if not self._strays(topic, rest)], cues)
        if len(sides) != 1 or len(takers) != 1 or not self.topics.cue(topic := takers[0], cues):
            return None
        if not topic.sides:
            return Piece(phrase, unsure(attempt(self.talk, topic.question, "0")), is_cued=True)
        picks = [Selection(id=choice.id) for side, choice in topic.sides.items() if side in sides]
        act = Give(topic.question, from_picks(topic.question, picks, method="volunteered"))
        is_plain = (english.HEDGING | english.NARRATING).isdisjoint(phrase.said.split())
        return Piece(phrase, act if is_plain else unsure(act), is_cued=True)

    def _by_opening(self, phrase: Span) -> Piece | None:
        """The question comes first, then its answer: "the start date is Monday", "law: Ontario", "to Lisbon"."""
        for at in range(phrase.start + 1, min(phrase.end, phrase.start + 10)):
            before, word, head = phrase.word(at - 1), phrase.word(at), phrase.part(end=at)
            is_marked = word.gap.strip() in {":", "="}
            is_linked = before.text in english.COPULAS or before.text in english.ROLES or before.text == "for"
            if not is_marked and not (is_linked and word.text not in {"called", "named", "actually"}):
                continue
            named = None if before.text == "for" else self.topics.called(head.said.replace(" other ", " "))
            if named is None and role_at(phrase, at - 1) and word.text not in english.HARMLESS - {"the"}:
                named = self._with_role(phrase, at)
            if named and self.topics[named] in self.live:
                return Piece(phrase, None, is_cued=True, opens=(self.topics[named], at))
        return None

    def _with_role(self, phrase: Span, at: int) -> Question | None:
        role, head = role_at(phrase, at - 1), phrase.part(end=at).words
        takers = [t for t in self.live if role in t.wording and t.kind in {None, "name"} and not self._strays(t, head)]
        return takers[0].question if len(takers) == 1 else None

    def _by_neighbour(self, phrase: Span, value: BareValue | None) -> Piece | None:
        """A few unknown words beside the question's own word for them: "under Texas law"."""
        cues = self._cues(phrase, phrase.words, -1)
        takers = self.topics.strongest(self.live, cues)
        if len(takers) != 1 or not self.topics.cue(topic := takers[0], cues) or (value and value.is_measured):
            return None
        strays = self._strays(topic, phrase.words) or [
            word for word in phrase.words[:-1] if phrase.is_acronym(word) and word.text in english.FILLER
        ]
        places = [at for at, word in enumerate(phrase.words, phrase.start) if word in strays]
        if not places or places[-1] - places[0] >= _MOST_STRAYS or topic.sides:
            return None
        core = phrase.part(places[0], places[-1] + 1)
        is_name = all(phrase.is_capital(word) for word in strays)
        if not (english.DOUBTFUL - {"under", "are", "instead"}).isdisjoint(phrase.said.split()):
            return None
        if not english.COPULAS.isdisjoint(phrase.said.split()):
            # "Lisbon is the destination".
            given = unsure(attempt(self.talk, topic.question, core.typed))
            return Piece(phrase, given, is_cued=True) if is_name and cues & topic.title and given.is_usable else None
        # "Smith Law" is a firm, and "Cut costs" no budget.
        is_prose = self.talk.expects is None and phrase.is_set_off and core.start == phrase.start
        if self.talk.expects_free_text and (is_prose or any(map(phrase.is_capital, phrase.part(core.end).words))):
            return None
        if topic.is_free_text and (before := self.talk.answers.get(topic.question.id)):
            is_added = before.text and english.ADDS.search(phrase.said)
            text = f"{before.text} and {core.typed}" if is_added else core.typed
            return Piece(phrase, unsure(restated(self.talk, topic.question, text)), is_cued=True) if is_name else None
        if topic.is_free_text:
            given = attempt(self.talk, topic.question, core.part(end=phrase.end).typed.rstrip(".!"))
            is_named = is_name and topic.question != self.talk.focus and topic.kind in {None, "name"}
            return Piece(phrase, given, is_cued=True) if is_named else None
        given = attempt(self.talk, topic.question, core.typed.rstrip(".!"))
        is_meant = given.is_usable if topic.kind else is_name or bool(cues & topic.title)
        if not is_meant or (topic.question == self.talk.focus and (given.resolution.answer or not given.is_usable)):
            return None
        return Piece(phrase, given if not topic.kind and is_name else unsure(given), is_cued=True)

    def _by_likeness(self, phrase: Span, value: BareValue, strays: list[Word]) -> Piece | None:
        """ "2 toddlers" is nearer to "How many children?" than to "How many adults?"."""
        encoder, takers = self.talk.setting.encoder, [topic for topic in value.takers if topic in self.live]
        if encoder is None or len(takers) < 2 or not 0 < len(strays) < _MOST_STRAYS or value.span.end == phrase.end:
            return None
        noun = phrase.part(value.span.end).said
        vectors = encoder.encode([f"How many {noun}?", *(topic.question.question for topic in takers)])
        (best, at), (second, _), *_ = sorted(
            ((float(x), n) for n, x in enumerate(vectors[1:] @ vectors[0])), reverse=True
        )
        if best < _LEAST_LIKENESS or best - second < _LEAST_LEAD:
            return None
        return Piece(phrase, unsure(attempt(self.talk, takers[at].question, value.span.typed)), is_cued=True)

    def _with_named_answers(self, pieces: list[Piece]) -> list[Piece]:
        """A named answer runs on until another begins: "the parties are Acme and Globex, for 2 years"."""
        joined: list[Piece] = []
        for piece in pieces:
            if joined and joined[-1].opens and self._continues(joined[-1], piece):
                joined[-1] = replace(joined[-1], span=joined[-1].span.part(end=piece.span.end))
            else:
                joined.append(piece)
        return [
            replace(piece, act=named_answer(self.talk, piece.opens[0], piece.span.part(piece.opens[1])))
            if piece.opens
            else piece
            for piece in joined
        ]

    def _continues(self, named: Piece, piece: Piece) -> bool:
        assert named.opens
        topic, at = named.opens
        if named.span.part(at).said in {"wrong", "incorrect", "not right"}:
            return True
        if piece.opens or english.GIVES_A_REASON.match(piece.span.said):
            return False
        if piece.span.is_set_off:
            is_a_list = topic.is_free_text or topic.question.kind.takes_several or topic.reads_whole
            return is_a_list and not piece.act and not piece.is_measured and not role_at(named.span, at - 1)
        is_prose = topic.is_free_text and topic.kind in {None, "account"}
        return is_prose or not (piece.is_cued or piece.is_measured)
