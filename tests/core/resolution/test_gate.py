"""An answer is committed only when the rest of the reply is accounted for."""

import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clarifications.core.questions import Question
from clarifications.core.resolution import resolve

SUNDAY = date(2026, 12, 27)
OTHER = {"label": "Other", "is_other": True}
QUESTIONS = {
    "refund": ("Send the refund?", "Approve", "Reject"),
    "deploy": ("Deploy now?", "Yes", "No"),
    "place": ("Which environment?", "Production", "Staging"),
    "region": ("Which region?", "us-east-1", "eu-west-1"),
    "state": ("Which law governs it?", "West Virginia", "Ireland", "Delaware", OTHER),
    "term": ("How long must it stay secret?", "1 year", "2 years", "3 years", OTHER),
    "adults": ("How many adults?", "1", "2", "3"),
    "source": ("Which database are you migrating from?", "MySQL", "Postgres"),
    "event": ("What kind of event?", "Music", "Sports"),
    "drink": ("Which drink?", "Coffee", "Beer"),
}


@pytest.fixture
def read(ask, outcome):
    def read(name, reply, encoder=None):
        question, *choices = QUESTIONS[name]
        return outcome(ask(*choices, question=question), reply, encoder=encoder)

    return read


@pytest.fixture(params=["with the encoder", "without"])
def any_encoder(request):
    return request.getfixturevalue("encoder") if request.param != "without" else None


TRAPS = {
    "refund": ["I refuse to approve", "I will approve later", "I need to approve", "reject? never", "approve half",
               "I rejected one yesterday", "reject, but ask Tom first", "approve. just kidding", "approve: not yet"],
    "deploy": ["yes once tests pass", "Sure, on staging only", "ok give me a minute", "yeah right", "no, go ahead",
               "no rush", "yes, can you do it on Friday?"],
    "place": ["production is frozen this week", "anywhere but production", "pre-production", "nicht production",
              "let's park staging", "Production. It is frozen.", "staging is my second choice"],
    "region": ["us-east-2", "eu-west-3"],
    "state": ["Virginia", "Iceland", "Northern Ireland"],
    "term": ["2 years ago", "at least 3 years", "We've worked with them for 3 years"],
    "adults": ["3 kids", "at 2 pm", "me plus 2"],
    "source": ["migrate to Postgres"],
    "drink": ["tea"],
}  # fmt: skip


@pytest.mark.parametrize(("name", "reply"), [(name, reply) for name, replies in TRAPS.items() for reply in replies])
def test_a_trap_is_never_committed(ask, any_encoder, name, reply):
    question, *choices = QUESTIONS[name]
    assert resolve(ask(*choices, question=question), reply, encoder=any_encoder).answer is None


@pytest.mark.parametrize(
    ("name", "reply", "expected"),
    [
        ("deploy", "no, the price is wrong", "No: the price is wrong"),
        ("refund", "reject, the price is wrong", "Reject: the price is wrong"),
        ("deploy", "yeah no, let's not", "No"),
        ("place", "Staging, because it is safer", "Staging: because it is safer"),
        ("place", "staging plase", "Staging"),
        ("place", "prod please", "Production?"),
        ("term", "24 months", "2 years"),
        ("term", "two and a half years", "Other: two and a half years?"),
        ("term", "2 years and 6 months", "Other: 2 years and 6 months?"),
        ("term", "We've worked with them for 3 years", "no_match"),
        ("state", "Actually Texas law, not Delaware", "Other: Texas?"),
    ],
)
def test_what_needs_no_encoder(read, any_encoder, name, reply, expected):
    assert read(name, reply, any_encoder) == expected


@pytest.mark.parametrize(
    ("name", "reply", "without", "with_it"),
    [
        ("place", "ship it to staging", "Staging?", "Staging"),
        ("place", "production is frozen this week", "Production?", "no_match"),
        ("event", "I'd like to see a concert", "no_match", "Music"),
        ("deploy", "I am all for it", "no_match", "Yes?"),
    ],
)
def test_the_encoder_settles_what_the_lists_cannot(read, encoder, name, reply, without, with_it):
    assert (read(name, reply), read(name, reply, encoder)) == (without, with_it)


def test_a_proposal_is_no_answer_and_names_what_was_not_used(ask):
    found = resolve(ask("Yes", "No"), "Sure, on staging").to_json()
    assert (found["status"], found["reason"], found["answer"]) == ("failed", "needs_confirmation", None)
    assert (found["proposal"]["selection"]["id"], found["unused"]) == ("c1", ["on staging"])
    assert found["reask"].startswith('Did you mean "Yes"?')


def test_a_side_question_is_handed_back_with_the_answer(ask):
    resolution = resolve(ask("Yes", "No"), "Yes. What does it cost?")
    assert (resolution.answer.selection.id, resolution.unused) == ("c1", ["What does it cost"])


def test_a_condition_is_named_when_asking_again(ask):
    assert resolve(ask("Yes", "No"), "yes, if Omar agrees").reask.startswith('"if Omar agrees" sets a condition')


def test_everyone_except(ask, outcome):
    assert outcome(ask("Sales", "Support", "Legal", several=True), "everyone except support") == "Sales + Legal"


@pytest.mark.parametrize(
    ("question", "format", "reply", "expected"),
    [
        ("Timeout in seconds?", "integer", "5 minutes", "300"),
        ("Timeout in seconds?", "integer", "an hour and a half", "5400"),
        ("Timeout in seconds?", "integer", "5 km", "no_match"),
        ("Timeout in seconds?", "integer", "give me a second", "no_match"),
        ("Timeout?", "integer", "5 minutes", "5?"),
        ("How many days?", "integer", "a month", "30?"),
        ("Disk size in GB?", "number", "2 TB", "ambiguous"),
        ("Budget in euros?", "number", "€12.000", "ambiguous"),
        ("Budget in euros?", "number", "$500", "no_match"),
        ("Budget?", "number", "1.500", "ambiguous"),
        ("Budget?", "number", "1.234", "1.234?"),
        ("Budget?", "number", "500+", "500?"),
        ("Budget?", "number", "5, sorry, I meant 6", "6"),
        ("How many adults?", "integer", "3 kids", "3?"),
        ("When does it start?", "date", "starts January 5th", "2027-01-05?"),
        ("When does it start?", "date", "end of January", "2027-01-31?"),
        ("When does it start?", "date", "the first Monday in March", "no_match"),
        ("When did it start?", "date", "on Monday", "2026-12-21?"),
        ("Who are the parties?", None, "it's between Acme and Globex", "Acme and Globex"),
        ("Who are the parties?", None, "We Are Social and Acme", "We Are Social and Acme"),
        ("What is your name?", None, "My name is Ana Silva.", "Ana Silva"),
        ("What is your name?", None, "brb", "no_match"),
        ("What is your name?", None, '"brb"', "brb"),
        ("Where are you flying from?", None, "to Lisbon", "no_match"),
    ],
)
def test_text_questions(ask, outcome, question, format, reply, expected):
    assert outcome(ask(question=question, format=format), reply, today=SUNDAY) == expected


def test_a_questions_own_unit_comes_before_its_wording(ask, outcome):
    assert outcome(ask(question="Limit for a day?", format="integer", unit="minutes"), "2 hours") == "120"


PLANS = Question.parse(
    {"id": "q", "question": "Which?", "question_type": "choice", "choices": [{"label": "Basic"}, {"label": "Team"}]}
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.text("bcdfghjklmnpqrstvwxz", min_size=8, max_size=12), st.sampled_from(["{} Team", "Team {}", "Team, {}"]))
def test_without_the_encoder_an_unknown_word_always_stops_a_commit(word, frame):
    assert resolve(PLANS, frame.format(word)).answer is None


def test_a_plain_reply_does_not_use_the_encoder(ask):
    class Unusable:
        def encode(self, texts):
            raise AssertionError(texts)

    for question, reply in [(PLANS, "Team"), (PLANS, "the second, please"), (ask(format="integer"), "twelve")]:
        assert resolve(question, reply, encoder=Unusable()).answer


def test_importing_the_resolver_does_not_import_numpy():
    check = "import sys, clarifications.core.resolution; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
