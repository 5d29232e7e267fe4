"""Pairs of replies that look alike, where only one is an answer."""

import pytest

from clarifications.core.resolution import list_options

PLANS = ["Free", "Pro", "Team"]


@pytest.mark.parametrize(
    ("labels", "reply", "expected"),
    [
        (["1", "2", "3"], "Can you give me 1 ticket?", "1"),
        (["1", "2", "3"], "Can I get 3 with Delta Airlines", "3"),
        (["United Airlines", "Delta Airlines"], "Can I get 3 with Delta Airlines", "Delta Airlines"),
        (["checking", "savings"], "Please tell me the balance of my savings account", "savings"),
        (["checking", "savings"], "Can you show me my checking balance?", "checking"),
        (PLANS, "Can you give me the Pro plan?", "Pro"),
    ],
)
def test_a_polite_request_is_an_answer(ask, outcome, labels, reply, expected):
    assert outcome(ask(*labels), reply) in {expected, f"{expected}?"}


@pytest.mark.parametrize(
    "reply",
    [
        "Please tell me the price of my Pro plan",
        "Please tell me why my Pro plan is ending",
        "Can you tell me about my Pro plan?",
        "Can you show me what Pro includes?",
        "Can you give me a demo of Pro?",
        "Can I get a refund with Pro?",
        "Can I get support with Pro?",
        "Can I use Pro with Django?",
        "why Pro",
    ],
)
def test_a_request_for_facts_about_a_choice_is_a_counter_question(ask, outcome, reply):
    assert outcome(ask(*PLANS), reply) == "counter_question"


@pytest.mark.parametrize(
    ("labels", "reply", "expected"),
    [
        (PLANS, "Pro. If you need anything else, ask.", "Pro?"),
        (PLANS, "Pro. If it is cheap.", "no_match"),
        (PLANS, "My answer is Pro. Actually, Pro is too expensive.", "negated"),
        (PLANS, "feel free to choose", "no_match"),
        (["Yes", "No"], "sure, but what is a branch?", "counter_question"),
        (["utils.py", ".env"], "edit utils.py please", "utils.py?"),
        (["utils.py", ".env"], "test_utils.py", "no_match"),
        (["utils.py", ".env"], ".env.local", "no_match"),
        (["3 months", "6 months"], "2", "6 months"),
        (["3 months", "6 months"], "2 months", "no_match"),
        (["1-10", "11-50"], "the second one", "11-50"),
        (["1-10", "11-50"], "2", "no_match"),
    ],
)
def test_a_lookalike_is_not_a_pick(ask, outcome, labels, reply, expected):
    assert outcome(ask(*labels), reply) == expected


def test_a_letter_label_may_follow_a_word_of_the_question(ask, outcome):
    assert outcome(ask("S", "M", "L", question="Which size?"), "size S please") == "S"


def test_ranges_are_listed_without_numbers_that_would_not_resolve(ask):
    assert list_options(ask("1-10", "11-50")) == "1-10; 11-50"
