"""The one way in: `step` applies a move."""

from collections.abc import Mapping

from ..answers import Answer, skip
from ..faults import Fault, Invalid, quoted
from ..kinds import MASK
from ..locales import _
from ..questions import Question
from . import speech
from .acts import Act, Dismiss
from .answer_rules import accepted, commit, withdraw
from .counter_questions import explain, find_counter_question
from .moves import AskAbout, Edit, Ending, Event, Explain, GiveUpExplaining, Move, Say, Settle, Turn
from .readers import read, read_counter_question
from .state import MOST_MISSES, MOST_REPLIES, Dialogue, Setting
from .talk import Talk
from .turns import respond


def step(setting: Setting, state: Dialogue, answers: Mapping[str, Answer], move: Move) -> Turn:
    """Nothing passed in is changed. Raises `Invalid` if the move names something that does not exist."""
    talk = Talk(setting, state, answers)
    match move:
        case Say(text, question_id):
            talk.aimed_at = _question(setting, question_id) if question_id else None
            return _reply(talk, text, read(talk, text))
        case AskAbout(text, question_id):
            talk.aimed_at = _question(setting, question_id)
            return _reply(talk, text, [read_counter_question(talk, text.strip())])
        case Settle(question_id, is_accepted):
            return _settle(talk, _question(setting, question_id), is_accepted)
        case Edit(question_id, None):
            withdraw(talk, _question(setting, question_id))
        case Edit(question_id, answer) if answer and answer != answers.get(question_id):
            commit(talk, _question(setting, question_id), answer, method="form")
        case Explain(counter_question_id, text, source):
            asked = find_counter_question(talk, counter_question_id)
            # The agent may improve on any explanation. A slow model must not overwrite one.
            if asked.explanation != text and (source == "agent" or asked.awaits == source):
                explain(talk, asked, text, source)
        case GiveUpExplaining(counter_question_id):
            if (asked := find_counter_question(talk, counter_question_id)).awaits:
                explain(talk, asked, None, "none")
    return _quietly(talk)


def _quietly(talk: Talk) -> Turn:
    return Turn(talk.state, talk.answers, talk.stack, "\n".join(talk.lines), talk.events)


def _settle(talk: Talk, question: Question, is_accepted: bool) -> Turn:
    talk.aimed_at = question
    if not talk.put:
        return _quietly(talk)
    if is_accepted:
        return _reply(talk, _("Yes"), [accepted(talk, talk.put[0])], tapped=True)
    return _reply(talk, _("No"), [Dismiss(question)], tapped=True)


def _reply(talk: Talk, text: str, acts: list[Act], **marks: object) -> Turn:
    if talk.setting.in_form and talk.state.replies >= MOST_REPLIES:
        return Turn(talk.state, talk.answers, talk.stack, f"{_(speech.TOO_MANY_REPLIES)} {_(speech.USE_THE_FORM)}", [])
    about = talk.focus_id
    talk.aimed_at = None
    talk.state.replies += 1
    ending, reason = _ending(talk, is_complete=respond(talk, acts))
    if ending:
        talk.state.frames, talk.state.misses = [], 0
    focus = talk.focus
    is_action = focus and focus.kind.decisions and not talk.setting.in_form
    talk.state.sidetracked = bool(focus and is_action and talk.lines[-1:] != [speech.ask(talk.setting, focus)])
    stack = [] if ending else talk.stack
    reply = "\n".join(talk.lines)
    marks |= {"unused": talk.unused} if talk.unused else {}
    said = Event(
        "reply", about, {"text": MASK if talk.is_private else text, "response": reply, "stack": stack, **marks}
    )
    events = [said, *talk.events]
    return Turn(talk.state, talk.answers, stack, reply, events, ending, reason, talk.doubts, talk.points_to_form)


def _ending(talk: Talk, *, is_complete: bool) -> tuple[Ending | None, str | None]:
    if is_complete:
        talk.answers = {question.id: skip(question.id) for question in talk.setting.questions} | talk.answers
        talk.say(_(speech.COMPLETED))
        return "completed", None
    if talk.state.misses >= MOST_MISSES:
        talk.lines = [_(speech.GIVING_UP)]
        return "unresolved", speech.TOO_MANY_MISSES
    if talk.state.replies >= MOST_REPLIES and not talk.setting.in_form:
        talk.lines = [_(speech.TOO_MANY_REPLIES)]
        return "unresolved", speech.TOO_MANY_REPLIES
    return None, None


def _question(setting: Setting, question_id: str) -> Question:
    if question := setting.by_id.get(question_id):
        return question
    detail = f"There is no question with the ID {quoted(question_id)}."
    raise Invalid([Fault("unknown_question", "/question_id", detail)])
