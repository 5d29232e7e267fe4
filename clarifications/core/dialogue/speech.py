"""What Askback says."""

from collections.abc import Mapping, Sequence

from ..answers import Answer
from ..descriptions import describe_answer
from ..faults import quoted
from ..locales import _, either, later
from ..questions import Question
from ..resolution import list_options
from ..validation import is_asked
from .state import MOST_COUNTER_QUESTIONS, MOST_MISSES, MOST_REPLIES, MOST_SIDE_REQUESTS, Frame, Setting

AWAITING = {
    "agent": later("I have passed your question on, and the explanation will follow. You can answer in the meantime."),
    "model": later("I am asking a language model to explain. You can answer in the meantime."),
}
BY_MODEL = later(" (as a language model read it)")
NO_EXPLANATION = "Sorry, I can't say: I have no explanation for that."
RELATED = later("This may help:")
QUOTE_IT = later("If you meant that as your answer, put it in quotation marks.")
WITHHELD = later(
    "That may hold a secret, so I have not kept its words. A secret goes in its own field, or alone when I ask for it."
)
NOT_BY_A_PART = later("Only a plain yes, in a message of its own, approves an action.")
NOTED = later("I have noted that for the agent.")
NOT_SURE = later("It is fine not to be sure.")
NO_ANSWER_IN_IT = later("I could not find an answer in that.")
NOT_UNDERSTOOD = later("I could not tell which answer that was about.")
WHAT_TO_CHANGE = later(
    'What would you like to change? Give the question\'s number and the new answer, such as "1: ...".'
)
CONFIRM = later('Is that right? Say "yes" to send it, or tell me what to change.')
USE_THE_FORM = later("You can also answer with the form.")
THE_FORM = later("The form is at")
CARRY_ON = later("Carry on when you are ready.")
READY_TO_SUBMIT = later('Check the form, then press "Submit answers".')
COMPLETED = later("Thank you. Your answers have been sent.")
MORE_QUESTIONS = later("They raise something more.")
GIVING_UP = later("I could not use that either, so I am stopping here. The answers so far have been kept.")
TOO_MANY_MISSES = later("{most} replies in a row could not be used.", most=MOST_MISSES)
TOO_MANY_REPLIES = later("The conversation reached its limit of {most} replies.", most=MOST_REPLIES)
TOO_MANY_COUNTER_QUESTIONS = later(
    "I cannot take more than {most} questions in one session.", most=MOST_COUNTER_QUESTIONS
)
TOO_MANY_SIDE_REQUESTS = later("I cannot note more than {most} requests in one session.", most=MOST_SIDE_REQUESTS)


def name(question: Question) -> str:
    return quoted(question.header or question.question)


def answered(question: Question, answer: Answer, previous: Answer | None, method: str | None) -> str:
    value = quoted(describe_answer(question, answer))
    if previous:
        line = _(
            "Changed {question} from {answer} to {value}",
            question=name(question),
            answer=quoted(describe_answer(question, previous)),
            value=value,
        )
    else:
        line = (
            _("Skipped {question}", question=name(question))
            if answer.skipped
            else _("Noted {value} for {question}", value=value, question=name(question))
        )
    return _("{sentence}.", sentence=line + _(BY_MODEL) * (method == "model"))


def repeated(question: Question, answer: Answer, *, could_be_meant_next: bool) -> str:
    line = _(
        "I already have {answer} for {question}.",
        answer=quoted(describe_answer(question, answer)),
        question=name(question),
    )
    if could_be_meant_next:
        return f"{line} " + _("To give the same words for the next question, put them in quotation marks.")
    return line


def reopened(setting: Setting, question: Question) -> str:
    """Say that a question is open again. A form keeps the old answer, so there the person is asked to check it."""
    return (
        _("Please look at {question} again.", question=name(question))
        if setting.in_form
        else _("That reopens {question}.", question=name(question))
    )


def not_asked(question: Question) -> str:
    return _("{question} does not apply to your answers so far, so I have not kept that.", question=name(question))


def ask(setting: Setting, question: Question) -> str:
    lines = [f"{setting.title(question)}: {question.question}", question.kind.put(question), list_options(question)]
    if not question.required:
        lines.append(_('This one is optional: you can say "skip".'))
    return "\n".join(filter(None, lines))


def ask_to_confirm(setting: Setting, proposals: Sequence[Frame]) -> str:
    meanings = []
    for frame in proposals:
        assert frame.pending
        question = setting.by_id[frame.pending.question_id]
        # Show the whole proposed answer, since a yes accepts all of it.
        if frame.pending.skipped:
            meaning = _("to skip {question}", question=name(question))
        else:
            meaning = _(
                '"{answer}" for {question}', answer=describe_answer(question, frame.pending), question=name(question)
            )
        meanings.append(meaning + _(BY_MODEL) * (frame.method == "model"))
    return _("Did you mean {meaning}? Please say yes or no.", meaning=_(", and ").join(meanings))


def dismissed(question: Question, standing: Answer | None) -> str:
    if standing:
        return _(
            "I have left {question} as {answer}.",
            question=name(question),
            answer=quoted(describe_answer(question, standing)),
        )
    return _("I have left {question} open.", question=name(question))


def not_understood(question: Question) -> str:
    return _("I could not use what you said about {question}.", question=name(question))


def unused(text: str) -> str:
    return _("I did not use {text}.", text=quoted(" ".join(text.split())))


def ask_which(setting: Setting, value: str, questions: Sequence[Question]) -> str:
    options = either(f"{setting.title(question).lower()} ({name(question)})" for question in questions)
    return _("Which question is {value} for: {options}?", value=quoted(value), options=options)


def summary(setting: Setting, answers: Mapping[str, Answer]) -> str:
    lines = [
        f"{setting.title(question)}: {question.question} {describe_answer(question, answers[question.id])}"
        for question in setting.questions
        if question.id in answers and is_asked(question, answers)
    ]
    return "\n".join([_("Here is what I have:"), *lines])
