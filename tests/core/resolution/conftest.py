import pytest

from clarifications.core.questions import Question
from clarifications.core.resolution import resolve


@pytest.fixture
def ask():
    """Builds a question from labels, or from whole choices. A bare label's ID is its position after "c"."""

    def build(*choices, several=False, question="Which would you like?", **fields):
        kind = "multi_choice" if several else "choice" if choices else "text"
        listed = [{"label": choice} if isinstance(choice, str) else choice for choice in choices]
        return Question.parse({"id": "q", "question": question, "question_type": kind, "choices": listed, **fields})

    return build


@pytest.fixture
def outcome():
    """A resolution in a few words: the reason for failing, the text, or the labels picked. A proposal ends in "?"."""

    def describe(question, reply, **options):
        resolution = resolve(question, reply, **options)
        answer = resolution.answer or (None if question.high_stakes else resolution.proposal)
        if answer is None:
            return resolution.reason
        picks = [(question.choices_by_id[pick.id].label, pick.details) for pick in answer.picks]
        said = answer.text or " + ".join(f"{label}: {note}" if note else label for label, note in picks)
        return said if resolution.answer else f"{said}?"

    return describe
