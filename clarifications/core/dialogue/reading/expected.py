"""Messages that are, as a whole, just what was asked for."""

import re
from typing import TypeVar

from ...answers import Answer, Selection
from ...questions import Choice, Question
from ...resolution import Resolution, from_picks, is_dont_know, normalise, read_yes_no, resolve
from .. import words
from ..acts import Act, Dismiss, Give, Pause, Reject
from ..answering import accepted
from ..state import Frame
from ..talk import Talk
from .asides import is_question
from .prose import read_prose
from .values import as_text, is_free_text, resolve_for

_QUOTED = re.compile(r'(?s)["“]([^"“”]*[^"“”\s][^"“”]*)["”]')
_LONGEST_PAUSE = 100
Item = TypeVar("Item")


def read_exact(talk: Talk, text: str) -> list[Act]:
    """A label is an answer even if it reads like something else: "Not sure", "Send me a copy", "1a"."""
    focus, said = talk.focus, normalise(text)
    if focus is None or (talk.top_counter_question and words.ACKNOWLEDGEMENT.fullmatch(said)):
        return []
    names = (name for choice in focus.choices for name in (choice.id, choice.label, *choice.aliases))
    if not any(normalise(name) == said for name in names):
        return []
    given = Give(focus, resolve(focus, text))
    return [given] if given.is_usable or given.resolution.reason == "ambiguous" else []


def read_pause(talk: Talk, text: str) -> list[Act]:
    """Asking for time is no answer, unless an option is called so."""
    said = normalise(text)
    is_pause = len(said) <= _LONGEST_PAUSE and words.PAUSE.fullmatch(said) and not words.TAKES_BACK.match(text)
    return [Pause()] if is_pause and not read_exact(talk, text) else []


def read_quoted(talk: Talk, text: str) -> list[Act]:
    """Quotation marks make anything the answer to a free-text question."""
    if talk.focus and is_free_text(talk.focus) and (found := _QUOTED.fullmatch(text)):
        return [Give(talk.focus, as_text(talk.focus, found[1], method="quoted"))]
    return []


def read_which(talk: Talk, text: str) -> list[Act]:
    """The reply to "Which question is that for?"."""
    frame = talk.state.frames[-1] if talk.state.frames else None
    if frame is None or frame.value is None or is_question(text):
        return []
    candidates = [talk.setting.by_id[question_id] for question_id in frame.candidates]
    if len(candidates) == 1 and read_yes_no(text) is False and len(text.split()) <= 2:
        return [Reject()]
    return [Give(question, resolve_for(talk, question, frame.value)) for question in _meant(talk, candidates, text)]


def read_reading(talk: Talk, text: str) -> list[Act]:
    """The reply "the first one" to "Do you mean 4 March or 3 April?"."""
    frame = talk.state.frames[-1] if talk.state.frames else None
    question = talk.setting.by_id.get(frame.question_id or "") if frame else None
    if frame is None or question is None or len(frame.readings) < 2:
        return []
    return [Give(question, resolve_for(talk, question, reading)) for reading in _by_position(frame.readings, text)]


def _meant(talk: Talk, candidates: list[Question], text: str) -> list[Question]:
    said = _key_words(text)
    if said in (["both"], ["all"]) or (len(candidates) == 1 and read_yes_no(text) and len(said) <= 3):
        return candidates
    named = talk.topics.called(f"question {text}" if text.isdecimal() else text)
    return _by_position(candidates, text) or [each for each in candidates if each == named or each.id == text]


def _by_position(items: list[Item], text: str) -> list[Item]:
    position = words.ORDINALS.get(" ".join(_key_words(text)), len(items))
    return [items[position]] if position < len(items) else []


def _key_words(text: str) -> list[str]:
    return [word for word in normalise(text).split() if word not in words.AROUND_A_POINTER]


def read_held(talk: Talk, text: str) -> list[Act]:
    """The reply to a request for details, or to "Did you mean ...?"."""
    said = normalise(text)
    if is_question(text) or (talk.top_counter_question and words.SATISFIED.fullmatch(said)):
        return []
    if not talk.put:
        return _read_details(talk, talk.focus, talk.held, text) if talk.focus and talk.held else []
    question, pending = talk.question_of(talk.put[0]), talk.put[0].pending
    assert pending
    verdict = read_yes_no(text)
    others = [act for act in read_prose(talk, text) if _is_news(act, question, pending)]
    if verdict and not words.RESERVATION.search(said):
        says_more = words.content(text) - {"yes"}
        return [
            *(accepted(talk, frame) for frame in talk.put),
            *(act for act in others if says_more and not _answers(act, question)),
        ]
    if verdict is False:
        # A bare "no" turns down the guess. It is not itself the answer "No".
        says_more = words.content(text) - {"no", "nope", "nah", "n"}
        return [*(Dismiss(talk.question_of(frame)) for frame in talk.put), *(others if says_more else [])]
    return []


def _read_details(talk: Talk, question: Question, held: Frame, text: str) -> list[Act]:
    assert held.pending
    said = normalise(text)
    if not text or words.ACKNOWLEDGEMENT.fullmatch(said) or words.SIDE_REQUEST.match(said):
        return []
    if said == "skip" or (is_dont_know(text) and len(said.split()) <= 5):
        return []
    if words.CORRECTS.search(said) or words.MAY_CORRECT.search(said) or words.TAKES_BACK.match(text):
        changes = [
            act for act in read_prose(talk, text) if isinstance(act, Give) and _is_news(act, question, held.pending)
        ]
        if changes:
            return list(changes)
    if _only_rules_out(talk, question, text):
        return [Pause()]
    lacking = next(choice for choice in _lacking(question, held.pending))
    if said == normalise(lacking.label):
        return []
    return [Give(question, _with_details(question, held, lacking, text))]


def _only_rules_out(talk: Talk, question: Question, text: str) -> bool:
    """ "No, not Delaware" does not say what is wanted instead."""
    topic = talk.topics[question]
    rest = words.content(text, ignoring=words.NEGATIONS) - topic.vocabulary - topic.wording
    return bool(not rest and topic.choices_in(text) and words.NEGATIONS.intersection(normalise(text).split()))


def _lacking(question: Question, answer: Answer) -> list[Choice]:
    choices = (question.choices_by_id[pick.id] for pick in answer.picks if not pick.details)
    return [choice for choice in choices if choice.needs_details]


def _with_details(question: Question, held: Frame, choice: Choice, details: str) -> Resolution:
    assert held.pending
    picks = [Selection(id=pick.id, details=details) if pick.id == choice.id else pick for pick in held.pending.picks]
    return from_picks(question, picks, method="details", exact=held.exact)


def _answers(act: Act, question: Question) -> bool:
    return isinstance(act, Give) and act.question == question


def _is_news(act: Act, question: Question, pending: Answer) -> bool:
    """Whether the act does more than fail, or name again what is being held."""
    if not isinstance(act, Give):
        return True
    answer = act.resolution.answer or act.resolution.pending
    if answer is None or act.question != question:
        return answer is not None
    return (answer.text, [pick.id for pick in answer.picks]) != (pending.text, [pick.id for pick in pending.picks])
