"""Ordinary sentences: takes out what is meant for other questions or for the agent, and leaves the rest."""

import re
from collections import defaultdict
from itertools import takewhile

from ...resolution import failure, from_picks, normalise
from .. import words
from ..acts import Acknowledge, Act, Ask, Give, SideRequest, Unplaced
from ..talk import Talk
from .asides import is_about_the_form, is_question, read_aside, read_command, split_off_aside
from .pieces import Correction, Finder, Piece, correction_in, goes_through_the_form
from .remainder import read_remainder
from .spans import Span, phrases, sentences
from .values import TooInvolved, expects_an_account, expects_anything, expects_free_text, holds_a_value

# Anything longer is an essay on the question being asked, and goes to the resolver whole.
_MOST_PHRASES = 60
_MOST_CHARACTERS = 3000


def read_prose(talk: Talk, text: str) -> list[Act]:
    if len(text) > _MOST_CHARACTERS or sum(len(phrases(text, span)) for span in sentences(text)) > _MOST_PHRASES:
        return read_remainder(talk, text, [])
    try:
        pieces = _pieces(talk, text)
    except TooInvolved:
        return read_remainder(talk, text, [])
    if sum(piece.act is not None for piece in pieces) == 1:
        pieces = [Piece(piece.span) if piece.is_faint and _is_alone(talk, pieces) else piece for piece in pieces]
    if expects_free_text(talk):
        pieces = _spare_free_text(talk, text, pieces)
    acts = _merged(
        [piece.act for piece in pieces if piece.act], changes_mind=bool(words.SECOND_THOUGHT.search(normalise(text)))
    )
    rest = _joined(text, pieces) if acts else text
    remainder = read_remainder(talk, rest, acts)
    if any(isinstance(act, Give) and act.is_usable for act in remainder):
        acts = [act for act in acts if act not in _rhetorical(talk, text, pieces)]
    return [*acts, *remainder]


def _rhetorical(talk: Talk, text: str, pieces: list[Piece]) -> list[Ask]:
    """Questions that the respondent went on to settle alone: "Is speed the priority? Probably. So, DuckDB."."""
    end = max((piece.span.end for piece in pieces if not piece.act and _has_substance(piece.span.of(text))), default=0)
    asked = [piece.act for piece in pieces if isinstance(piece.act, Ask) and piece.span.end < end]
    return [ask for ask in asked if ask.question == talk.focus and not is_about_the_form(talk, ask)]


def _pieces(talk: Talk, text: str) -> list[Piece]:
    pieces: list[Piece] = []
    carried = Correction.NO
    by_name = goes_through_the_form(talk, text)
    for sentence in _unbroken(text):
        # "Wait. Make it one-way." is one correction.
        correction = max(carried, correction_in(sentence.of(text)))
        carried = Correction.NO if pieces and pieces[-1].act else correction
        finder = Finder(talk, text, correction, by_name=by_name)
        if command := read_command(talk, sentence.of(text)):
            pieces.append(Piece(sentence, command))
            continue
        statement, aside = split_off_aside(text, sentence)
        if statement:
            pieces += _statement(talk, text, finder, statement)
        if aside:
            pieces += _proposal(talk, text, aside) or [Piece(aside, read_aside(talk, aside.of(text)))]
    return pieces


def _unbroken(text: str) -> list[Span]:
    """Sentences, with "Acme Inc. and Globex" kept as one."""
    spans: list[Span] = []
    for span in sentences(text):
        if spans and re.fullmatch(r"\. (?:and |& )", text[spans[-1].end - 1 : span.start + 4]):
            spans[-1] = spans[-1].through(span)
        else:
            spans.append(span)
    return spans


def _statement(talk: Talk, text: str, finder: Finder, span: Span) -> list[Piece]:
    pieces = finder.pieces(span)
    said = normalise(span.of(text))
    if expects_anything(talk) or (expects_free_text(talk) and holds_a_value(said)):
        is_instruction = span.start == 0 and bool(words.AFTERTHOUGHT_TASK.match(said))
    else:
        is_instruction = bool(words.INSTRUCTION.match(said))
    if is_instruction and not _opens_with_a_value(text, pieces) and not _answers_focus(talk, span.of(text)):
        return [Piece(span, SideRequest(span.of(text)))]
    return pieces


def _opens_with_a_value(text: str, pieces: list[Piece]) -> bool:
    first = next((piece for piece in pieces if piece.act or words.content(piece.span.of(text))), None)
    return first is not None and first.act is not None


def _answers_focus(talk: Talk, text: str) -> bool:
    """ "Send it by email" is no side request when the question is how to send it."""
    topic = talk.topics[talk.focus] if talk.focus else None
    if topic is None:
        return bool(words.APPROVAL.search(normalise(text)))
    is_opening_topical = words.terms(text)[0] in topic.wording
    named = topic.choices_in(text) and len(words.content(text) - topic.vocabulary - topic.wording) <= 1
    return bool(is_opening_topical or named)


def _proposal(talk: Talk, text: str, span: Span) -> list[Piece]:
    """ "Can we make it 3 years?" is worded as a question, but gives an answer."""
    if not words.PROPOSAL.match(normalise(span.of(text))):
        return []
    span = Span(span.start, span.start + len(span.of(text).rstrip("?")))
    pieces = Finder(talk, text, max(Correction.PERHAPS, correction_in(span.of(text)))).pieces(span)
    if any(piece.act for piece in pieces):
        return pieces
    focus = talk.focus
    if focus and talk.topics[focus].choices_in(span.of(text)):
        return [Piece(span)]
    return []


def _is_alone(talk: Talk, pieces: list[Piece]) -> bool:
    """A bare number is taken for another question only beside an answer to this one."""
    return len(pieces) == 1 or expects_free_text(talk) or any(p.is_faint and not p.span.set_off for p in pieces)


def _spare_free_text(talk: Talk, text: str, pieces: list[Piece]) -> list[Piece]:
    """A free-text answer is one unbroken stretch. Only what plainly is something else comes off its ends."""
    if expects_anything(talk) and any(piece.act is None and _has_substance(piece.span.of(text)) for piece in pieces):
        pieces = [Piece(piece.span) if _is_part_of_the_answer(talk, text, piece) else piece for piece in pieces]
    kept = [n for n, piece in enumerate(pieces) if piece.act is None and _has_substance(piece.span.of(text))]
    if not kept:
        return _whole_message(talk, text, pieces)
    pieces = [Piece(piece.span) if kept[0] <= n <= kept[-1] else piece for n, piece in enumerate(pieces)]
    values = [piece for piece in pieces if isinstance(piece.act, Give | Unplaced)]
    if values and not _stand_apart(talk, text, values, pieces[kept[0] : kept[-1] + 1]):
        return [Piece(piece.span) if piece in values else piece for piece in pieces]
    return pieces


def _is_part_of_the_answer(talk: Talk, text: str, piece: Piece) -> bool:
    """A question within free text belongs to it. One that follows it, as a sentence of its own, is put to the asker."""
    if not isinstance(piece.act, Ask) or is_about_the_form(talk, piece.act):
        return False
    closing = takewhile(lambda sentence: is_question(sentence.of(text)), reversed(sentences(text)))
    is_an_afterthought = piece.span in closing
    return expects_an_account(talk) or not is_an_afterthought


def _stand_apart(talk: Talk, text: str, values: list[Piece], kept: list[Piece]) -> bool:
    answered = [piece.act.question.id for piece in values if isinstance(piece.act, Give)]
    if len(set(answered)) < len(answered):
        return False
    if len(values) > 1 or correction_in(text):
        return True
    [value] = values
    said = value.span.of(text)
    if isinstance(value.act, Give) and talk.topics.cue(talk.topics[value.act.question], words.content(said)):
        return True
    following = next((piece for piece in kept if piece.span.start >= value.span.end), None)
    items = [piece for piece in kept if piece.span.set_off and len(piece.span.of(text).split()) <= 2]
    is_list_item = len(items) > 1 and not words.STATES_A_WISH.search(normalise(said))
    doubted = [question.id for question in value.act.questions] if isinstance(value.act, Unplaced) else []
    overturns = any(question_id in talk.answers for question_id in answered + doubted)
    runs_on = following is not None and not following.span.set_off
    return value.is_plain and not (is_list_item or overturns or runs_on)


def _whole_message(talk: Talk, text: str, pieces: list[Piece]) -> list[Piece]:
    """The message is nothing but values for other questions. A lone, bare one could still be this one's answer."""
    focus, acts = talk.focus, [piece.act for piece in pieces if piece.act]
    assert focus
    if len(acts) != 1 or not isinstance(act := acts[0], Give) or correction_in(text):
        return pieces
    if talk.topics.cue(talk.topics[act.question], words.content(text) - talk.topics[act.question].vocabulary):
        return pieces
    whole = Span(0, len(text))
    if talk.aimed_at:
        return [Piece(whole)]
    previous = talk.answers.get(act.question.id)
    if previous and act.resolution.answer not in (previous, None) and not talk.topics[focus].expects:
        return [Piece(whole, Unplaced(text, [act.question, focus]))]
    return pieces


def _has_substance(text: str) -> bool:
    said = normalise(text)
    lead = words.CORRECTION_LEAD.match(text)
    return bool(words.content(text[lead.end() if lead else 0 :])) and not words.ACKNOWLEDGEMENT.fullmatch(said)


def _merged(acts: list[Act], *, changes_mind: bool) -> list[Act]:
    """One attempt for each question. "OK, but what is ...?" digs deeper instead of popping."""
    attempts: dict[str, list[Give]] = defaultdict(list)
    for act in acts:
        if isinstance(act, Give):
            attempts[act.question.id].append(act)
    others = [act for act in acts if not isinstance(act, Give | Acknowledge)]
    thanks = [Acknowledge()] if Acknowledge() in acts and not any(isinstance(act, Ask) for act in acts) else []
    return [*thanks, *(_standing(given, changes_mind) for given in attempts.values()), *others]


def _standing(attempts: list[Give], changes_mind: bool) -> Give:
    """After a change of mind the last word stands. Otherwise "Delaware or California" picks neither."""
    usable = [attempt for attempt in attempts if attempt.is_usable] or attempts[-1:]
    answers = [attempt.resolution.answer or attempt.resolution.pending for attempt in usable]
    if changes_mind or all(answer == answers[0] for answer in answers):
        return usable[-1]
    question, picks = usable[0].question, [pick for answer in answers if answer for pick in answer.picks]
    resolution = from_picks(question, picks, method="volunteered") if picks else failure(question, "ambiguous")
    return Give(question, resolution)


def _joined(text: str, pieces: list[Piece]) -> str:
    """What no act has claimed, as it was typed."""
    runs: list[Span] = []
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if piece.act:
            continue
        if before and not before.act:
            runs[-1] = runs[-1].through(piece.span)
        else:
            runs.append(piece.span)
    parts = [run.of(text) for run in runs]
    return "\n".join([part for part in parts if _has_substance(part)] or parts[:1])
