"""Replies that are read in one piece: to an approval, a ranking, a schema, a date and time."""

from ...language import normalise
from ...language.words import messages as english
from ...locales import _
from ...resolution import ask_again, failure
from .. import speech
from ..acts import Act, Give, Pause, Reopen
from ..state import MOST_CHARACTERS
from ..talk import Talk
from .attempts import correction_in
from .numbered import read_numbered, read_sides
from .prose import read_prose


def read_whole(talk: Talk, text: str) -> list[Act]:
    focus = talk.focus
    if focus is None or not talk.topics[focus].reads_whole or talk.topics[focus].has_secret:
        return []
    given = Give(focus, talk.resolve(focus, text))
    if _grants(given):
        return []
    if given.is_unrelated or given.resolution.reason in {"counter_question", "dont_know"} or given.resolution.unused:
        return []
    if not given.resolution.answer and (listed := read_sides(talk, text) or read_numbered(talk, text)):
        return listed
    # "No, actually Postgres" corrects an earlier answer, and rejects nothing.
    if len(text) <= MOST_CHARACTERS and not talk.aimed_at and correction_in(normalise(text)):
        acts = read_prose(talk, text)
        if any(isinstance(act, Give | Reopen) and act.question.id in talk.answers for act in acts):
            return [act for act in acts if not (isinstance(act, Give) and act.question == focus)]
    return [given]


def read_grant(talk: Talk, text: str) -> list[Act]:
    """Read an approval. This is the only way to grant one in words: a plain yes, sent while the action is on top."""
    focus = talk.focus
    if focus is None or not focus.kind.decisions or talk.put:
        return []
    given = Give(focus, talk.resolve(focus, text))
    if not _grants(given) or (talk.top_counter_question and english.SATISFIED.fullmatch(normalise(text))):
        return []
    if talk.aimed_at:
        return [given]
    if any(frame.value for frame in talk.state.frames):  # It answers "Which question is that for?"
        return []
    return [Pause()] if talk.state.sidetracked else [given]


def without_grant(act: Act) -> Act:
    if not (isinstance(act, Give) and _grants(act)):
        return act
    say = ask_again(act.question, "no_match", (), _(speech.NOT_BY_A_PART))
    return Give(act.question, failure(act.question, "ambiguous", method=act.resolution.method, say=say))


def reopenings(talk: Talk, acts: list[Act]) -> list[Act]:
    """An approval that is in doubt does not stand, and a secret that is to be sent again must be the one asked for."""
    failed = (act.question for act in acts if isinstance(act, Give) and not act.is_usable)
    touchy = (each for each in failed if each.kind.decisions or talk.topics[each].has_secret)
    return [Reopen(each) for each in touchy if each.id in talk.answers and not talk.setting.in_form]


def _grants(given: Give) -> bool:
    return given.answer is not None and given.question.kind.grants(given.answer)
