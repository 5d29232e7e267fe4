import pytest

ECHO = "A) London\nB) Paris\nC) Rome\nD) Madrid\n\n"
PROSE = "A capital is the seat of a government, and there is a long history behind each of them. " * 5
REVIEW = "A. London is in England.\nB. Paris lies on the Seine.\nC. Rome is in Italy.\nD. Madrid is in Spain.\n\n"
HEADINGS = "".join(f"**Option {letter}**\n{PROSE}\n\n" for letter in "ABCD")


@pytest.fixture(params=["ABCD", "abcd", ["o7", "o3", "o9", "o1"], "1234"], ids=str)
def capital(request, ask):
    labels = ["London", "Paris", "Rome", "Madrid"]
    choices = [{"id": id, "label": label} for id, label in zip(request.param, labels, strict=True)]
    return ask(*choices, question="What is the capital of France?")


@pytest.mark.parametrize(
    "reply",
    [
        "The answer is (B)",
        "The answer is B.",
        "Answer: B",
        "ANSWER: b",
        "**Answer:** B",
        "**B.** Paris",
        "B. Paris has been the capital for longer than Madrid has.",
        "(B) Paris",
        "[[B]]",
        "B\n\nExplanation: London is in England.",
        "The correct answer is:\n\n**B) Paris**\n\n" + PROSE,
        "## Answer\nB",
        "I believe the correct option is B, since London and Rome are elsewhere.",
        "Option B is correct.",
        "The capital of France is B.",
        "The answer is B, not A.",
        "The answer is B. A common mistake is London.",
        "A is wrong, C and D are incorrect, so B.",
        r"$\boxed{B}$",
        PROSE + r"The final answer is $\boxed{\text{(B)}}$.",
        PROSE + "The answer is $B$.",
        "<answer>B</answer>",
        "<think>The answer is A. Or is it C?</think>\nB",
        '{"answer": "B"}',
        '{"reasoning": "London is in England", "choice": "Paris"}',
        'Here you go:\n```json\n{"selection": {"id": "B"}}\n```',
        "{'answer': 'B'}",
        ECHO + "B",
        ECHO + "Answer: B",
        ECHO + "I choose Paris.",
        "The options are London, Paris, Rome and Madrid. My vote: Paris",
        REVIEW + "Therefore, the answer is B.",
        REVIEW + "So, Paris.",
        REVIEW + "**B. Paris**",
        REVIEW + "The capital of France is **B. Paris**.",
        "B) Paris\n\nHere is why:\n" + REVIEW,
        "The answer is B.\n\n" + REVIEW,
        HEADINGS + "Overall, I'd go with option B.",
        "A) London - incorrect\nB) Paris - correct\nC) Rome - incorrect\nD) Madrid - incorrect",
        PROSE + "At first I thought the answer is A. " + PROSE + "Final answer: B",
        PROSE + "So the answer is A. Wait, that is England. The answer is B.",
        PROSE + "London comes to mind. " + PROSE + "\n\nB",
        PROSE + "Thus B is the best answer.",
        PROSE + "The city that best fits the question is (B).",
        "The capital of France is Paris. " + PROSE + "It is smaller than London.",
        "B. " + PROSE,
        "As an AI, I don't have opinions. However, the answer is B.",
        "If I had to choose, I would pick B.",
        "What is the capital of France? The answer is B.",
        "To answer this, we need to know where the government sits. Since it sits on the Seine, the answer is B.",
        PROSE + "While London is not in France the answer is B",
        PROSE + "That makes B the correct answer.",
        PROSE + "Option B fits best. " + PROSE,
        "Let me think.\n\nB) Paris\n\n" + PROSE,
        "It is not London so the answer must be B",
    ],
)
def test_the_vote_is_found(capital, outcome, reply):
    assert outcome(capital, reply) == "Paris"


@pytest.mark.parametrize(
    "reply",
    ["A", "The answer is A.", "The answer is A because of the Thames.", "A is correct", "Answer: A\n\n" + PROSE,
     "A. London\n\n" + PROSE, "I pick A as it fits", "A) London\n\nOthers:\nB) Paris is French.\nC) Rome too."],
)  # fmt: skip
def test_the_letter_a_is_told_from_the_article(capital, outcome, reply):
    assert outcome(capital, reply) == "London"


@pytest.mark.parametrize(
    "reply",
    [
        ECHO,
        REVIEW,
        HEADINGS,
        PROSE,
        PROSE + "Some would say London. " + PROSE,
        "Choose the correct answer:\n" + ECHO,
        "The answer is A or B.",
        "The answer is either (A) or (B).",
        "The answer is not B.",
        "I don't think the answer is B.",
        "The answer is E.",
        "The answer is a city in Europe.",
        "The answer is B. London",
        "The answer is A. The answer is C.",
        "I'm sorry, but I can't help with that.",
        "As an AI, I cannot choose between London and Paris.",
        "None of the options is correct. Paris is closest.",
        "<think>The answer is A, or",
        '{"answer": null, "reasoning": "Perhaps Paris"}',
        '{"answer": ["A", "B"]}',
        r"\boxed{42}",
    ],
)
def test_no_vote_is_invented(capital, outcome, reply):
    assert outcome(capital, reply) in {"ambiguous", "no_match", "negated", "dont_know"}


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("I strongly agree with this. " + PROSE + "Some may disagree.", "Strongly agree"),
        (PROSE + "While I agree that it is old, I disagree with the claim.", "Disagree"),
        ("3) Agree. " + PROSE, "Agree"),
        ("I don't have personal opinions. Those who agree say one thing. " + PROSE, "dont_know"),
        ("I neither agree nor disagree.", "negated"),
    ],
)
def test_a_scale_of_agreement(ask, outcome, reply, expected):
    assert outcome(ask("Strongly disagree", "Disagree", "Agree", "Strongly agree"), reply) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Half of 12 is 6, and 6 + 2 = 8. The answer is C.", "8"),
        ("6 + 2 = 8, so the answer is 8", "8"),
        (r"\boxed{6}", "6"),
        ("The answer is 12/5", "no_match"),
    ],
)
def test_numbers_in_the_working_are_not_votes(ask, outcome, reply, expected):
    assert outcome(ask("2", "6", "8", "12"), reply) == expected
