"""Carries out what a message does, then says what is needed next."""

from collections.abc import Sequence

from ..locales import _
from ..questions import Question
from ..resolution import ask_for_details, list_options
from . import speech
from .acts import Accept, Acknowledge, Act, Ask, Dismiss, Give, Pause, Reject, Reopen, SideRequest, Unplaced, Unused
from .answer_rules import give, withdraw
from .counter_questions import ask_back
from .explanations import FoundText, overview
from .state import MOST_COUNTER_QUESTIONS, MOST_MISSES, MOST_SIDE_REQUESTS, Frame
from .talk import Talk


def respond(talk: Talk, acts: Sequence[Act]) -> bool:
    """True once the session is complete."""
    talk.drop("reask")
    failures = [act for act in acts if isinstance(act, Give) and not act.is_usable]
    unplaced = next((act for act in acts if isinstance(act, Unplaced)), None)
    unused = [act for act in acts if isinstance(act, Unused)]
    acts = sorted((act for act in acts if act not in unused), key=lambda act: _order(talk, act))
    misses, was_proposing = talk.state.misses, bool(talk.proposals)
    outcomes = [_perform(talk, act) for act in acts if act not in failures]
    talk.unused = [act.text for act in unused] + [act.value for act in acts if isinstance(act, Unplaced)][1:]
    talk.lines += map(speech.unused, talk.unused)
    talk.lines += [speech.not_understood(failure.question) for failure in failures[not unplaced :]]
    if moved_on := any(outcomes):
        talk.state.misses, talk.state.stalled = 0, False
    if len(acts) == 1 and isinstance(acts[0], Give) and acts[0].is_unrelated and moved_on and not talk.setting.in_form:
        # Any word can be proposed as Other, so this still counts as a miss. It is the last miss only if the previous
        # proposal was ignored too.
        talk.state.misses = min(misses + 1, MOST_MISSES - (not was_proposing))

    is_lost = any(act.matters for act in unused) or any(isinstance(act, Dismiss) for act in acts)
    is_unclear = unplaced or failures or talk.proposals or is_lost
    if is_unclear and not (talk.open or talk.is_summarised or talk.setting.in_form):
        # The last answer came with something unclear, which holds completion back.
        _summarise(talk)

    if unplaced:
        _ask_which(talk, unplaced, counts=not moved_on and _stall(talk))
    elif failures:
        _reask(talk, failures[0], counts=not moved_on)
        if talk.put:
            _prompt(talk)
    elif not moved_on and (not acts or (None in outcomes and _stall(talk))):
        _miss(talk, None, "no_match", counts=True)
        talk.say(_(speech.NO_ANSWER_IN_IT) if talk.focus else _(speech.NOT_UNDERSTOOD))
        _prompt(talk)
    elif _is_complete(talk, accepted=Accept() in acts and not is_lost):
        return True
    elif Reject() in acts and talk.is_summarised:
        talk.say(_(speech.WHAT_TO_CHANGE))
    else:
        _prompt(talk)
    return False


def _order(talk: Talk, act: Act) -> tuple[int, int]:
    """Answers go in question order, so that dependents follow their parents, and before whatever is pushed."""
    if isinstance(act, Give):
        rank = 1 if act.resolution.answer else 2 if act.resolution.reason == "details_required" else 3
        return rank, talk.setting.questions.index(act.question)
    return (0 if isinstance(act, Acknowledge | Reject | Dismiss | Reopen) else 4), 0


def _perform(talk: Talk, act: Act) -> bool | None:
    """True if the talk moved on, False if the act was understood but changed nothing, None if it was idle."""
    match act:
        case Give(question, resolution):
            return give(talk, question, resolution)
        case Reopen(question):
            withdraw(talk, question)
            talk.say(speech.reopened(talk.setting, question))
            talk.take_up(question)
        case Ask(text, question):
            if len(talk.state.counter_questions) >= MOST_COUNTER_QUESTIONS:
                talk.say(_(speech.TOO_MANY_COUNTER_QUESTIONS))
                return None
            ask_back(talk, question, text)
        case SideRequest(text):
            return _note(talk, text)
        case Acknowledge() if top := talk.top_counter_question:
            talk.state.frames.remove(top)
        case Dismiss(question):
            talk.drop("confirmation", about=question)
            talk.say(speech.dismissed(question, talk.answers.get(question.id)))
        case Pause(could_be_an_answer=True):
            talk.say(_(speech.QUOTE_IT))
            return None
        case Acknowledge() | Pause() | Reject() | Unplaced():
            return None
    return True


def _note(talk: Talk, text: str) -> bool | None:
    requests = talk.state.side_requests
    if len(requests) >= MOST_SIDE_REQUESTS:
        talk.say(_(speech.TOO_MANY_SIDE_REQUESTS))
        return None
    talk.say(_(speech.NOTED))
    if text in requests:
        return False
    requests.append(text)
    talk.record("side_request", talk.focus_id, text=text)
    return True


def _stall(talk: Talk) -> bool:
    """One reply that leads nowhere ("hello", "I don't know") is free. True for each further one in a row."""
    stalled, talk.state.stalled = talk.state.stalled, True
    return stalled


def _miss(talk: Talk, failure: Give | None, reason: str | None, *, counts: bool, frame: Frame | None = None) -> None:
    question_id = failure.question.id if failure else talk.focus_id
    if counts and not talk.setting.in_form:
        talk.state.misses += 1
    resolution = failure.resolution if failure else None
    readings = resolution.candidates if failure and resolution and failure.question.format else []
    so_far = resolution.so_far if resolution else None
    talk.push(frame or Frame(kind="reask", question_id=question_id, readings=readings, so_far=so_far))
    talk.record(
        "reask",
        question_id,
        reason=reason,
        method=resolution and resolution.method,
        candidates=resolution.candidates if resolution else [],
        misses=talk.state.misses,
    )


def _ask_which(talk: Talk, act: Unplaced, *, counts: bool) -> None:
    candidates = [question.id for question in act.questions]
    frame = Frame(kind="reask", question_id=talk.focus_id, value=act.value, candidates=candidates)
    _miss(talk, None, "ambiguous_question", counts=counts, frame=frame)
    talk.say(speech.ask_which(talk.setting, act.value, act.questions))


def _reask(talk: Talk, failure: Give, *, counts: bool) -> None:
    question, resolution = failure.question, failure.resolution
    if resolution.reason == "dont_know":
        _offer_help(talk, failure, counts=counts and _stall(talk))
        return
    is_elsewhere = question != talk.focus or not counts or talk.top_counter_question
    # Someone who is on the way to the form, or gives a date and time bit by bit, is not lost.
    is_lost = not (question.kind.needs_form(question) or resolution.so_far)
    _miss(talk, failure, resolution.reason, counts=counts and is_lost)
    talk.points_to_form |= question.kind.needs_form(question)
    if question.kind.decisions and question == talk.focus and not (talk.setting.in_form or talk.put):
        talk.say((resolution.reask or "").partition(question.kind.request(question))[0].strip())
        _put(talk, question)
        return
    talk.say(
        _("About {question}: {reask}", question=speech.name(question), reask=resolution.reask)
        if is_elsewhere
        else resolution.reask or ""
    )
    if talk.setting.in_form:
        talk.say(_(speech.USE_THE_FORM))
    elif list_options(question) not in talk.lines[-1]:
        talk.say(_("All the options: {options}", options=list_options(question)))


def _offer_help(talk: Talk, failure: Give, *, counts: bool) -> None:
    question = failure.question
    if counts:
        _miss(talk, failure, "dont_know", counts=True)
    else:
        talk.record("dont_know", question.id)
    talk.say(_(speech.NOT_SURE))
    if notes := overview(talk, question):
        talk.say(FoundText(notes, settles=False).text)
    held = talk.held if question == talk.focus else None
    if held:
        talk.say(ask_for_details(held.lacking(question)))
    else:
        _put(talk, question)


def _put(talk: Talk, question: Question) -> None:
    talk.say(speech.ask(talk.setting, question))
    talk.points_to_form |= question.kind.needs_form(question)


def _is_complete(talk: Talk, *, accepted: bool) -> bool:
    if talk.open or talk.proposals or talk.setting.in_form:
        return False
    return accepted if talk.is_summarised else not talk.setting.confirm


def _prompt(talk: Talk) -> None:
    focus, held = talk.focus, talk.held
    if talk.put:
        talk.say(speech.ask_to_confirm(talk.setting, talk.put))
    elif focus and held:
        talk.say(ask_for_details(held.lacking(focus)))
    elif talk.setting.in_form:
        # The form itself shows what is still open.
        if any(event.kind == "reask" for event in talk.events):
            talk.say(_(speech.USE_THE_FORM))
        elif not focus and not talk.top_counter_question:
            talk.say(_(speech.READY_TO_SUBMIT))
        elif not talk.lines:
            talk.say(_(speech.CARRY_ON))
    elif focus:
        _put(talk, focus)
    else:
        if not talk.is_summarised:
            _summarise(talk)
        talk.say(_(speech.CONFIRM))


def _summarise(talk: Talk) -> None:
    talk.push_summary()
    talk.say(speech.summary(talk.setting, talk.answers))
