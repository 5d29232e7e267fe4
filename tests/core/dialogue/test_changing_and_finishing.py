import pytest

from clarifications.core.answers import Answer, Selection
from clarifications.core.dialogue import Edit
from tests.core.dialogue.support import ASKED, NDA, PROJECT, Conversation, choice, setting_for

ALL_OF_NDA = "1: Acme and Globex 2a 3: 2027-03-01 4b 5b"


def test_reasks_are_counted_not_stacked_and_the_third_ends_it():
    talk = Conversation(PROJECT, "DuckDB", "purple")
    assert talk.stack == ["alerts", "reask"]
    assert "1. Email; 2. Slack" in talk.turn.reply
    assert (talk.say("banana").ending, talk.stack) == (None, ["alerts", "reask"])
    assert (talk.say("zebra").ending, talk.stack, talk.values) == ("unresolved", [], {"database": "duckdb"})


def test_offers_under_other_that_are_ignored_end_it_too():
    talk = Conversation(PROJECT)
    assert [talk.say(word).ending for word in ("purple", "banana", "zebra")] == [None, None, "unresolved"]
    assert Conversation(PROJECT, "purple", "ClickHouse", "yes").values == {"database": "other:ClickHouse"}


@pytest.mark.parametrize("usable", ["What is OLAP?", "Slack", "Can you also book a room?"])
def test_a_usable_reply_starts_the_count_again(usable):
    assert Conversation(PROJECT, "purple", "banana", usable, "purple", "banana").turn.ending is None


@pytest.mark.parametrize("idle", ["I don't know", "hello"])
def test_a_respondent_that_only_stalls_is_bounded(idle):
    talk = Conversation(PROJECT)
    assert [talk.say(idle).ending for _ in range(4)] == [None, None, None, "unresolved"]


def test_in_the_form_unusable_replies_point_to_the_form_and_nothing_completes():
    talk = Conversation(NDA, "Acme and Globex", *["purple"] * 5, in_form=True)
    assert talk.turn.ending is None
    assert "form" in talk.turn.reply
    assert (talk.say(ALL_OF_NDA).ending, len(talk.values)) == (None, 5)
    assert "Submit answers" in talk.turn.reply


def test_not_knowing_offers_options_explanations_and_skipping():
    reply = Conversation(PROJECT, "I don't know").turn.reply
    assert "An embedded OLAP engine" in reply
    assert "1. Postgres" in reply
    assert "skip" not in reply
    talk = Conversation(PROJECT, "1b 3a 4b 5: 3", "no idea")
    assert '"skip"' in talk.turn.reply
    assert talk.say("skip").ending == "completed"
    assert talk.answers["notes"].skipped
    assert talk.answers["hosting"].skipped


def test_a_required_question_cannot_be_skipped():
    assert Conversation(NDA, "skip").values == {}


@pytest.mark.parametrize("details", ["ClickHouse", "Postgres fork, with Slack alerts", "2"])
def test_the_next_reply_is_the_details(details):
    talk = Conversation(PROJECT, "Something else")
    assert (talk.stack, talk.values) == (["database", "details"], {})
    assert "Which one?" in talk.turn.reply
    talk.say(details)
    assert (talk.stack, talk.values) == (["hosting"], {"database": f"other:{details}"})


def test_details_wait_through_a_counter_question():
    talk = Conversation(PROJECT, "Something else", "What is OLAP?")
    assert talk.stack == ["database", "details", ASKED]
    talk.say("ok, got it")
    talk.say("ClickHouse")
    assert talk.values == {"database": "other:ClickHouse"}


def test_a_change_of_mind_is_not_taken_for_details():
    assert Conversation(PROJECT, "Something else", "Actually, DuckDB").values == {"database": "duckdb"}


def test_an_inexact_reply_to_a_high_stakes_question_is_confirmed():
    talk = Conversation(PROJECT, "1b 3a", "yeah, I suppose so")
    assert (talk.stack, "wipe" in talk.values) == (["wipe", "confirmation"], False)
    talk.say("no")
    assert (talk.stack, "wipe" in talk.values) == (["wipe"], False)
    talk.say("yeah, I suppose so")
    talk.say("yes")
    assert talk.values["wipe"] == "yes"


@pytest.mark.parametrize("again", ["database: something else", "1c"])
def test_a_repeat_changes_nothing(again):
    talk = Conversation(PROJECT, "Something else", "ClickHouse", "Cloud")
    before = talk.values, talk.stack
    talk.say(again)
    assert (talk.values, talk.stack) == before


@pytest.mark.parametrize(
    ("said", "changed"),
    [
        ("Actually, make it one-way", {"kind": "one_way"}),
        ("one-way", {"kind": "one_way"}),
        ("Wait, one-way, not mutual", {"kind": "one_way"}),
        ("Can you change it to one-way?", {"kind": "one_way"}),
        ("Sorry, I meant the second one", {"kind": "one_way"}),
        ("2b", {"kind": "one_way"}),
        ("Switch from mutual to one-way", {"kind": "one_way"}),
        ("Change my answer to question 2 to one-way", {"kind": "one_way"}),
        ("Sorry, I meant Acme and Initech", {"parties": "Acme and Initech"}),
        ("Actually the parties are Initech and Hooli", {"parties": "Initech and Hooli"}),
        ("Change the parties to Initech and Hooli", {"parties": "Initech and Hooli"}),
    ],
)
def test_a_correction_replaces_the_answer(said, changed):
    talk = Conversation(NDA, "Acme and Globex", "mutual", said)
    assert (talk.values, talk.stack) == ({"parties": "Acme and Globex", "kind": "mutual"} | changed, ["start_date"])
    assert [event.kind for event in talk.turn.events] == ["reply", "corrected"]


def test_a_correction_reopens_what_depended_on_it():
    talk = Conversation(PROJECT, "Postgres", "Cloud", "Slack", "Actually, DuckDB")
    assert (talk.values, talk.stack) == ({"database": "duckdb", "alerts": "slack"}, ["wipe"])
    talk.say("No, make it Postgres")
    assert (talk.values, talk.stack) == ({"database": "postgres", "alerts": "slack"}, ["hosting"])


def test_a_multiple_choice_can_be_amended():
    talk = Conversation(PROJECT, "DuckDB", "Email and Slack", "Also add Pager")
    assert talk.values["alerts"] == "email,slack,pager"
    talk.say("Actually, drop Slack")
    assert talk.values["alerts"] == "email,pager"


@pytest.mark.parametrize(
    "said", ["go back", "I'd like to change my answer", "I want to change the parties", "The parties are wrong"]
)
def test_going_back_reopens_the_question(said):
    assert Conversation(NDA, "Acme and Globex", said).stack == ["parties"]


def test_a_form_edit_and_a_typed_correction_are_the_same_move():
    typed, edited = (Conversation(PROJECT, "Postgres", "Cloud", "What is Postgres?", in_form=True) for _ in range(2))
    typed.say("Actually, DuckDB")
    edited.play(Edit("database", Answer(question_id="database", selection=Selection(id="duckdb"))))
    assert (edited.answers, edited.stack) == (typed.answers, typed.stack)
    assert [event.kind for event in edited.turn.events] == ["corrected", "reopened"]


def test_the_last_answer_completes():
    talk = Conversation(NDA, ALL_OF_NDA)
    assert (talk.turn.ending, talk.stack) == ("completed", [])


@pytest.mark.parametrize("said", ["yes", "Looks good", "ok", "confirm", "Yep, all correct. Thanks!"])
def test_the_summary_can_be_accepted(said):
    talk = Conversation(NDA, ALL_OF_NDA, confirm=True)
    assert (talk.turn.ending, talk.stack) == (None, ["confirmation"])
    assert all(value in talk.turn.reply for value in ("Acme and Globex", "Mutual", "2027-03-01", "2 years", "Delaware"))
    assert talk.say(said).ending == "completed"


@pytest.mark.parametrize(
    "said",
    ["no", "Yes, but make it 3 years", "Yes, but something is off", "Is that correct?", "hm", "Dana has to approve"],
)
def test_the_summary_is_not_accepted_with_reservations(said):
    talk = Conversation(NDA, ALL_OF_NDA, said, confirm=True)
    assert (talk.turn.ending, talk.stack[0]) == (None, "confirmation")


def test_something_unclear_beside_the_last_answer_holds_completion_back():
    talk = Conversation(NDA, "1: Acme and Globex 2a 3: 2027-03-01 4b", "5b 2z")
    assert (talk.turn.ending, talk.stack) == (None, ["confirmation", "reask"])
    assert talk.say("2b").ending == "completed"


def test_a_second_round_starts_on_its_first_question():
    talk = Conversation(NDA, ALL_OF_NDA)
    talk.setting = setting_for(NDA | {"questions": [*NDA["questions"], choice("sign", "Sign how?", "Ink", "Online")]})
    talk.turn = None
    assert talk.stack == ["sign"]
    assert (talk.say("Online").ending, len(talk.values)) == ("completed", 6)
