"""What Askback says."""

from collections.abc import Mapping, Sequence

from ..answers import Answer
from ..describe import describe_answer
from ..faults import quoted
from ..questions import Question
from ..resolution import list_options
from ..validation import is_asked
from .state import MOST_COUNTER_QUESTIONS, MOST_MISSES, MOST_REPLIES, MOST_SIDE_REQUESTS, Frame, Setting

AWAITING = {
    "agent": "I have passed your question on, and the explanation will follow. You can answer in the meantime.",
    "model": "I am asking a language model to explain. You can answer in the meantime.",
}
BY_MODEL = " (as a language model read it)"
NO_EXPLANATION = "Sorry, I can't say: I have no explanation for that."
RELATED = "This may help:"
QUOTE_IT = "If you meant that as your answer, put it in quotation marks."
WITHHELD = (
    "That may hold a secret, so I have not kept its words. A secret goes in its own field, or alone when I ask for it."
)
NOT_BY_A_PART = "Only a plain yes, in a message of its own, approves an action."
NOTED = "I have noted that for the agent."
NOT_SURE = "It is fine not to be sure."
NO_ANSWER_IN_IT = "I could not find an answer in that."
NOT_UNDERSTOOD = "I could not tell which answer that was about."
WHAT_TO_CHANGE = 'What would you like to change? Give the question\'s number and the new answer, such as "1: ...".'
CONFIRM = 'Is that right? Say "yes" to send it, or tell me what to change.'
USE_THE_FORM = "You can also answer with the form."
THE_FORM = "The form is at"
CARRY_ON = "Carry on when you are ready."
READY_TO_SUBMIT = 'Check the form, then press "Submit answers".'
COMPLETED = "Thank you. Your answers have been sent."
MORE_QUESTIONS = "They raise something more."
GIVING_UP = "I could not use that either, so I am stopping here. The answers so far have been kept."
TOO_MANY_MISSES = f"{MOST_MISSES} replies in a row could not be used."
TOO_MANY_REPLIES = f"The conversation reached its limit of {MOST_REPLIES} replies."
TOO_MANY_COUNTER_QUESTIONS = f"I cannot take more than {MOST_COUNTER_QUESTIONS} questions in one session."
TOO_MANY_SIDE_REQUESTS = f"I cannot note more than {MOST_SIDE_REQUESTS} requests in one session."


def name(question: Question) -> str:
    return quoted(question.header or question.question)


def answered(question: Question, answer: Answer, previous: Answer | None, method: str | None) -> str:
    value = quoted(describe_answer(question, answer))
    if previous:
        line = f"Changed {name(question)} from {quoted(describe_answer(question, previous))} to {value}"
    else:
        line = f"Skipped {name(question)}" if answer.skipped else f"Noted {value} for {name(question)}"
    return f"{line}{BY_MODEL * (method == 'model')}."


def repeated(question: Question, answer: Answer, *, could_be_meant_next: bool) -> str:
    line = f"I already have {quoted(describe_answer(question, answer))} for {name(question)}."
    if could_be_meant_next:
        return f"{line} To give the same words for the next question, put them in quotation marks."
    return line


def reopened(setting: Setting, question: Question) -> str:
    """A form keeps what was entered, so there it is only pointed out."""
    return f"Please look at {name(question)} again." if setting.in_form else f"That reopens {name(question)}."


def not_asked(question: Question) -> str:
    return f"{name(question)} does not apply to your answers so far, so I have not kept that."


def ask(setting: Setting, question: Question) -> str:
    lines = [f"{setting.title(question)}: {question.question}", question.kind.put(question), list_options(question)]
    if not question.required:
        lines.append('This one is optional: you can say "skip".')
    return "\n".join(filter(None, lines))


def ask_to_confirm(setting: Setting, proposals: Sequence[Frame]) -> str:
    meanings = []
    for frame in proposals:
        assert frame.pending
        question = setting.by_id[frame.pending.question_id]
        # In full, since a yes takes all of it.
        value = "to skip" if frame.pending.skipped else f'"{describe_answer(question, frame.pending)}" for'
        meanings.append(f"{value} {name(question)}{BY_MODEL * (frame.method == 'model')}")
    return f"Did you mean {', and '.join(meanings)}? Please say yes or no."


def dismissed(question: Question, standing: Answer | None) -> str:
    if standing:
        return f"I have left {name(question)} as {quoted(describe_answer(question, standing))}."
    return f"I have left {name(question)} open."


def not_understood(question: Question) -> str:
    return f"I could not use what you said about {name(question)}."


def unused(text: str) -> str:
    return f"I did not use {quoted(' '.join(text.split()))}."


def ask_which(setting: Setting, value: str, questions: Sequence[Question]) -> str:
    options = " or ".join(f"{setting.title(question).lower()} ({name(question)})" for question in questions)
    return f"Which question is {quoted(value)} for: {options}?"


def summary(setting: Setting, answers: Mapping[str, Answer]) -> str:
    lines = [
        f"{setting.title(question)}: {question.question} {describe_answer(question, answers[question.id])}"
        for question in setting.questions
        if question.id in answers and is_asked(question, answers)
    ]
    return "\n".join(["Here is what I have:", *lines])
