"""Replies that hold a label or a value, but may not mean it."""

from datetime import date

import pytest

from clarifications.core.questions import Question
from clarifications.core.resolution import resolve

PLAN = Question.parse(
    {
        "id": "q",
        "question": "Which plan?",
        "question_type": "choice",
        "choices": [{"label": "Team"}, {"label": "Business"}],
    }
)


@pytest.mark.parametrize("reply", ["my team will decide", "our business is growing", "your team can choose"])
def test_somebodys_thing_is_not_the_choice_of_that_name(encoder, reply):
    assert resolve(PLAN, reply, encoder=encoder).answer is None


@pytest.mark.parametrize(
    ("asked", "reply", "answer", "proposal"),
    [
        ("Date of birth?", "14/3/68", None, "1968-03-14"),
        ("Date of birth?", "14 March 1968", "1968-03-14", None),
        ("When does the lease end?", "14/3/68", None, "2068-03-14"),
        ("When does the lease end?", "14/3/29", "2029-03-14", None),
    ],
)
def test_a_century_that_is_left_out_is_confirmed_unless_the_date_is_near(asked, reply, answer, proposal):
    question = Question.parse({"id": "q", "question": asked, "question_type": "text", "format": "date"})
    read = resolve(question, reply, today=date(2026, 12, 27))
    assert (read.answer and read.answer.text, read.proposal and read.proposal.text) == (answer, proposal)
