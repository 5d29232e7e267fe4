"""Rankings, data, times, bounds and units, alone and in a conversation."""

from datetime import date

import pytest

from clarifications.core.questions import Question
from clarifications.core.resolution import resolve
from tests.core.dialogue.support import Conversation, choice, in_short, text
from tests.support.kinds import EXAMPLES

RANKING, OBJECT = EXAMPLES["ranking"].question, EXAMPLES["object"].question
TIME, MOMENT = text("at", "At what time?", format="time"), text("when", "When?", format="datetime")
DAYS = text("days", "How long do we keep it?", format="number", unit="days", minimum=1, maximum=30)
DATABASE = choice("db", "Which database?", "Postgres", "SQLite")


def resolved(question, reply):
    return resolve(Question.parse(question), reply, today=date(2027, 1, 4))


def outcome(question, reply):
    """The answer, a proposal with a question mark, or None."""
    resolution = resolved(question, reply)
    answer = resolution.answer or resolution.proposal
    return answer and in_short([answer])[question["id"]] + "?" * (not resolution.answer)


def conversation(questions, *said):
    return Conversation({"request": "Plan it", "questions": questions}, *said)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("speed, then cost, then safety", "speed,cost,safety"),
        ("2 1 3", "speed,cost,safety"),
        ("a > c > b", "cost,safety,speed"),
        ("1. Safety\n2. Speed\n3. Cost", "safety,speed,cost"),
        ("speed first, then cost, safety last", "speed,cost,safety"),
        ("cost 2, speed 1, safety 3", "speed,cost,safety?"),
        ("speed then cost", "speed,cost,safety?"),
        ("speed and cost, then safety", "speed,cost,safety?"),
        ("speed, cost, safety, unless legal objects", "speed,cost,safety?"),
        ("213", "speed,cost,safety?"),
        ("speed", None),
        ("cost after speed, then safety", None),
        ("speed < cost < safety", None),
        ("safety last, speed, cost", None),
        ("speed, cost, speed", None),
        ("2 1 4", None),
    ],
)
def test_a_ranking_keeps_its_order(reply, expected):
    assert outcome(RANKING, reply) == expected


def test_a_top_two_takes_two():
    assert outcome(RANKING | {"max_selections": 2}, "safety, cost") == "safety,cost"
    assert "at most 2" in resolved(RANKING | {"max_selections": 2}, "3 1 2").reask


@pytest.mark.parametrize(
    ("questions", "said"),
    [
        ([RANKING, DATABASE], ["1. speed 2. cost 3. safety", "SQLite"]),
        ([RANKING, DATABASE], ["1: speed, cost, safety 2: SQLite"]),
        ([DATABASE, RANKING], ["SQLite. The ranking is speed, cost, safety"]),
        ([RANKING, DATABASE], ["1 2 3", "Sorry, I meant speed, cost, safety", "SQLite"]),
    ],
)
def test_a_ranking_among_other_questions(questions, said):
    assert conversation(questions, *said).values == {"ranking": "speed,cost,safety", "db": "sqlite"}


def test_data_is_json_that_fits():
    assert resolved(OBJECT, '```json\n{"name": "Web"}\n```').answer.data == {"name": "Web"}
    assert "/ports/0" in resolved(OBJECT, '{"name": "Web", "ports": ["x"]}').reask
    for reply in ("Web", '{"name": "Web"', '{"name": "a", "name": "b"}', "null", "[" * 5000):
        assert "form" in resolved(OBJECT, reply).reask


@pytest.mark.parametrize(
    ("question", "reply", "expected"),
    [
        (TIME, "2:30 p.m.", "14:30"),
        (TIME, "at 9:30 please", "09:30"),
        (TIME, "half past three in the afternoon", "15:30"),
        (TIME, "12am", "00:00"),
        (TIME, "3pm CET", "15:00?"),
        (TIME, "at 3", None),
        (TIME, "in 20 minutes", None),
        (TIME, "before 3pm", None),
        (TIME, "25:00", None),
        (MOMENT, "2027-03-31 14:30:00-05:00", "2027-03-31T14:30:00-05:00"),
        (MOMENT, "31 January 2027 at 3pm CET", "2027-01-31T15:00:00+01:00"),
        (MOMENT, "tomorrow 9am New York time", "2027-01-05T09:00:00-05:00"),
        (MOMENT, "3pm UTC+5:30 on 5 March", "2027-03-05T15:00:00+05:30"),
        (MOMENT, "1 July 2027 3pm EST", "2027-07-01T15:00:00-04:00?"),
        (MOMENT, "2027-03-31T14:30", None),
        (MOMENT, "03/04/2027 10:00 UTC", None),
        (MOMENT, "2027-03-28 02:30 Europe/Berlin", None),
        (MOMENT, "2027-10-31 02:30 Europe/Berlin", None),
        (DAYS, "2 weeks", "14"),
        (DAYS, "36 hours", "1.5"),
        (DAYS, "a month", "30?"),
        (DAYS, "5 kg", None),
        (DAYS | {"unit": "m"}, "500 cm", "5"),
        (DAYS | {"unit": "km/h"}, "20 km/h", "20"),
        (DAYS | {"unit": "km/h"}, "20 miles", None),
        (DAYS | {"initial": 7}, "yes", None),
        (DAYS | {"initial": 7}, " ", None),
    ],
)
def test_values_are_read_and_never_guessed(question, reply, expected):
    assert outcome(question, reply) == expected


@pytest.mark.parametrize(
    ("question", "reply", "bound"),
    [
        (DAYS, "6 weeks", "from 1 to 30 days"),
        (text("due", "When?", format="date", maximum="2027-02-01"), "5 March 2027", "no later than 2027-02-01"),
        (TIME | {"minimum": "09:00"}, "8am", "no earlier than 09:00"),
    ],
)
def test_the_reask_names_the_bound(question, reply, bound):
    talk = conversation([question], reply)
    assert (talk.values, bound in talk.turn.reply) == ({}, True)


def test_a_moment_can_be_given_bit_by_bit():
    talk = conversation([MOMENT, text("due", "Due date?", format="date")], "tomorrow", "3pm")
    assert (talk.values, talk.proposed, "time zone" in talk.turn.reply) == ({}, {}, True)
    talk.say("CET")
    assert talk.values == {"when": "2027-01-05T15:00:00+01:00"}


def test_an_amount_for_a_later_question_is_converted():
    assert conversation([DATABASE, DAYS], "Postgres, 2 weeks").values == {"db": "postgres", "days": "14"}
