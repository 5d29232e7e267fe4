"""One message for a run of yes-or-no questions: "yes, no, yes", "yes to all"."""

import re
from itertools import dropwhile, takewhile

from ...questions import Question
from ...resolution import normalise
from .. import words
from ..acts import Act, Give
from ..talk import Talk
from .values import resolve_for

_SEPARATOR = re.compile(r"(?i)[,;./\n]|\band\b")
_VERDICTS = {"yes", "no"}


def read_verdicts(talk: Talk, text: str) -> list[Act]:
    """A high-stakes question is left open, to be asked on its own."""
    focus = talk.focus
    if focus is None or talk.aimed_at or talk.held or not _is_yes_or_no(focus):
        return []
    run = list(takewhile(_is_yes_or_no, dropwhile(lambda question: question != focus, talk.open)))
    if same := words.SAME_TO_ALL.fullmatch(normalise(text)):
        verdicts = [same[1]] * len(run)
    else:
        verdicts = [normalise(part) for part in _SEPARATOR.split(text, maxsplit=2 * len(run)) if part.strip()]
    if len(run) < 2 or len(verdicts) != len(run) or not _VERDICTS.issuperset(verdicts):
        return []
    return [
        Give(question, resolve_for(talk, question, verdict))
        for question, verdict in zip(run, verdicts, strict=True)
        if not question.high_stakes
    ]


def _is_yes_or_no(question: Question) -> bool:
    return len(question.choices) == 2 and {normalise(choice.label) for choice in question.choices} == _VERDICTS
