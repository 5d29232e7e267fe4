"""What is left of a message once the rest has been placed. It is for the question being asked, or the one before."""

import re
from collections.abc import Sequence

from ...language import Span, contains, content, has_substance, normalise, terms
from ...language.words import messages as english
from ...questions import Question
from ...resolution import failure, is_dont_know
from ..acts import Accept, Acknowledge, Act, Ask, Give, Pause, Reject, SideRequest, Unused
from ..talk import Talk
from .asides import is_about_the_form, subject_of
from .attempts import as_text, unsure
from .by_model import read_by_model, side_by_model
from .edits import read_correction
from .free_text import read_free_text

# A name or a figure, as opposed to a remark such as "That is a tough one".
_SPECIFIC = re.compile(r"[0-9]|(?<=[^.!?\s] )(?!I\b)[A-Z]|^\S+$")
_JOINING_WORD = re.compile(r"(?i)^(?:and|but) ")


def read_remainder(talk: Talk, text: str, acts: Sequence[Act]) -> list[Act]:
    if acts and not text:
        return []
    if not acts and (earlier := _repeat(talk, text) or read_correction(talk, text)):
        return [earlier]
    focus, said = talk.focus, normalise(text)
    unused: list[Act] = [Unused(text)] if acts and has_substance(Span.of(text)) else []
    if focus is None:
        return _side(talk, text, acts) or unused
    if any(isinstance(act, Give) and act.question == focus for act in acts):
        return unused
    if acts and (english.ACKNOWLEDGEMENT.fullmatch(said) or (_corrects(talk, acts) and said in {"no", "no wait"})):
        return []
    if talk.expects_free_text:
        return _free_text(talk, focus, text, acts) or unused
    return _structured(talk, focus, text, acts) or unused


def _free_text(talk: Talk, focus: Question, text: str, acts: Sequence[Act]) -> list[Act]:
    said, is_open = normalise(text), talk.topics[focus].is_open
    if english.ACKNOWLEDGEMENT.fullmatch(said) or (english.BARE_YES.fullmatch(said) and is_open):
        return [] if acts else [Acknowledge()]
    if not acts and (english.CALLS_OFF.fullmatch(said) or (english.SATISFIED.fullmatch(said) and is_open)):
        return [Pause(could_be_an_answer=True)]
    # "Not sure about the date" says no more than "not sure".
    head, *subject = english.SUBJECT_OF_DOUBT.split(text, maxsplit=1)
    doubts = subject and content(subject[0]) <= talk.topics[focus].wording | {"yet"} and is_dont_know(head)
    if doubts or english.WITHHOLDS.fullmatch(said):
        return [Give(focus, failure(focus, "dont_know"))]
    if acts and _is_a_remark(talk, text, acts):
        return []
    given = read_free_text(talk, focus, _JOINING_WORD.sub("", text) if acts else text)
    by_model = read_by_model(talk, given, text) if given.resolution.proposal else []
    return [
        act
        for each in by_model or [given]
        for act in _unless_asked(talk, unsure(each) if by_model else each, text, acts)
    ]


def _structured(talk: Talk, focus: Question, text: str, acts: Sequence[Act]) -> list[Act]:
    given = Give(focus, talk.resolve(focus, text))
    if given.is_unrelated and talk.expects and text.isalpha() and given.resolution.method == "other":
        given = Give(focus, failure(focus, "no_match"))  # Where the choices are amounts, "purple" is not another one.
    is_alone = all(isinstance(act, Acknowledge) for act in acts)
    if given.is_unrelated and english.ACKNOWLEDGEMENT.fullmatch(normalise(text)):
        return [Acknowledge()]
    if given.is_unrelated and is_alone and not talk.aimed_at:
        suspended = (read_free_text(talk, below, text) for below in talk.under_discussion[1:])
        if earlier := next((each for each in suspended if each.is_usable and not each.is_unrelated), None):
            return [earlier]
    if not given.resolution.answer and (by_model := read_by_model(talk, given, text)):
        return [act for each in by_model for act in _unless_asked(talk, each, text, acts)]
    if given.is_usable:
        return [given, *(Unused(part, matters=False) for part in given.resolution.unused if part != text)]
    return [] if given.is_unrelated and not is_alone else _unless_asked(talk, given, text, acts)


def _unless_asked(talk: Talk, given: Give, text: str, acts: Sequence[Act]) -> list[Act]:
    if given.resolution.reason == "counter_question":
        return [Ask(text, subject_of(talk, text))]
    return [] if given.resolution.reason == "dont_know" and any(isinstance(act, Ask) for act in acts) else [given]


def _side(talk: Talk, text: str, acts: Sequence[Act]) -> list[Act]:
    """Every question has its answer, so this is about the summary."""
    said = normalise(text)
    if not talk.is_summarised or not all(isinstance(act, SideRequest | Acknowledge) for act in acts):
        return [Acknowledge()] if not acts and english.ACKNOWLEDGEMENT.fullmatch(said) else []
    rest, approvals = english.APPROVAL.subn("", said)
    if english.RESERVATION.search(rest):
        return [Reject()]
    side = True if approvals and english.APPROVING.issuperset(rest.split()) else talk.yes_or_no(text)
    side = side_by_model(talk, text) if side is None else side
    return [] if side is None else [Accept() if side else Reject()]


def _repeat(talk: Talk, text: str) -> Give | None:
    """A free-text answer said again. A short one counts only straight away, and never one such as "none"."""
    said, focus = content(text), talk.focus
    is_short = talk.expects_free_text and len(said) < 2
    is_stock = english.GENERIC_NAMES.fullmatch(normalise(text)) or english.FITS_ANY_QUESTION.fullmatch(normalise(text))
    if talk.aimed_at or not said or (is_short and is_stock):
        return None
    for topic in talk.topics.all:
        answer = None if is_short and topic.question != talk.last_answered else talk.answers.get(topic.question.id)
        if not (answer and answer.text and topic.is_free_text and content(answer.text) == said):
            continue
        fits_here = focus and (
            topic.kind == talk.expects not in {None, "name", "account"}
            if talk.expects_free_text
            else talk.resolve(focus, text).exact
        )
        if contains(terms(text), terms(answer.text)) and not fits_here:
            return as_text(topic.question, answer.text)
    return None


def _is_a_remark(talk: Talk, text: str, acts: Sequence[Act]) -> bool:
    """Words around a correction or a counter-question belong to it, unless they hold something specific."""
    said = normalise(text)
    asked = [act for act in acts if isinstance(act, Ask) and act.question == talk.focus]
    is_puzzled = any(english.REMARK.search(said) or is_about_the_form(talk, ask) for ask in asked)
    is_vague = (is_puzzled or _corrects(talk, acts)) and not _SPECIFIC.search(text)
    return is_vague or not has_substance(Span.of(text)) or bool(english.GIVES_A_REASON.match(said))


def _corrects(talk: Talk, acts: Sequence[Act]) -> bool:
    return any(isinstance(act, Give) and act.question.id in talk.answers for act in acts)
