import pytest

from tests.core.dialogue.support import ASKED, NDA, OTHER, PROJECT, Conversation, choice, text

PARTIES = {"parties": "Acme and Globex"}
BUG = {
    "request": "File a bug report",
    "questions": [
        text("problem", "What went wrong?"),
        text("browser", "Which browser do you use?"),
        choice("system", "Which operating system?", "Linux", "Windows", "macOS"),
        choice("urgent", "Is it urgent?", "Yes", "No"),
        text("deadline", "When do you need a fix?"),
    ],
}
PLAIN_NDA = {
    "request": "Draft an NDA",
    "questions": [
        text("parties", "Who are the parties?"),
        choice("type", "Mutual or one-way?", "Mutual", "One-way"),
        text("start", "When does it start?"),
        text("duration", "How long should it last?"),
        text("law", "Which governing law applies?"),
    ],
}
TWO_PERIODS = {
    "request": "Draft a lease",
    "questions": [
        choice("use", "What is it used for?", "Office", "Shop"),
        choice("term", "What is the lease term?", "1 year", "2 years"),
        choice("notice", "What is the notice period?", "1 year", "2 years"),
    ],
}


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("Acme and Globex, mutual, 2 years", {**PARTIES, "kind": "mutual", "duration": "2_years"}),
        ("Acme and Globex. It should be mutual.", {"parties": "Acme and Globex.", "kind": "mutual"}),
        ("Acme and Globex, starting March 1, 2027", {**PARTIES, "start_date": "2027-03-01"}),
        ("Acme and Globex, and the governing law is England and Wales", {**PARTIES, "governing_law": "england_wales"}),
        (
            "It's a mutual NDA between Acme and Globex for two years under Delaware law",
            {**PARTIES, "kind": "mutual", "duration": "2_years", "governing_law": "delaware"},
        ),
        ("parties: Acme and Globex\nduration: 5 years", {**PARTIES, "duration": "5_years"}),
        ("mutual", {"kind": "mutual"}),
        ("mutual 3 years new york", {"kind": "mutual", "duration": "3_years", "governing_law": "new_york"}),
        ("Oh, and the governing law should be California", {"governing_law": "california"}),
        ("The governing law is Other: Ontario", {"governing_law": "other:Ontario"}),
        ("2a 4b", {"kind": "mutual", "duration": "2_years"}),
        ("1: Acme and Globex, 2b, 3: 2027-03-01", {**PARTIES, "kind": "one_way", "start_date": "2027-03-01"}),
        (
            "1. Acme and Globex\n2. mutual\n5) e: Ontario",
            {**PARTIES, "kind": "mutual", "governing_law": "other:Ontario"},
        ),
    ],
)
def test_one_message_answers_several_questions(said, values):
    assert Conversation(NDA, said).values == values


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("Mutual, for 2 years, under Delaware law", {"type": "mutual", "duration": "2 years", "law": "Delaware law"}),
        ("One-way, starting next Monday", {"type": "one-way", "start": "next Monday"}),
        ("b, and the governing law is Ontario", {"type": "one-way", "law": "Ontario"}),
        ("Mutual, for 2 years. No wait, 3 years.", {"type": "mutual", "duration": "3 years"}),
        (
            "Mutual, because we have been partners for 2 years",
            {"type": "mutual:because we have been partners for 2 years"},
        ),
    ],
)
def test_free_text_questions_can_be_answered_ahead(said, values):
    assert Conversation(PLAIN_NDA, "Acme and Globex", said).values == PARTIES | values


@pytest.mark.parametrize(
    ("session", "said"),
    [
        (NDA, "Liberty Mutual and Acme"),
        (NDA, "Acme and Mutual of Omaha"),
        (NDA, "Acme Inc., a Delaware corporation, and Globex LLC of New York"),
        (NDA, "Acme Inc., Delaware, and Globex"),
        (NDA, "3M and 2K Games"),
        (BUG, "The browser is frozen after I log in."),
        (BUG, "It crashes on save. Why does it do that? It worked before."),
        (BUG, "1. Open the app\n2. Click save\n3. It crashes"),
        (BUG, "1. Open the app\n2. Click save"),
        (BUG, "The installer is only built for Linux"),
        (BUG, "Android, iOS, Windows"),
        (BUG, "Please add a dark mode. Also fix the login."),
        (BUG, "Actually, nothing loads at all"),
        (BUG, "No"),
        (BUG, "Sending fails, and the retry takes 2 days"),
    ],
)
def test_ordinary_free_text_is_kept_whole(session, said):
    talk = Conversation(session, said)
    assert list(talk.values.items()) == [(session["questions"][0]["id"], said)]
    assert talk.state.counter_questions == talk.state.side_requests == []


@pytest.mark.parametrize(
    "said",
    [
        "What do you mean by that?",
        "Hmm, that's a tough one. What do you mean by start?",
        "Can you also send me a copy?",
        "By the way, please add our logo",
        "Actually, make it one-way",
        "Sorry, one-way. We won't be sharing anything.",
        "I changed my mind. One-way.",
        "Can we make it one-way instead?",
        "Sorry, I meant Acme and Initech",
        "mutual",
        "Acme and Globex",
        "2 years",
        "ok, got it",
        "I don't know",
    ],
)
def test_a_free_text_question_swallows_nothing_else(said):
    assert "start" not in Conversation(PLAIN_NDA, "Acme and Globex", "mutual", said).values


def test_quotation_marks_make_anything_a_free_text_answer():
    assert Conversation(BUG, '"Why is it slow?"').values == {"problem": "Why is it slow?"}


@pytest.mark.parametrize(
    "said",
    [
        "I think mutual makes sense. What duration is typical?",
        "Mutual, but what duration is typical?",
        "2a. What duration is typical?",
    ],
)
def test_answering_one_question_and_asking_about_another(said):
    talk = Conversation(NDA, "Acme and Globex", said)
    assert (talk.values["kind"], talk.stack) == ("mutual", ["start_date", "duration", ASKED])


def test_free_text_and_a_counter_question_in_one_message():
    talk = Conversation(NDA, "Acme and Globex. What does mutual mean?")
    assert (talk.values, talk.stack) == ({"parties": "Acme and Globex."}, ["kind", ASKED])


@pytest.mark.parametrize("which", ["the notice period", "notice", "3", "question 3", "the second one"])
def test_a_value_that_fits_two_questions_asks_which(which):
    talk = Conversation(TWO_PERIODS, "2 years")
    assert (talk.values, talk.stack) == ({}, ["use", "reask"])
    assert "lease term" in talk.turn.reply
    assert "notice period" in talk.turn.reply
    talk.say(which)
    assert (talk.values, talk.stack) == ({"notice": "2 years"}, ["use"])


def test_the_question_being_asked_or_named_wins_a_shared_value():
    assert Conversation(TWO_PERIODS, "Shop", "2 years").values == {"use": "shop", "term": "2 years"}
    assert Conversation(TWO_PERIODS, "Shop", "2 years notice").values == {"use": "shop", "notice": "2 years"}


def test_two_values_for_a_later_question_pick_neither():
    talk = Conversation(NDA, "Acme and Globex", "Mutual, Delaware or California")
    assert talk.values == PARTIES | {"kind": "mutual"}
    assert "Which do you mean?" in talk.turn.reply


def test_question_id_aims_a_reply():
    talk = Conversation(PROJECT)
    talk.say("the second one", question_id="alerts")
    talk.say("Postgres", question_id="notes")
    assert (talk.values, talk.stack) == ({"alerts": "slack", "notes": "Postgres"}, ["database"])


def test_letters_pick_several_options_and_a_wrong_letter_is_reported():
    talk = Conversation(PROJECT, "1b 3ac 4z")
    assert talk.values == {"database": "duckdb", "alerts": "email,pager"}
    assert "Delete the old data?" in talk.turn.reply
    assert talk.state.misses == 0


def test_a_numbered_option_is_not_a_numbered_question():
    assert Conversation(TWO_PERIODS, "2. Shop").values == {"use": "shop"}


def test_a_dependent_question_can_be_answered_with_its_parent_but_not_before():
    assert Conversation(PROJECT, "Cloud, Postgres").values == {"database": "postgres", "hosting": "cloud"}
    assert Conversation(PROJECT, "Cloud").values == {}


@pytest.mark.parametrize(
    "said",
    [
        "Can you also book a meeting room?",
        "Please send the invoice to finance",
        "Remind me to renew the Postgres licence",
    ],
)
def test_a_side_request_is_noted_and_is_no_answer(said):
    talk = Conversation(PROJECT, said)
    assert (talk.values, talk.stack, talk.state.side_requests) == ({}, ["database"], [said])


def test_an_answer_and_a_side_request_in_one_message():
    talk = Conversation(PROJECT, "DuckDB, and can you email me the plan?")
    assert (talk.values, len(talk.state.side_requests)) == ({"database": "duckdb"}, 1)


TRIP = {
    "request": "Plan my trip",
    "questions": [
        choice("mode", "How do you want to travel?", "Train", "Plane", OTHER),
        choice("seat", "Which seat?", "Window seat", "Aisle seat"),
        choice("insurance", "Add insurance?", "Yes", "No"),
        text("day", "Which day?", format="date"),
    ],
}


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("1a2b", {"mode": "train", "seat": "aisle seat"}),
        ("Plane, aisle, no insurance", {"mode": "plane", "seat": "aisle seat", "insurance": "no"}),
        ("Train. I don't need insurance.", {"mode": "train", "insurance": "no"}),
        ("Something else: a bus with a window seat", {"mode": "other:a bus with a window seat"}),
        ("Is speed the priority? Probably.\n\nFinal answer: Plane", {"mode": "plane"}),
    ],
)
def test_short_forms_details_and_thinking_aloud(said, values):
    talk = Conversation(TRIP, said)
    assert (talk.values, talk.state.counter_questions) == (values, [])


def test_an_ambiguous_date_is_settled_by_position():
    talk = Conversation(TRIP, "1a 2a 3a", "03/04/2027")
    second = talk.turn.events[-1].data["candidates"][1]
    talk.say("the second one")
    assert talk.values["day"] == second


def test_a_message_that_matches_too_many_choices_is_read_as_one_reply():
    labels = [f"Site{number}" for number in range(200)]
    session = {"request": "Pick", "questions": [choice(f"q{n}", f"Which for team{n}?", *labels) for n in range(50)]}
    talk = Conversation(session, ", ".join(labels[:50]))
    assert (talk.values, talk.turn.events[-1].data["reason"]) == ({}, "ambiguous")


def test_a_label_is_an_answer_whatever_it_looks_like():
    labels = ["Send me a copy", "What's new?", "Got it", "2b"]
    session = {"request": "Pick", "questions": [choice("a", "Which?", *labels), choice("b", "And?", "X", "Y")]}
    assert [Conversation(session, label).values for label in labels] == [{"a": label.lower()} for label in labels]
