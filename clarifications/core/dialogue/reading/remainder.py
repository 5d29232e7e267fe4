"""What is left of a message once the rest has been placed. It is for the question being asked, or the one before."""

import re
from collections.abc import Sequence

from ...questions import Question
from ...resolution import failure, is_dont_know, normalise, read_yes_no
from .. import words
from ..acts import Accept, Acknowledge, Act, Ask, Give, Pause, Reject, SideRequest, Unplaced
from ..moves import Doubt
from ..talk import Talk
from .asides import is_about_the_form, subject_of
from .pieces import Correction, correction_in
from .values import as_text, expects_free_text, is_free_text, resolve_for

# A name or a figure, as opposed to a remark such as "That is a tough one".
_SPECIFIC = re.compile(r"[0-9]|(?<=[^.!?\s] )(?!I\b)[A-Z]|^\S+$")
_JOINING_WORD = re.compile(r"(?i)^(?:and|but|between) ")


def read_remainder(talk: Talk, text: str, acts: Sequence[Act]) -> list[Act]:
    if acts and not text:
        return []
    if not acts and (earlier := _repeat(talk, text) or _correction(talk, text)):
        return [earlier]
    if talk.focus is None:
        return _verdict(talk, text, acts)
    if not expects_free_text(talk):
        return _attempt(talk, talk.focus, text, acts)
    said = normalise(text)
    if words.ACKNOWLEDGEMENT.fullmatch(said) or (words.BARE_YES.fullmatch(said) and _is_open(talk.focus)):
        return [] if acts else [Acknowledge()]
    if not acts and (words.CALLS_OFF.fullmatch(said) or (words.SATISFIED.fullmatch(said) and _is_open(talk.focus))):
        return [Pause(could_be_an_answer=True)]
    if words.WITHHOLDS.fullmatch(said) or _doubts(talk, talk.focus, text):
        return [Give(talk.focus, failure(talk.focus, "dont_know"))]
    if acts and _is_a_remark(talk, text, acts):
        return []
    return _attempt(talk, talk.focus, _JOINING_WORD.sub("", text) if acts else text, acts)


def _attempt(talk: Talk, focus: Question, text: str, acts: Sequence[Act]) -> list[Act]:
    said = normalise(text)
    if any(_answers(act, focus) for act in acts):
        return []
    if acts and (
        words.ACKNOWLEDGEMENT.fullmatch(said) or (_changes_an_answer(talk, acts) and said in {"no", "no wait"})
    ):
        return []
    given = Give(focus, resolve_for(talk, focus, text))
    if not given.is_usable:
        talk.doubts.append(Doubt(focus, text, given.resolution))
        given = Give(focus, talk.setting.by_model.get((focus.id, text), given.resolution))
    reason = given.resolution.reason
    if given.is_usable:
        return [given]
    if reason == "counter_question":
        return [Ask(text, subject_of(talk, text))]
    if reason == "dont_know" and any(isinstance(act, Ask) for act in acts):
        return []
    if reason != "no_match":
        return [given]
    if words.ACKNOWLEDGEMENT.fullmatch(said):
        return [Acknowledge()]
    if not talk.aimed_at and all(isinstance(act, Acknowledge) for act in acts):
        suspended = (Give(below, resolve_for(talk, below, text)) for below in talk.under_discussion[1:])
        return [next((attempt for attempt in suspended if attempt.is_usable), given)]
    return []


def _verdict(talk: Talk, text: str, acts: Sequence[Act]) -> list[Act]:
    """Every question has its answer, so this is about the summary."""
    said = normalise(text)
    if not talk.is_summarised or not all(isinstance(act, SideRequest | Acknowledge) for act in acts):
        return [Acknowledge()] if not acts and words.ACKNOWLEDGEMENT.fullmatch(said) else []
    verdict = read_yes_no(text)
    is_reserved = words.RESERVATION.search(re.sub(r"\bno (?:changes?|problems?)\b", "", said))
    if (verdict or words.APPROVAL.search(said)) and not is_reserved:
        return [Accept()]
    return [Reject()] if verdict is False or is_reserved else []


def _repeat(talk: Talk, text: str) -> Give | None:
    """A free-text answer said again. A short one counts only straight away, and never one such as "none"."""
    is_short = expects_free_text(talk) and len(words.content(text)) < 2
    if talk.aimed_at or (is_short and _fits_any_question(text)):
        return None
    if talk.focus and not expects_free_text(talk) and _fits_exactly(talk, talk.focus, text):
        return None
    said = words.content(text)
    for question in talk.setting.questions:
        answer = None if is_short and question != talk.last_answered else talk.answers.get(question.id)
        if said and answer and answer.text and is_free_text(question) and words.content(answer.text) == said:
            is_same = words.contains(words.terms(text), words.terms(answer.text))
            if is_same and not (
                talk.focus and talk.topics[question].expects == talk.topics[talk.focus].expects is not None
            ):
                return Give(question, as_text(question, answer.text, method="text"))
    return None


def _fits_any_question(text: str) -> bool:
    said = normalise(text)
    return bool(words.GENERIC_NAMES.fullmatch(said) or words.FITS_ANY_QUESTION.fullmatch(said))


def _correction(talk: Talk, text: str) -> Act | None:
    """A correction that names no question is about the answer that it resembles, or the one just given."""
    focus, last = talk.focus, talk.last_answered
    correction, lead = correction_in(text), words.CORRECTION_LEAD.match(text)
    if focus and is_free_text(focus) and _is_open(focus) and words.TAKES_BACK.match(text):
        correction = max(correction, Correction.PERHAPS)
    value = text[lead.end() :] if lead else text
    if not value and read_yes_no(text) is False:
        value = "no"
    if not correction or not value or talk.aimed_at or value == text:
        return None
    is_sure, is_short = correction is Correction.SURELY, len(value.split()) <= 3
    given = Give(last, resolve_for(talk, last, value)) if last else None
    if not is_sure and focus and not is_free_text(focus) and resolve_for(talk, focus, text).reason != "no_match":
        # "Actually, no" after a yes could be for either question.
        is_verdict = words.PLAIN_VERDICT.fullmatch(normalise(value))
        return Unplaced(value, [given.question, focus]) if is_verdict and given and _overturns(talk, given) else None
    if amended := _amended(talk, value):
        return amended
    if last is None or given is None or not given.is_usable:
        return None
    if is_sure or (is_short and not is_free_text(last)):
        return given
    if focus and is_free_text(focus):
        return Unplaced(value, [last, focus]) if is_short else None
    return Unplaced(value, [last])


def _overturns(talk: Talk, given: Give) -> bool:
    return bool(given.question.choices) and given.resolution.answer not in (None, talk.answers[given.question.id])


def _amended(talk: Talk, value: str) -> Give | None:
    """A free-text answer with one part swapped ("Initech, not Globex"), or mostly restated."""
    said, swap = words.content(value), words.THIS_NOT_THAT.fullmatch(value)
    for question in reversed(talk.setting.questions):
        answer = talk.answers.get(question.id)
        if not (answer and answer.text and is_free_text(question)):
            continue
        if swap and len(around := re.split(rf"(?i)\b{re.escape(swap['old'])}\b", answer.text)) == 2:
            return Give(question, resolve_for(talk, question, swap["new"].join(around)))
        before = words.content(answer.text)
        if before and 2 * len(before & said) >= max(len(before), len(said) - 1):
            return Give(question, resolve_for(talk, question, value))
    return None


def _is_open(question: Question) -> bool:
    return bool(words.OPEN_QUESTION.match(normalise(question.question)))


def _doubts(talk: Talk, question: Question, text: str) -> bool:
    """ "Not sure about the date" says no more than "not sure"."""
    head, *subject = words.SUBJECT_OF_DOUBT.split(text, maxsplit=1)
    known = talk.topics[question].wording | {"yet"}
    return bool(subject) and words.content(subject[0]) <= known and is_dont_know(head)


def _is_a_remark(talk: Talk, text: str, acts: Sequence[Act]) -> bool:
    """Words around a correction or a counter-question belong to it, unless they hold something specific."""
    lead = words.CORRECTION_LEAD.match(text)
    if not words.content(text[lead.end() if lead else 0 :]):
        return True
    said = normalise(text)
    asked = [act for act in acts if isinstance(act, Ask) and act.question == talk.focus]
    is_puzzled = any(words.REMARK.search(said) or is_about_the_form(talk, ask) for ask in asked)
    is_reason = words.GIVES_A_REASON.match(said)
    return bool(is_reason) or ((is_puzzled or _changes_an_answer(talk, acts)) and not _SPECIFIC.search(text))


def _changes_an_answer(talk: Talk, acts: Sequence[Act]) -> bool:
    return any(isinstance(act, Give) and act.question.id in talk.answers for act in acts)


def _fits_exactly(talk: Talk, question: Question, text: str) -> bool:
    return resolve_for(talk, question, text).exact


def _answers(act: Act, question: Question) -> bool:
    return isinstance(act, Give) and act.question == question
