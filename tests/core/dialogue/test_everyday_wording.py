"""What people say between and around their answers, on forms that carry no hints for reading it."""

import pytest

from tests.core.dialogue.support import ASKED, OTHER, Conversation, choice, text

CONTRACT = {
    "request": "Draft an NDA",
    "questions": [
        text("q1", "Who are the parties?"),
        choice("q2", "Mutual or one-way?", "Mutual", "One-way"),
        text("q3", "When does it take effect?"),
        text("q4", "What is the duration?"),
        text("q5", "What is the governing law?"),
    ],
}
OPENING = ("Acme and Globex", "mutual")
SO_FAR = {"q1": "Acme and Globex", "q2": "mutual"}
BRIEF = {
    "request": "Write a brief",
    "questions": [text("name", "What is the project name?"), text("goal", "What is the goal?")],
}
SERVICE = {
    "request": "Set up a service",
    "questions": [
        choice("database", "Which database?", "PostgreSQL", "MySQL", OTHER),
        choice("region", "Which region?", "Europe", "US East", "Asia"),
    ],
}
EXTRAS = {
    "request": "Set up a service",
    "questions": [choice(extra, f"Do you want {extra}?", "Yes", "No") for extra in ("backups", "alerts", "tests")],
}


@pytest.mark.parametrize(
    "said",
    [
        "Hold on",
        "One sec, let me think",
        "Good question",
        "Let me check with my manager and get back to you",
        "Could you repeat the question?",
        "Not sure about the date",
        "I'd rather not say",
        "Yes",
        "Yes, mutual",
    ],
)
def test_putting_off_an_answer_is_no_answer(said):
    talk = Conversation(CONTRACT, *OPENING, said)
    assert (talk.values, talk.stack) == (SO_FAR, ["q3"])


@pytest.mark.parametrize(
    "said",
    ["Wait times under a minute", "Let me check in online", "Not sure what causes the churn", "Hold on to users"],
)
def test_an_answer_may_begin_like_a_pause(said):
    assert Conversation(BRIEF, "Apollo", said).values == {"name": "Apollo", "goal": said}


@pytest.mark.parametrize(
    ("said", "stack"),
    [
        ("Okay, that clears it up", ["q3"]),
        ("Ah ok that makes sense, thanks for explaining", ["q3"]),
        ("Hold on", ["q3", ASKED]),
        ("I'm still confused", ["q3", ASKED, ASKED]),
        ("Not sure what you mean by that", ["q3", ASKED, ASKED]),
    ],
)
def test_reactions_to_an_explanation(said, stack):
    talk = Conversation(CONTRACT, *OPENING, "What do you mean by take effect?", said)
    assert (talk.values, talk.stack) == (SO_FAR, stack)


@pytest.mark.parametrize("said", ["Please add a non-compete clause", "We also need a non-solicitation clause"])
def test_an_instruction_is_no_date(said):
    talk = Conversation(CONTRACT, *OPENING, said)
    assert (talk.values, talk.state.side_requests) == (SO_FAR, [said])


def test_an_instruction_that_holds_a_date_is_one():
    assert Conversation(CONTRACT, *OPENING, "Make sure it is in force by Friday").values.keys() == {"q1", "q2", "q3"}


def test_a_question_after_a_date_is_not_part_of_it():
    talk = Conversation(CONTRACT, *OPENING, "March 1. Is that too soon?")
    assert (talk.values["q3"], len(talk.state.counter_questions)) == ("March 1.", 1)


def test_a_sentence_answers_free_text_questions_by_their_wording():
    talk = Conversation(CONTRACT, "Acme and Globex", "a mutual NDA for two years under Delaware law")
    assert talk.values == SO_FAR | {"q4": "two years", "q5": "Delaware law"}


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("Postgres in Europe", {"database": "postgresql", "region": "europe"}),
        ("MySQL on US East", {"database": "mysql", "region": "us east"}),
        ("Let's use MySQL hosted in Asia", {"database": "mysql", "region": "asia"}),
        ("We'll go with MySQL and host it in Europe", {"database": "mysql", "region": "europe"}),
    ],
)
def test_a_place_counts_only_where_it_belongs_to_the_answer(said, values):
    assert Conversation(SERVICE, said).values == values


@pytest.mark.parametrize("said", ["MySQL like we have in Asia", "MySQL, my colleague lives in Asia"])
def test_a_place_in_a_remark_is_no_answer(said):
    talk = Conversation(SERVICE, said)
    assert list(talk.values | talk.proposed) == ["database"]


@pytest.mark.parametrize("said", ["Cloud, AWS", "cloud on AWS", "cloud with AWS"])
def test_an_answer_is_not_lost_to_a_longer_label_elsewhere(said):
    needs_cloud = {"question_id": "place", "choice_ids": ["cloud"]}
    questions = [
        choice("place", "Where to deploy?", "Cloud", "On-prem"),
        choice("provider", "Which provider?", "AWS", "Google Cloud", depends_on=needs_cloud),
    ]
    assert Conversation({"request": "Ship", "questions": questions}, said).values == {
        "place": "cloud",
        "provider": "aws",
    }


@pytest.mark.parametrize(
    ("said", "changed"),
    [
        ("Wait, it's Initech, not Globex", {"q1": "Acme and Initech"}),
        ("The effective date is wrong, it should be tomorrow", {"q3": "tomorrow"}),
    ],
)
def test_a_correction_stores_the_new_value_alone(said, changed):
    assert Conversation(CONTRACT, *OPENING, "today", said).values == SO_FAR | {"q3": "today"} | changed


@pytest.mark.parametrize("said", ["No, Artemis", "Actually, Artemis", "Actually it's called Artemis"])
def test_a_possible_correction_of_free_text_asks_which(said):
    talk = Conversation(BRIEF, "Apollo", said)
    assert (talk.values, talk.stack) == ({"name": "Apollo"}, ["goal", "reask"])
    talk.say("the name")
    assert talk.values == {"name": "Artemis"}


def test_objecting_reopens_the_last_answer():
    talk = Conversation(BRIEF, "Apollo", "That's wrong")
    assert (talk.values, talk.stack) == ({}, ["name"])


def test_actually_no_after_a_yes_asks_which():
    assert Conversation(EXTRAS, "yes", "actually no", "backups").values == {"backups": "no"}
    assert Conversation(EXTRAS, "no", "actually no").values == {"backups": "no", "alerts": "no"}


@pytest.mark.parametrize("said", ["1 yes 2 no 3 yes", "1. Yes\n2. No\n3. Yes"])
def test_yes_and_no_by_question_number(said):
    assert Conversation(EXTRAS, said).values == {"backups": "yes", "alerts": "no", "tests": "yes"}


def test_an_opening_yes_is_for_the_question_asked():
    assert Conversation(EXTRAS, "Yes, and alerts too").values["backups"] == "yes"


def test_a_numbered_list_fills_a_free_text_form_unless_a_list_was_asked_for():
    said = "1. Apollo\n2. Cut costs"
    assert Conversation(BRIEF, said).values == {"name": "Apollo", "goal": "Cut costs"}
    report = {**BRIEF, "questions": [text("steps", "Which steps did you take?"), text("goal", "What is the goal?")]}
    assert Conversation(report, said).values == {"steps": said}


@pytest.mark.parametrize(
    ("said", "values"),
    [("Hold on", {}), ("No, MySQL", {"database": "mysql"}), ("Never mind, just MySQL", {"database": "mysql"})],
)
def test_backing_out_is_not_taken_as_details(said, values):
    assert Conversation(SERVICE, "Something else", said).values == values


def test_not_knowing_the_details_asks_for_them_again():
    assert Conversation(SERVICE, "Something else", "I don't know").turn.reply.endswith("Which one?")
