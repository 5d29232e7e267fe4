"""What a request answers when the playbook has no detection phrases."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.core.playbooks import read_yaml
from clarifications.core.playbooks.statements import plain_answers
from clarifications.core.validation import check_answer
from clarifications.playbooks import bundled

[MOVE] = read_yaml("""
slug: move-house
title: Order a removal
examples: [Order a removal, Move my things to Leeds]
questions:
  - {id: origin, question: "Origin?", question_type: choice,
     choices: &towns [{id: leeds, label: Leeds}, {id: york, label: York}]}
  - {id: destination, question: "Destination?", question_type: choice, choices: *towns}
  - {id: insured, question: "Insured?", question_type: choice, choices: [{id: y, label: "Yes"}, {id: n, label: "No"}]}
  - {id: van, question: "Which van?", question_type: choice,
     choices: [{id: small, label: Small}, {id: large, label: Large}]}
  - {id: day, question: "On which date?", question_type: text, format: date}
  - {id: piano, question: "Special?", question_type: choice, high_stakes: true, choices: [{id: piano, label: Piano}]}
  - {id: go, question: "Book it?", question_type: approval, action: {name: book}}
  - {id: code, question: "Which code?", question_type: text, format: secret, detect: ["code {word}"]}
""")
LIBRARY = Library([*bundled(), MOVE])


def stated(slug, request):
    return {
        name: answer.text or " ".join(pick.details or pick.id for pick in answer.picks)
        for name, answer in plain_answers(LIBRARY.get(slug), request).items()
    }


@pytest.mark.parametrize(
    ("slug", "request_text", "expected"),
    [
        ("deploy", "Deploy to staging right now", {"environment": "staging", "timing": "now"}),
        ("deploy", "I need you to push this to the production environment", {"environment": "production"}),
        ("translate", "Translate the French contract into German and Spanish", {"language": "spanish german"}),
        ("translate", "Translate it into Brazilian Portuguese", {"language": "Brazilian Portuguese"}),
        ("export-data", "Export the orders as CSV and email them", {"format": "csv"}),
        ("write-email", "Write a formal email to the bank", {"tone": "formal"}),
        ("hire", "Hire a senior backend engineer", {"level": "senior"}),
        (
            "schedule-meeting",
            "Book a 30-minute call with Dana and Tom tomorrow at 3pm",
            {"people": "Dana and Tom", "when": "tomorrow at 3pm", "length": "half"},
        ),
        ("book-travel", "Fly me from Oslo to New York", {"destination": "New York"}),
        ("plan-event", "A party for 40 people under €50 each", {"guests": "40", "budget": "under €50 each"}),
        ("issue-refund", "Refund order A-1042 in full", {"order": "order A-1042", "amount": "full"}),
        ("move-house", "Order a large van on 3 March 2027", {"van": "large", "day": "2027-03-03"}),
    ],
)
def test_what_is_plainly_stated_is_taken(slug, request_text, expected):
    assert stated(slug, request_text) == expected


@pytest.mark.parametrize(
    ("slug", "request_text"),
    [
        ("deploy", "Deploy it, production is frozen this week"),
        ("deploy", "Deploy it, but not to production"),
        ("deploy", "Deploy to staging or production"),
        ("deploy", "Deploy to staging and then to production"),
        ("deploy", "Deploy what is on staging"),
        ("deploy", "Deploy the change that we made to production last week"),
        ("deploy", "Deploy the fix to staging's database"),
        ("roll-back", "Roll back, staging looks fine"),
        ("translate", "Translate this French letter"),
        ("translate", "Translate it from German"),
        ("translate", "Translate it into French and Swahili"),
        ("translate", "Translate it into Swiss German"),
        ("write-email", "Write an email about the formal dinner"),
        ("write-email", "Reply to this formal email"),
        ("write-email", "Write an email, less formal than last time"),
        ("write-email", "Write a less formal email"),
        ("make-slides", "Slides for the team lead"),
        ("schedule-meeting", "Schedule a meeting in 30 minutes"),
        ("schedule-meeting", "Schedule a meeting for 1 hour and a half"),
        ("schedule-meeting", "Move the meeting on Friday"),
        ("schedule-meeting", "Schedule a meeting to prepare for Monday"),
        ("schedule-meeting", "Schedule a review of tomorrow's launch"),
        ("schedule-meeting", "Schedule a meeting with Dana's manager"),
        ("onboard-colleague", "Onboard Maya today"),
        ("plan-event", "A party for at least 40 people"),
        ("plan-event", "A party for 30-40 people"),
        ("make-purchase", "Buy a case for my $900 phone"),
        ("clean-data", "Clean the list, keep the duplicates"),
        ("move-house", "Move my things to Leeds"),
        ("move-house", "Yes, a removal with a piano on 03/04/2027"),
    ],
)
def test_what_could_mean_something_else_is_asked(slug, request_text):
    assert stated(slug, request_text) == {}


def test_an_approval_or_a_secret_comes_only_from_a_person():
    inquiry = Inquiry("approve, code 1234", playbook="move-house", known={"go": "approve", "code": "1234"})
    assert analyse(LIBRARY, inquiry).detected == {}


@pytest.mark.parametrize(
    ("request_text", "asked"),
    [
        ("Add tests", ["subject", "level", "depth", "faults"]),
        ("Add unit tests for the tax rounding", ["depth", "faults"]),
    ],
)
def test_the_subject_is_asked_for_only_if_the_request_names_none(request_text, asked):
    assessment = analyse(LIBRARY, Inquiry(request_text, playbook="write-tests"))
    assert [question.id for question in assessment.to_ask] == asked


PIECES = "to with into for and the , . 's 30 minutes people under $5 order 1042 Dana French staging on Friday İ ½ \""


@given(st.lists(st.sampled_from(PIECES.split()), max_size=8), st.sampled_from([" ", ""]))
def test_any_words_give_only_valid_answers(pieces, gap):
    for slug in ("deploy", "translate", "schedule-meeting", "plan-event", "issue-refund", "move-house"):
        playbook = LIBRARY.get(slug)
        found = plain_answers(playbook, gap.join(pieces))
        assert not any(check_answer(q, found[q.id]) for q in playbook.questions if q.id in found)
