"""Ordinary sentences: takes out what is meant for other questions or for the agent, and leaves the rest."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby

from ...language import Span, content, has_substance, names_in, normalise, term, trimmed
from ...language.words import messages as english
from ...resolution import failure, from_picks
from ..acts import Acknowledge, Act, Ask, Give, Reopen, SideRequest, Unplaced, Unused
from ..talk import Talk
from .asides import is_about_the_form, read_aside, read_command, split_off_aside
from .attempts import Amendment, attempt, correction_in, unsure
from .claims import Claims, Piece
from .edits import read_swap
from .free_text import spare_free_text
from .remainder import read_remainder

_MOST_CLAUSES = 30


def read_prose(talk: Talk, text: str) -> list[Act]:
    message = Span.of(text)
    if not message or len(message.clauses()) > _MOST_CLAUSES:
        return read_remainder(talk, text, [])
    pieces: list[Piece] = []
    carried = Amendment.NO
    for sentence in message.sentences():
        # "Wait. Make it one-way." is one correction.
        correction = max(carried, correction_in(sentence.said))
        found = _sentence(talk, sentence, correction)
        carried = Amendment.NO if any(piece.act for piece in found) else correction
        pieces += found
    if talk.expects_free_text:
        pieces = spare_free_text(talk, pieces)
    left = [piece for piece in pieces if not piece.act and has_substance(piece.span)]
    if len(left) == 1 and left[0].own and any(isinstance(piece.act, Give) for piece in pieces):
        pieces = [replace(piece, act=piece.own) if piece in left else piece for piece in pieces]
    acts = _merged([piece.act for piece in pieces if piece.act], bool(english.SECOND_THOUGHT.search(message.said)))
    remainder = read_remainder(talk, _unclaimed(talk, pieces) if acts else text, acts)
    if any(isinstance(act, Give) and act.is_usable for act in remainder):
        # Drop questions that the respondent went on to answer: "Is speed the priority? Probably. So, DuckDB."
        end = max((piece.span.end for piece in pieces if not piece.act and has_substance(piece.span)), default=0)
        asked = [piece.act for piece in pieces if isinstance(piece.act, Ask) and piece.span.end < end]
        settled = [ask for ask in asked if ask.question == talk.focus and not is_about_the_form(talk, ask)]
        acts = [act for act in acts if act not in settled]
    return _offered_as_other(talk, [*acts, *remainder])


def _offered_as_other(talk: Talk, acts: list[Act]) -> list[Act]:
    """Propose a leftover name as an Other: for a question just reopened, or for the one open question that has one."""
    given = [act.question for act in acts if isinstance(act, Give)]
    unused = [act for act in acts if isinstance(act, Unused)]
    takers = [q for q in talk.open if q not in given and not talk.topics[q].kind and any(c.is_other for c in q.choices)]
    denied = [act.question for act in acts if isinstance(act, Reopen) and act.question not in given]
    takers = denied or (takers if len(given) > 1 else [])
    if len(unused) != 1 or len(takers) != 1 or names_in(name := Span.of(unused[0].text)) != [name]:
        return acts
    offer = unsure(attempt(talk, takers[0], trimmed(name)))
    return [offer if act in unused and offer.is_usable else act for act in acts]


def _sentence(talk: Talk, sentence: Span, correction: Amendment) -> list[Piece]:
    if command := read_command(talk, sentence.said):
        return [Piece(sentence, command)]
    statement, aside = split_off_aside(sentence)
    pieces = _statement(talk, statement, correction) if statement else []
    if not aside:
        return pieces
    # "Can we make it 3 years?" is worded as a question, but gives an answer.
    offered = _statement(talk, aside, max(Amendment.PERHAPS, correction)) if english.PROPOSAL.match(aside.said) else []
    is_answer = any(isinstance(piece.act, Give | Unplaced) or piece.is_measured for piece in offered)
    return pieces + (offered if is_answer else [Piece(aside, read_aside(talk, aside.typed))])


def _statement(talk: Talk, span: Span, correction: Amendment) -> list[Piece]:
    if not span:
        return []
    if swap := read_swap(talk, span, correction):
        taken, acts = swap
        before, after = (
            _statement(talk, part, correction) for part in (span.part(end=taken.start), span.part(taken.end))
        )
        return [*before, *(Piece(taken, act, is_cued=True) for act in acts), *after]
    pieces = Claims(talk, correction).read(span)
    if _is_instruction(talk, span, pieces):
        return [Piece(span, SideRequest(span.typed))]
    if talk.top_counter_question:
        pieces = [Piece(p.span, Acknowledge()) if english.SATISFIED.fullmatch(p.span.said) else p for p in pieces]
    if talk.expects_free_text and talk.expects in {None, "name", "account"}:
        return pieces
    clauses = groupby(pieces, lambda piece: sum(p.span.is_set_off for p in pieces if p.span.start <= piece.span.start))
    return [piece for _, clause in clauses for piece in _accounted(talk, list(clause), correction)]


def _accounted(talk: Talk, clause: list[Piece], correction: Amendment) -> list[Piece]:
    """Words that answer nothing put their whole clause in doubt: "we have worked with them for 3 years"."""
    left = " ".join(piece.span.typed for piece in clause if not (piece.act or piece.own) and has_substance(piece.span))
    if not left or not any(piece.act for piece in clause):
        return clause
    is_past = not english.PAST.isdisjoint(normalise(left).split())
    if talk.focus and not is_past and not talk.expects_free_text and talk.resolve(talk.focus, left).answer:
        return clause
    return [
        replace(piece, act=unsure(piece.act))
        if piece.act and (piece.is_cued or correction) and not is_past
        else Piece(piece.span)
        for piece in clause
    ]


def _is_instruction(talk: Talk, span: Span, pieces: list[Piece]) -> bool:
    first = next((piece for piece in pieces if piece.act or has_substance(piece.span)), None)
    if first and first.act:
        return False
    if talk.expects_free_text and (talk.expects in {None, "name", "account"} or any(p.is_measured for p in pieces)):
        return span.start == 0 and bool(english.AFTERTHOUGHT_TASK.match(span.said))
    if not english.INSTRUCTION.match(span.said):
        return False
    if talk.focus is None:
        return not english.APPROVAL.search(span.said)
    # "Send it by email" is no side request when the question is how to send it.
    topic = talk.topics[talk.focus]
    is_named = topic.choices_in(span.typed) and len(content(span.typed) - topic.vocabulary - topic.wording) <= 1
    return not is_named and term(span.words[0].text) not in topic.wording


def _merged(acts: list[Act], changes_mind: bool) -> list[Act]:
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
    answers = [attempt.answer for attempt in usable]
    question, picks = usable[0].question, [pick for answer in answers if answer for pick in answer.picks]
    if (changes_mind and not question.kind.takes_several) or all(answer == answers[0] for answer in answers):
        return usable[-1]
    merged = Give(
        question, from_picks(question, picks, method="volunteered") if picks else failure(question, "ambiguous")
    )
    return merged if all(attempt.resolution.answer for attempt in usable) else unsure(merged)


def _unclaimed(talk: Talk, pieces: list[Piece]) -> str:
    """What no act has claimed, as it was typed."""
    groups = [list(group) for is_left, group in groupby(pieces, lambda piece: not piece.act) if is_left]
    runs = [group[0].span.part(end=group[-1].span.end) for group in groups]
    return "\n".join(run.typed for run in [run for run in runs if has_substance(run)] or runs[:1])
