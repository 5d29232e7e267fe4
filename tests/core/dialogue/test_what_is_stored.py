"""Only the answer is stored, and only for the question that it was meant for."""

import pytest

from tests.core.dialogue.support import ASKED, NDA, OTHER, Conversation, choice, text

BRIEF = {
    "request": "Write a brief",
    "questions": [
        text("name", "What is the project name?"),
        text("goal", "What is the goal?"),
        text("audience", "Who is the audience?"),
        text("budget", "What is the budget?"),
    ],
}
LAW = {"request": "Draft an NDA", "questions": [choice("law", "Which law?", "Delaware", "California", OTHER)]}
CONTRACT = {
    "request": "Draft an NDA",
    "questions": [choice("kind", "Mutual or one-way?", "Mutual", "One-way"), text("law", "What is the governing law?")],
}


def extras(high_stakes=None):
    questions = [
        choice(extra, f"Do you want {extra}?", "Yes", "No", high_stakes=extra == high_stakes)
        for extra in ("backups", "alerts", "tests")
    ]
    return {"request": "Set up a service", "questions": [*questions, text("name", "What is its name?")]}


@pytest.mark.parametrize("asked", [["Who will read this?"], ["Is that enough?", "Is it public?"]])
def test_a_closing_question_is_asked_back(asked):
    talk = Conversation(BRIEF, "Apollo", " ".join(["Cut costs.", *asked]))
    assert talk.values == {"name": "Apollo", "goal": "Cut costs."}
    assert [each.text for each in talk.state.counter_questions] == asked


@pytest.mark.parametrize(
    "said",
    [
        "That's a tough one. Who will read this?",
        "Before I answer. Who will read this?",
        "Just curious, why do you ask?",
    ],
)
def test_a_remark_before_a_question_is_no_answer(said):
    talk = Conversation(BRIEF, "Apollo", said)
    assert (talk.values, talk.stack) == ({"name": "Apollo"}, ["goal", ASKED])


def test_a_description_keeps_its_closing_question():
    said = "It crashes on save. Why does it do that?"
    report = {"request": "Report a bug", "questions": [text("problem", "What happened?")]}
    assert Conversation(report, said).values == {"problem": said}


@pytest.mark.parametrize(
    "said",
    [
        "The name is Apollo and the audience is managers",
        "the audience is managers, the name is Apollo",
        "Name is Apollo\nAudience is managers",
    ],
)
def test_questions_named_together_are_each_answered(said):
    assert Conversation(BRIEF, said).values == {"name": "Apollo", "audience": "managers"}


@pytest.mark.parametrize("said", ["cancel", "Stop!", "please stop", "great", "Perfect, thanks", "thanks", "Apollo"])
def test_a_reaction_or_a_repeat_is_an_answer_only_in_quotation_marks(said):
    talk = Conversation(BRIEF, "Apollo", said)
    assert (talk.values, talk.stack) == ({"name": "Apollo"}, ["goal"])
    talk.say(f'"{said}"')
    assert talk.values["goal"] == said


@pytest.mark.parametrize("said", ["cancel", "great", "Apollo"])
def test_the_reply_says_how_to_give_it_as_the_answer(said):
    assert "quot" in Conversation(BRIEF, "Apollo", said).turn.reply


@pytest.mark.parametrize("said", ["none", "N/A", "TBD", "3"])
def test_a_stock_answer_can_be_given_twice(said):
    assert Conversation(BRIEF, f'"{said}"', said).values == {"name": said, "goal": said}


def test_praise_answers_a_question_that_asks_for_an_opinion():
    survey = {"request": "Ask for feedback", "questions": [text("stay", "How was your stay?")]}
    assert Conversation(survey, "great").values == {"stay": "great"}


@pytest.mark.parametrize("said", ["No, not Delaware", "not Delaware", "Neither Delaware nor California"])
def test_ruling_an_option_out_is_not_the_details(said):
    talk = Conversation(LAW, "Something else", said)
    assert (talk.values, talk.stack) == ({}, ["law", "details"])
    talk.say("Texas")
    assert talk.values == {"law": "other:Texas"}


@pytest.mark.parametrize(
    "said", ["Mutual, like we did for Initech under Texas law", "Mutual, because we did that under Texas law"]
)
def test_a_precedent_answers_nothing(said):
    talk = Conversation(CONTRACT, said)
    assert list(talk.values | talk.proposed) == ["kind"]


def test_a_name_does_not_run_across_phrases():
    assert Conversation(CONTRACT, "Mutual, for Initech under Texas law", "yes").values["law"] == "Texas law"


def test_a_term_is_explained_once():
    talk = Conversation(NDA, "Acme and Globex", "What does mutual mean exactly?")
    assert talk.turn.reply.count("Both sides share") == 1


@pytest.mark.parametrize(
    ("said", "sides"),
    [
        ("yes, no, yes", ["yes", "no", "yes"]),
        ("No, no, and yes.", ["no", "no", "yes"]),
        ("Yes. No. No.", ["yes", "no", "no"]),
        ("Yes to all", ["yes"] * 3),
        ("no to everything", ["no"] * 3),
    ],
)
def test_one_message_answers_a_run_of_yes_or_no_questions(said, sides):
    assert Conversation(extras(), said).values == dict(zip(("backups", "alerts", "tests"), sides, strict=True))


def test_too_few_sides_are_not_spread_over_the_run():
    assert Conversation(extras(), "yes, yes").values.keys() <= {"backups"}


@pytest.mark.parametrize("said", ["yes to all", "yes, yes, yes"])
@pytest.mark.parametrize("risky", ["backups", "alerts"])
def test_a_high_stakes_question_is_asked_on_its_own(said, risky):
    talk = Conversation(extras(high_stakes=risky), said)
    assert (talk.values.keys(), talk.stack) == ({"backups", "alerts", "tests"} - {risky}, [risky])
