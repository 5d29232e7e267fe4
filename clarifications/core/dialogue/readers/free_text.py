"""A free-text answer is one unbroken stretch. Only what plainly is something else comes off its ends."""

from dataclasses import replace

from ...language import (
    Span,
    content,
    has_substance,
    is_a_place,
    is_a_remark,
    read_name,
    reads_as_a_name,
    role_at,
    without_lead_in,
)
from ...language.words import messages as english
from ...questions import Question
from ..acts import Ask, Give, Unplaced, Unused
from ..talk import Talk
from .asides import is_about_the_form, is_question
from .attempts import as_text, correction_in, unsure
from .claims import Piece


def read_free_text(talk: Talk, question: Question, text: str) -> Give:
    """A name's lead-in may use words of the whole session, which the resolver does not see."""
    given, span, topic = Give(question, talk.resolve(question, text)), Span.of(text), talk.topics[question]
    if topic.kind != "name" or not topic.is_free_text or not span or not given.answer or given.answer.skipped:
        return given
    name, is_sure = read_name(span, topic.wording, talk.topics.background)
    given = Give(question, talk.resolve(question, name))
    others = set().union(*(other.title for other in talk.topics.all if other is not topic))
    names_another = any(content(clause.typed) & others for clause in Span.of(name).clauses()[1:])
    return given if is_sure and not names_another else unsure(given)


def spare_free_text(talk: Talk, pieces: list[Piece]) -> list[Piece]:
    """Return to a free-text answer those pieces that other questions claimed from inside it."""
    pieces = [_as_meant(talk, piece, pieces) for piece in pieces]
    kept = [n for n, piece in enumerate(pieces) if piece.act is None and has_substance(piece.span)]
    if not kept:
        return _nothing_but_values(talk, pieces)
    if talk.expects in {None, "name", "account"}:
        pieces = [Piece(piece.span) if _asks_within(talk, piece) else piece for piece in pieces]
    claims = [piece for piece in pieces if isinstance(piece.act, Give | Unplaced)]
    if talk.expects == "name":
        # "Acme and Globex. We have worked with them for 3 years."
        clauses = [each for each in Span.of(pieces[0].span.message).clauses() if each.start >= pieces[kept[0]].span.end]
        starts = {pieces[n].span.start for n in kept}
        for remark in clauses if reads_as_a_name(pieces[kept[0]].span) else []:
            if is_a_remark(remark) and not starts.isdisjoint(range(remark.start, remark.end)):
                before = [piece for piece in pieces if piece.span.end <= remark.start]
                after = [piece for piece in pieces if piece.span.start >= remark.end]
                return spare_free_text(talk, [*before, Piece(remark, Unused(remark.typed)), *after])
        # Words that follow other answers, and are set off from them, are not part of this answer.
        first = next((n for n, piece in enumerate(pieces) if n > kept[0] and piece in claims), len(pieces))
        later = [n for n in kept if n > first]
        is_list = len(claims) > 1 or any(
            claim.is_measured or claim.is_cued or not _is_capital(claim) for claim in claims
        )
        if later and pieces[later[0]].span.is_set_off and is_list:
            pieces = [replace(p, act=Unused(p.span.typed)) if n in later else p for n, p in enumerate(pieces)]
            kept = [n for n in kept if n < first]
    pieces = [Piece(piece.span) if kept[0] <= n <= kept[-1] else piece for n, piece in enumerate(pieces)]
    answer = pieces[kept[0]].span.part(end=pieces[kept[-1]].span.end)
    claims = [piece for piece in claims if piece in pieces]
    pieces = [Piece(p.span) if p in claims and not _stands_apart(talk, p, claims, answer) else p for p in pieces]
    # The capital of a first word says nothing: "Train to Lisbon".
    is_unproven = (answer.start, answer.end) == (0, 1) and len(pieces) > 1 and pieces[1].act and role_at(answer, 1)
    if is_unproven and talk.focus and not is_a_place(talk.setting.encoder, answer.typed):
        pieces[0] = Piece(answer, unsure(as_text(talk.focus, answer.typed)))
    return pieces


def _as_meant(talk: Talk, piece: Piece, pieces: list[Piece]) -> Piece:
    """ "The browser is frozen" describes a problem, unless the message goes through the questions by name."""
    if not (piece.opens and isinstance(piece.act, Give)) or correction_in(Span.of(piece.span.message).said):
        return piece
    topic, at = piece.opens
    value, named = piece.span.word(at), {each.opens[0].question.id for each in pieces if each.opens}
    if value.gap.strip() or (talk.expects != "account" and len(named) > 1 and talk.focus_id in named):
        return piece
    if talk.expects == "account" or (topic.question == talk.focus and talk.expects is None):
        return Piece(piece.span)
    is_specific = piece.span.is_capital(value) or piece.span.word(at - 1).text in english.ROLES
    return (
        piece
        if is_specific or not topic.is_free_text or topic.question == talk.focus
        else replace(piece, act=unsure(piece.act))
    )


def _asks_within(talk: Talk, piece: Piece) -> bool:
    """A question within free text belongs to it. One that follows it, as a sentence of its own, is put to the asker."""
    if not isinstance(piece.act, Ask) or is_about_the_form(talk, piece.act):
        return False
    closing = [each for each in Span.of(piece.span.message).sentences() if each.end > piece.span.start]
    is_an_afterthought = closing[0] == piece.span and all(is_question(each.typed) for each in closing)
    return talk.expects == "account" or not is_an_afterthought


def _is_capital(piece: Piece) -> bool:
    return any(map(piece.span.is_capital, piece.span.words))


def _stands_apart(talk: Talk, piece: Piece, claims: list[Piece], answer: Span) -> bool:
    assert talk.focus
    span, is_after = piece.span, piece.span.start >= answer.end
    overturns = not isinstance(piece.act, Give) or piece.act.question.id in talk.answers
    if correction_in(Span.of(span.message).said) and span.is_set_off and (overturns or talk.expects != "account"):
        return True
    between = span.part(answer.end, span.start + 1) if is_after else span.part(span.end - 1, answer.start + 1)
    edges = range(between.start + (not is_after), between.end)
    is_set_off = any(map(span.breaks_at, edges))
    if talk.expects == "account":
        return piece.is_cued and any(span.word(at).sentence != span.word(at - 1).sentence for at in edges)
    if not is_set_off:
        # Within one clause, only a name or a value can be told from what comes next.
        name = without_lead_in(answer, talk.topics[talk.focus].wording, talk.topics.background)[0]
        if talk.expects is None or not reads_as_a_name(name) or (span.said.startswith("and ") and _is_capital(piece)):
            return False
        is_led_in = not is_after and answer.words[0].text in english.JOINTS - {"and"}
        is_common_word = is_after and not _is_capital(piece) and name.is_capital(name.words[0])
        return len(claims) > 1 or is_led_in or is_common_word or (is_after and (piece.is_cued or piece.is_measured))
    is_list_item = len(answer.clauses()) > 1 and len(span) <= 2 and _is_capital(piece) and not piece.is_measured
    return piece.is_cued or len(claims) > 1 or not (is_list_item or overturns)


def _nothing_but_values(talk: Talk, pieces: list[Piece]) -> list[Piece]:
    """Handle a message that is only values for other questions. A single bare one may be this question's answer."""
    claims, whole = [piece for piece in pieces if piece.act], Span.of(pieces[0].span.message)
    if len(claims) != 1 or not isinstance(act := claims[0].act, Give) or claims[0].is_cued or correction_in(whole.said):
        return pieces
    if talk.aimed_at or act.question == talk.focus:
        return [Piece(whole)]
    before = talk.answers.get(act.question.id)
    if talk.focus and before and act.resolution.answer != before and talk.expects in {None, "name", "account"}:
        return [Piece(whole, Unplaced(whole.typed, [act.question, talk.focus]))]
    return pieces
