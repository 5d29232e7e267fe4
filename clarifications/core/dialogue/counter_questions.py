"""Counter-questions and their explanations."""

from ..faults import Fault, Invalid, quoted
from ..locales import _
from ..questions import Question
from . import speech
from .explanations import look_up
from .state import CounterQuestion, Frame, Source
from .talk import Talk


def ask_back(talk: Talk, question: Question | None, text: str) -> None:
    """Record a counter-question, and explain it from the session's text, pass it on, or say that nobody can."""
    state = talk.state
    asked = CounterQuestion(id=f"cq{len(state.counter_questions) + 1}", question_id=question and question.id, text=text)
    found = look_up(talk, question, text)
    # Someone who asks on after an explanation is not helped by hearing it again.
    above = talk.top_counter_question
    before = state.counter_question(above.counter_question_id) if above else None
    heard_already = before is not None and before.explanation == found.text

    state.counter_questions.append(asked)
    if question:
        talk.take_up(question)
    talk.push(Frame(kind="counter_question", question_id=asked.question_id, counter_question_id=asked.id))
    talk.record("counter_question", asked.question_id, counter_question_id=asked.id, text=text)

    explainer = talk.setting.explainer
    if found.settles and not (heard_already and explainer):
        explain(talk, asked, found.text, found.notes[0].source)
    elif explainer:
        asked.awaits = explainer
        talk.say(_(speech.AWAITING[explainer]))
    else:
        explain(talk, asked, None, "none")
        if found.notes:
            talk.say(f"{_(speech.RELATED)}\n{found.text}")


def explain(talk: Talk, asked: CounterQuestion, text: str | None, source: Source) -> None:
    """Store and say an explanation. The counter-question stays on the stack, so that the respondent can follow up."""
    asked.explanation, asked.source, asked.awaits = text, source, None
    talk.record("explanation", asked.question_id, counter_question_id=asked.id, text=text, source=source)
    talk.say(text or _(speech.NO_EXPLANATION))


def find_counter_question(talk: Talk, counter_question_id: str) -> CounterQuestion:
    if asked := talk.state.counter_question(counter_question_id):
        return asked
    detail = f"There is no counter-question with the ID {quoted(counter_question_id)}."
    raise Invalid([Fault("unknown_counter_question", "/counter_question_id", detail)])
