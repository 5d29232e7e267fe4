"""The examples in the manual's tables are read as their rows say."""

from datetime import date

import pytest

from clarifications.core.questions import Question
from clarifications.core.resolution import resolve
from clarifications.core.shell import effect_of
from tests.core.dialogue.support import NDA, Conversation
from tests.support.manual import spans, table
from tests.support.questions import choice, text

TODAY = date(2027, 1, 4)


def handling(question, reply):
    resolution = resolve(Question.parse(question), reply, today=TODAY)
    return "commits" if resolution.answer else "proposes" if resolution.proposal else "asks"


def assert_handled_by_column(question, cells):
    shown = {
        reply: way for way, cell in zip(["commits", "proposes", "asks"], cells, strict=True) for reply in spans(cell)
    }
    assert {reply: handling(question, reply) for reply in shown} == shown


@pytest.mark.parametrize("row", table("resolver.md#formats"), ids=lambda row: row[0])
def test_formats(row):
    assert_handled_by_column(text(question="Which one?", format=spans(row[0])[0]), row[1:])


def test_approvals_and_rankings():
    approval, ranking, *_ = table("resolver.md#other-kinds-of-question")
    action = {"name": "refund", "arguments": {"amount": 120}}
    assert_handled_by_column(
        {"id": "q", "question": "Refund?", "question_type": "approval", "action": action}, approval[2:]
    )
    goals = [{"id": label.lower(), "label": label} for label in ("Cost", "Speed", "Safety")]
    assert_handled_by_column(choice("q", *goals, question_type="ranking"), ranking[2:])


@pytest.mark.parametrize("row", table("languages.md#dates-and-numbers"), ids=lambda row: row[0])
def test_values_in_other_languages(row, api):
    [locale], typed, answers = map(spans, row)
    for reply, answer in zip(typed, answers, strict=True):
        format = "date" if "-" in answer else "time" if ":" in answer else "number"
        session = api.create(text(format=format), locale=locale)
        assert (
            api.post(f"/sessions/{session['id']}/messages", {"text": reply}).json()["understood"][0]["text"] == answer
        )


@pytest.mark.parametrize("row", table("commands.md#what-counts-as-read-only"))
def test_which_commands_are_read_only(row):
    for is_confirmed, cell in enumerate(row):
        assert [each for each in spans(cell) if bool(effect_of(each, "bash")) != is_confirmed] == []


def test_the_messages_to_the_nda_intake():
    earlier = ("Delaware law", "Acme and Globex")
    parties, texas, initech = (
        {"parties": "Acme and Globex"},
        {"governing_law": "other:Texas"},
        {"parties": "Acme and Initech"},
    )
    delaware = {"governing_law": "delaware"}
    turns = [
        ((), parties | {"kind": "mutual", "duration": "2_years"}, texas),
        ((), {}, {"duration": "other:4 years", "governing_law": "other:German"}),
        ((), parties, {}),
        (earlier, initech | delaware, {}),
        (earlier, parties | delaware, initech),
        (earlier, parties, texas),
    ]
    for [message, *_, unused], (said, values, proposed) in zip(
        table("dialogue.md#commit-propose-or-ask"), turns, strict=True
    ):
        talk = Conversation(NDA, *said, *spans(message))
        assert (talk.values, talk.proposed, bool(talk.turn.unused)) == (values, proposed, bool(unused)), message
