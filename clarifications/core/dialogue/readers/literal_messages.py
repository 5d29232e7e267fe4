"""Messages outside English. One is read whole, or line by line if each line opens with a question's number."""

import re

from ...language import asks, yes_or_no
from ...questions import Question
from ..acts import Accept, Act, Ask, Dismiss, Give, Pause, Reject, Unused
from ..answer_rules import accepted
from ..talk import Talk
from .by_model import read_by_model, side_by_model
from .expected import with_details

# "14:30" is a time, so a digit after the colon needs a space before it.
_NUMBERED = re.compile(r"\s*(\d{1,3}) ?[:：)](?!\d)\s*(\S.*)")


def read_literally(talk: Talk, text: str) -> list[Act]:
    focus, side = talk.focus, yes_or_no(text)
    if numbered := _read_numbered(talk, text):
        return numbered
    if talk.put and side is None and not asks(text) and not talk.question_of(talk.put[0]).high_stakes:
        side = None if focus and _attempt(talk, focus, text).is_usable else side_by_model(talk, text)
    if talk.put and side is not None:
        return [accepted(talk, frame) if side else Dismiss(talk.question_of(frame)) for frame in talk.put]
    if focus is None:
        if talk.is_summarised and side is not None:
            return [Accept() if side else Reject()]
        return [Ask(text, None) if asks(text) else Unused(text)] if text else []
    given = _attempt(talk, focus, text)
    reason = given.resolution.reason
    if reason == "counter_question":
        return [Ask(text, focus)]
    if talk.held and text and not given.is_usable and reason != "dont_know":
        return [with_details(focus, talk.held, text) if side is None else Pause()]
    if reason == "no_match" and not talk.topics[focus].reads_whole:
        return [*read_by_model(talk, given, text)] or [given]
    return [given]


def _read_numbered(talk: Talk, text: str) -> list[Act]:
    questions = dict(enumerate(talk.setting.numbered, 1))
    lines = [_NUMBERED.fullmatch(line) for line in text.splitlines() if line.strip()]
    pairs = [(questions[int(line[1])], line[2]) for line in lines if line and int(line[1]) in questions]
    if talk.aimed_at or len(pairs) < len(lines) or (len(questions) == 1 and talk.focus):
        return []
    return [_attempt(talk, question, reply) for question, reply in pairs]


def _attempt(talk: Talk, question: Question, text: str) -> Give:
    return Give(question, talk.resolve(question, text))
