import pytest

from clarifications.core.resolution import read_yes_no

YES = ["yes", "Y", "yep!", "yeah, go ahead", "sure", "OK", "okay, thanks", "sounds good", "that's right", "of course",
       "👍", "no problem", "why not", "please do", "Yes. What does it cost?", "no, wait, yes", "I think so",
       "absolutely", "ok do it"]  # fmt: skip
NO = ["no", "N", "nope", "nah", "no thanks", "not now", "absolutely not", "I don't think so", "that's wrong", "don't",
      "I'd rather not", "yes... actually no", "no, that's fine", "please don't", "No, make it Monday",
      "not really"]  # fmt: skip
NEITHER = ["", "maybe", "no idea", "not sure", "yes and no", "yes, but only on Monday", "yes if it is free",
           "is that right?", "I'm so sorry", "yesterday", "ok, don't do it", "sure, wait", "no one told me", "right?",
           "yes or no", "do it later"]  # fmt: skip


@pytest.mark.parametrize(
    ("reply", "expected"), [(r, e) for e, replies in [(True, YES), (False, NO), (None, NEITHER)] for r in replies]
)
def test_everyday_forms(ask, outcome, reply, expected):
    assert read_yes_no(reply) is expected
    picked = outcome(ask("Yes", "No", question="Shall I deploy?"), reply)
    assert {"Yes": True, "No": False}.get(picked.partition(":")[0]) is expected


@pytest.mark.parametrize(
    ("labels", "reply", "expected"),
    [
        (["Yes, delete them", "No, keep them"], "nope", "No, keep them"),
        (["Yes, delete them", "No, keep them"], "yes", "Yes, delete them"),
        (["Yes, delete them", "No, keep them"], "don't delete them", "negated"),
        (["Yes, delete them", "No, keep them"], "yes, keep them", "ambiguous"),
        (["Yes, always", "Yes, once", "No"], "sure", "ambiguous"),
        (["Yes, always", "Yes, once", "No"], "yeah, just once", "Yes, once"),
        (["True", "False"], "yep", "True"),
        (["Agree", "Disagree"], "I don't agree", "Disagree"),
        (["Red", "No preference"], "no", "no_match"),
    ],
)
def test_choices_that_mean_yes_or_no(ask, outcome, labels, reply, expected):
    assert outcome(ask(*labels), reply) == expected


@pytest.mark.parametrize(
    ("question", "reply", "expected"),
    [
        ("Do you use Docker?", "I don't use Docker.", "No"),
        ("Do you use Docker?", "We use Docker every day.", "Yes?"),
        ("Do you like dark themes?", "I can't stand them.", "no_match"),
        ("Does Monday suit you?", "Monday sounds great.", "Yes"),
        ("Two seats on Monday, is that correct?", "Actually, make it three.", "No: Actually, make it three."),
        ("Should I delete the logs?", "I don't need the logs.", "no_match"),
        ("Do you want to delete the logs?", "I don't need the logs.", "no_match"),
        ("Do you want to delete the logs?", "I want to keep the logs.", "no_match"),
    ],
)
def test_an_implied_answer_counts_only_when_it_takes_up_the_question(ask, outcome, question, reply, expected):
    assert outcome(ask("Yes", "No", question=question), reply) == expected
