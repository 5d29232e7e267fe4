"""Giving, holding, changing and withdrawing answers. A form edit and a typed correction both end up in `commit`."""

from ..answers import Answer
from ..questions import Question
from ..resolution import Resolution, from_answer
from ..validation import is_asked
from . import speech
from .acts import Give
from .state import Frame
from .talk import Talk, on_record


def give(talk: Talk, question: Question, resolution: Resolution) -> bool:
    """Act on a reply that resolved, wholly or in part. False if it changed nothing."""
    previous = talk.answers.get(question.id)
    if not is_asked(question, talk.answers):
        talk.say(speech.not_asked(question))
        return False
    answer = resolution.answer or resolution.pending
    if previous and answer and repeats(previous, answer):
        talk.drop("confirmation", about=question)
        talk.record("repeated", question.id, method=resolution.method)
        talk.say(speech.repeated(question, previous, could_be_meant_next=talk.expects_free_text))
        return False
    if resolution.answer:
        commit(talk, question, resolution.answer, method=resolution.method)
    else:
        _hold(talk, question, resolution)
    return True


def accepted(talk: Talk, proposal: Frame) -> Give:
    assert proposal.pending
    question = talk.question_of(proposal)
    method = "model" if proposal.method == "model" else "confirmed"
    return Give(question, from_answer(question, proposal.pending, method=method, exact=True, log=[]))


def commit(talk: Talk, question: Question, answer: Answer, *, method: str | None) -> None:
    previous = talk.answers.get(question.id)
    given = on_record(question, answer)
    if previous:
        talk.record("corrected", question.id, answer=given, previous=on_record(question, previous), method=method)
    else:
        talk.record("understood", question.id, answer=given, method=method)
    talk.say(speech.answered(question, answer, previous, method))
    for dependent in talk.set_answer(question, answer):
        if dependent in talk.open:
            talk.say(speech.reopened(talk.setting, dependent))
    if not talk.setting.in_form:
        # The question is answered, so stop waking the agent to explain what was asked about it.
        for asked in talk.state.awaiting("agent"):
            if asked.question_id == question.id:
                asked.awaits = None


def withdraw(talk: Talk, question: Question) -> None:
    if previous := talk.answers.get(question.id):
        talk.record("reopened", question.id, previous=on_record(question, previous))
        talk.set_answer(question, None)


def _hold(talk: Talk, question: Question, resolution: Resolution) -> None:
    assert resolution.pending
    if resolution.reason == "details_required":
        withdraw(talk, question)
    talk.drop("details", "confirmation", "counter_question", about=question)
    talk.take_up(question)
    frame = Frame(
        kind="details" if resolution.reason == "details_required" else "confirmation",
        question_id=question.id,
        pending=resolution.pending,
        exact=resolution.exact,
        method=resolution.method,
        replaces=talk.answers.get(question.id),
    )
    talk.push(frame)
    talk.record(
        "held", question.id, answer=resolution.pending.to_json(), reason=resolution.reason, method=resolution.method
    )


def repeats(previous: Answer, answer: Answer) -> bool:
    """Naming the same choices again does not wipe the details given before."""
    if answer.question_id == previous.question_id and answer.picks and not any(pick.details for pick in answer.picks):
        return [pick.id for pick in answer.picks] == [pick.id for pick in previous.picks]
    return answer == previous
