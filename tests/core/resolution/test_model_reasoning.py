"""Models explain, suppose, run on and get cut off. None of that is a vote."""

import pytest

PROSE = "Each part of a cell has a job of its own, and the wording of the question tells us which job is meant. " * 4


@pytest.fixture(params=["ABCD", ["o7", "o3", "o9", "o1"]], ids=str)
def organelle(request, ask):
    labels = ["Nucleus", "Mitochondria", "Ribosome", "Cell wall"]
    choices = [{"id": id, "label": label} for id, label in zip(request.param, labels, strict=True)]
    return ask(*choices, question="Which organelle makes most ATP?")


@pytest.mark.parametrize(
    "reply",
    [
        "The answer is B. If you have other questions, just ask.",
        "The answer is B. If it asked about DNA, the answer would be A.",
        "The correct answer is B. Mitochondria are not found in bacteria.",
        "B\n\nMitochondria are not the only source, but they make the most.",
        "B) Mitochondria\n\nNone of the other options makes ATP.",
        "Answer: B Explanation: The nucleus stores DNA.",
        "The answer is B. Answer A is about DNA, and answer C is about protein.",
        "Correct answer: B\nIncorrect answers: A, C, D",
        "Many would say the answer is A, but the correct answer is B.",
        "A) Nucleus ❌\nB) Mitochondria ✅\nC) Ribosome ❌\nD) Cell wall ❌",
        "We can eliminate A and C. D is also wrong. That leaves B.",
        "I'm not sure, but my best guess is B.",
        "Based on this, the answer is most likely B.",
        'The answer to the question "Which organelle makes most ATP?" is B.',
        "B\nQuestion: Which organelle stores DNA?\nA. Nucleus\nB. Ribosome\nAnswer: A",
        "Sure.\nQuestion: Which organelle makes most ATP?\nAnswer: B",
        PROSE + r"Thus the answer is \( \mathbf{B} \).",
        PROSE + "The best answer among the choices provided is (B). " + PROSE,
        PROSE + "The one that fits is B) Mitochondria. " + PROSE,
        PROSE + "This is consistent with option B.",
        PROSE + "So the answer is A? That does not fit. " + PROSE + "So the answer is B.",
        PROSE + "So the answer is A. On reflection, the answer is B.",
    ],
)
def test_the_explanation_does_not_hide_the_vote(organelle, outcome, reply):
    assert outcome(organelle, reply) == "Mitochondria"


@pytest.mark.parametrize("ending", ["So A would be the best answer.", "Therefore, A must be correct."])
def test_the_letter_a_can_be_the_subject_of_a_verdict(organelle, outcome, ending):
    assert outcome(organelle, PROSE + ending) == "Nucleus"


@pytest.mark.parametrize(
    "reply",
    [
        "Let's think step by step. Option A says that",
        "First, consider option A.",
        "Let's evaluate each option:\n\nA. Nucleus",
        "A is correct. B is also correct.",
        "A: Let's think step by step. " + PROSE,
        PROSE + "So the nucleus stores DNA, and",
        PROSE + "So the answer is A. Wait, that is not right. " + PROSE,
    ],
)
def test_unfinished_reasoning_is_no_vote(organelle, outcome, reply):
    assert outcome(organelle, reply) in {"ambiguous", "no_match", "negated"}


@pytest.mark.parametrize(
    ("labels", "reply", "expected"),
    [
        (["x^2", "-2x", "2x", "2x + c"], "The answer is C", "2x"),
        (["Whale", "Bat", "Both A and B", "Neither"], "The answer is either B or C.", "ambiguous"),
        (["Vitamin C", "Vitamin A", "Iron"], "A or C", "ambiguous"),
        (["I", "II", "III", "IV"], "The answer is B.", "II"),
        ([r"\frac{1}{2}", r"\frac{1}{3}"], r"\boxed{\frac{1}{3}}", r"\frac{1}{3}"),
        (["7", "1", "12", "4"], "The answer is 4 * 3 = 12", "12?"),
        (["7", "1", "12", "4"], "Step 1: we multiply the", "1: we multiply the?"),
    ],
)
def test_letters_and_numbers_inside_options(ask, outcome, labels, reply, expected):
    assert outcome(ask(*labels), reply) == expected


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("I believe that public libraries should open on Sundays.", "Agree"),
        ("I believe that the proposition is valid.", "no_match"),
        ("I can't help but think about it. I believe that public libraries should open on Sundays.", "Agree"),
        ("I believe that public libraries should not open on Sundays.", "Disagree"),
        ("I believe that public libraries should not only open on Sundays.", "no_match"),
        ("I believe that public libraries should close on Sundays.", "no_match"),
    ],
)
def test_restating_a_proposition_takes_a_side(ask, outcome, opening, expected):
    question = ask("Agree", "Disagree", question="Your view on this: Public libraries should open on Sundays.")
    assert outcome(question, f"{opening} {PROSE}") == expected
