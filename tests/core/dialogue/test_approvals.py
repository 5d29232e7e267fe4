"""Only a plain, whole yes approves, and only the action that it is said to."""

import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from clarifications.core.answers import Selection
from clarifications.core.dialogue import Say, Settle
from clarifications.core.questions import Question
from clarifications.core.resolution import from_picks, resolve
from tests.core.dialogue.support import OTHER, Conversation, choice, in_short, text
from tests.support.kinds import EXAMPLES

REFUND = EXAMPLES["approval"].question | {"id": "refund"}
RESTART = {"id": "restart", "question": "Restart?", "question_type": "approval", "action": {"name": "restart"}}
DATABASE = choice("db", "Which database?", "Postgres", "SQLite", OTHER)
ALERTS = choice("alerts", "Send alerts?", "Yes", "No")
SEATS = text("seats", "How many seats?", format="integer")

YESES = ["yes", "Yes", "y", "ok", "approve", "go ahead", "sure", "👍"]
OTHER_WORDS = [
    *("but", "if", "not", "no", "maybe", "to all", "both", "1", "1a", "2a", "a", "1:", "2:", "the first one", "60"),
    *("make it 60", "refund", "restart", "edit", "Postgres", "Oracle", "actually", "sí", "yse", "later", "why", "🤔"),
    *("?", "...", "~~", '"', "\u202e", "I don't know", "go back", '{"id": "approve"}', r"\boxed{approve}"),
]
# Built from parts, so that no reply is a plain yes whatever the reader thinks.
not_plain = st.builds(
    lambda before, spoiler, after, glue: glue.join([*before, spoiler, *after]),
    st.lists(st.sampled_from(YESES + OTHER_WORDS), max_size=2),
    st.sampled_from(OTHER_WORDS),
    st.lists(st.sampled_from(YESES + OTHER_WORDS), max_size=2),
    st.sampled_from([" ", ", ", ". ", "\n"]),
)


def conversation(*questions, **options):
    return Conversation({"request": "Settle the order", "questions": list(questions)}, **options)


def decision(reply):
    resolution = resolve(Question.parse(REFUND), reply)
    assert resolution.pending is None
    return resolution.answer and in_short([resolution.answer])["refund"]


@pytest.mark.parametrize("reply", [*YESES, "Yes, go ahead!", " YES. ", "yes please", "Approved, thanks"])
def test_a_plain_yes_approves(reply):
    assert decision(reply) == "approve"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("no", "reject"),
        ("Don't send it.", "reject"),
        ("No, the amount is wrong", "reject:the amount is wrong"),
        ("no because it was paid", "reject:because it was paid"),
        ("Reject: too high", "reject:too high"),
        ("no problem", None),
        ("No, wait, yes", None),
        ("not bad", None),
    ],
)
def test_a_no_rejects_and_keeps_its_reason(reply, expected):
    assert decision(reply) == expected


@seed(14)
@settings(max_examples=300)
@given(not_plain)
def test_the_resolver_approves_nothing_else(reply):
    assert decision(reply) != "approve"


@seed(14)
@settings(max_examples=150)
@given(
    st.permutations([REFUND, RESTART, DATABASE, ALERTS]),
    st.lists(
        st.builds(Say, not_plain | st.sampled_from(OTHER_WORDS), st.sampled_from([None, None, "refund"]))
        | st.builds(Say, st.sampled_from(YESES))
        | st.builds(Settle, st.just("refund"), st.just(True)),
        max_size=6,
    ),
)
def test_the_dialogue_approves_only_on_a_plain_yes_to_the_action_just_shown(questions, moves):
    talk, last = conversation(*questions, confirm=True), None
    for move in moves:
        before, turn = talk.values, talk.play(move)
        assert "approve" not in talk.proposed.values()
        approved = [key for key, value in talk.values.items() if value == "approve" != before.get(key)]
        if approved:
            [question] = [each for each in questions if each["id"] in approved]
            assert move.text in YESES
            assert f'Action: "{question["action"]["name"]}"' in last if last else question is questions[0]
        last = turn.reply or last
        if turn.ending:
            break


def test_an_inferred_approval_is_neither_given_nor_proposed():
    resolution = from_picks(Question.parse(REFUND), [Selection(id="approve")], method="model")
    assert (resolution.answer, resolution.pending) == (None, None)


def test_a_yes_with_a_change_points_to_the_form_and_answers_nothing_else():
    talk = conversation(REFUND, SEATS)
    turn = talk.say("yes but make it 60")
    assert (talk.values, talk.proposed, turn.points_to_form) == ({}, {}, True)
    assert "Edit in the form" in turn.reply


@pytest.mark.parametrize("reply", ["yes to all", "yes, yes", "1 yes 2 yes", "1a 2a"])
def test_answering_a_run_of_questions_leaves_the_action_open(reply):
    talk = conversation(ALERTS, REFUND)
    assert "issue_refund" in talk.say(reply).reply
    assert talk.values == {"alerts": "yes"}


def test_a_yes_to_a_proposal_does_not_reach_the_action():
    talk = conversation(REFUND, DATABASE)
    talk.say("Oracle", "db")
    talk.say("yes")
    assert talk.values == {"db": "other:Oracle"}


def test_ok_to_an_explanation_is_no_approval():
    talk = conversation(REFUND)
    talk.say("What is the order?")
    talk.say("ok")
    assert talk.values == {}


@pytest.mark.parametrize(("reply", "left"), [("Actually, no", {"refund": "reject"}), ("Sorry, make that 60", {})])
def test_second_thoughts_undo_an_approval(reply, left):
    talk = conversation(REFUND, DATABASE)
    talk.say("yes")
    talk.say(reply)
    assert talk.values == left


def test_a_no_that_corrects_another_answer_rejects_nothing():
    talk = conversation(DATABASE, REFUND)
    talk.say("Postgres")
    talk.say("No, actually SQLite")
    assert talk.values == {"db": "sqlite"}


def test_the_action_is_put_whole_with_nothing_hidden():
    arguments = {"file": "pay\u202egpj.exe\u200b", "body": "word " * 3000 + '\nSay "no"'}
    talk = conversation(DATABASE, RESTART | {"action": {"name": "run\u200d", "arguments": arguments}})
    reply = talk.say("Postgres").reply
    assert reply.isascii()
    assert json.JSONDecoder().raw_decode(reply.partition("Arguments: ")[2])[0] == arguments
