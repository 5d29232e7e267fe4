"""However a secret is sent, and whichever question is being asked, nothing but its own answer holds it."""

import json

import pytest

from clarifications.core.dialogue import AskAbout
from tests.core.dialogue.support import OTHER, Conversation, choice, text

LOGIN = {"type": "object", "properties": {"user": {"type": "string"}, "cvv": {"format": "password"}}}
SESSION = {
    "request": "Connect the warehouse",
    "questions": [
        choice("db", "Which database?", "Postgres", "SQLite", OTHER),
        text("name", "What is the project called?"),
        text("token", "What is the API token?", format="secret"),
        {"id": "login", "question": "Sign-in?", "question_type": "object", "schema": LOGIN},
        text("notes", "Anything else?"),
    ],
}
ANSWERS = ["Postgres", "Apollo", "first-0001", '{"cvv": "0001"}', "Nothing"]
INTRODUCED = [
    *("the token is {}", "Postgres, and my password is {}", "token: {}", "3: {}", "1a 2: Apollo 3: {}", "cvv {}"),
    *("is {} the right key?", "Can you also email me the token {}?", '{{"cvv": "{}"}}', '{{"cvv": {}'),
]
UNMARKED = ["{}", "{}.", "use {} please", "actually it's {}", "Other: {}", "what about {}?", "SQLite because of {}"]


def kept(talk, turn):
    others = {key: answer for key, answer in turn.answers.items() if key not in {"token", "login"}}
    return f"{talk.stored} {turn.reply} {turn.events} {turn.doubts} {others}"


@pytest.mark.parametrize("in_form", [False, True])
@pytest.mark.parametrize("answered", range(len(ANSWERS) + 1))
def test_no_message_leaves_a_secret_behind(answered, in_form):
    cases = [(each, "swordfish") for each in INTRODUCED] + [(each, "quartz-7141-owl") for each in INTRODUCED + UNMARKED]
    start = Conversation(SESSION, *ANSWERS[:answered], confirm=True)
    for wording, secret in cases:
        talk = Conversation(SESSION, confirm=True, in_form=in_form)
        talk.stored, talk.answers = start.stored, start.answers
        turn = talk.say(wording.format(secret))
        assert secret not in kept(talk, turn), wording
        assert not in_form or secret not in str(turn.answers), wording


@pytest.mark.parametrize("answered", [0, 2, 3])
def test_a_plain_word_that_is_not_understood_may_be_one(answered):
    talk = Conversation(SESSION, *ANSWERS[:answered])
    assert "swordfish" not in kept(talk, talk.say("swordfish"))


def test_the_other_questions_are_answered_as_ever():
    talk = Conversation(SESSION, "Why do you ask?", "I think Postgres", '"db1-eu-west"', '"two words"', *ANSWERS[3:])
    assert talk.turn.ending == "completed"
    assert talk.values == {
        "db": "postgres",
        "name": "db1-eu-west",
        "token": "two words",
        "login": None,
        "notes": "Nothing",
    }


@pytest.mark.parametrize("reply", ["hello", "ok", "I don't know", "send later", "the token is abc-123", "SQLite"])
def test_talk_is_not_taken_for_the_secret(reply):
    assert "token" not in Conversation(SESSION, *ANSWERS[:2], reply).values


def test_one_that_is_corrected_is_asked_for_again():
    talk = Conversation(SESSION, *ANSWERS[:4], "the token is wrong, it is marlin", "marlin")
    assert (talk.values["token"], "notes" in talk.values) == ("marlin", False)


def test_a_counter_question_is_kept_without_it():
    talk = Conversation(SESSION, *ANSWERS[:2], "Where do I find it?")
    turn = talk.play(AskAbout("Is quartz-7141-owl the one?", "token"))
    assert [asked.text for asked in turn.state.counter_questions] == ["Where do I find it?", "Is •••••••• the one?"]
    assert "quartz" not in json.dumps([event.data for event in turn.events])
