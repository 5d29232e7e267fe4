import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clarifications.core.faults import Invalid
from clarifications.core.json_values import ABSENT, as_text, differences, is_hidden, visible
from clarifications.core.questions import Question
from clarifications.core.validation import validate_submission
from tests.support.kinds import EXAMPLES

APPROVAL, OBJECT, RANKING, FILE = (EXAMPLES[name].question for name in ("approval", "object", "ranking", "file"))
TEXT = {"id": "q", "question": "What?", "question_type": "text"}
DAYS = TEXT | {"format": "number", "minimum": 0.1, "maximum": 10, "unit": "days"}
EDITED = {"order": "A-1042", "amount": 60}


def faults_of(question, **answer):
    try:
        validate_submission([Question.parse(question)], {"answers": [{"question_id": question["id"], **answer}]})
    except Invalid as invalid:
        return [(fault.code, fault.pointer.removeprefix("/answers/0")) for fault in invalid.faults]
    return []


def picks(*ids):
    return {"selections": [{"id": each} for each in ids]}


@pytest.mark.parametrize(
    ("question", "answer", "faults"),
    [
        (APPROVAL, {"selection": {"id": "edit"}, "arguments": EDITED}, []),
        (APPROVAL, {"selection": {"id": "edit"}}, [("missing_field", "/arguments")]),
        (APPROVAL, {"selection": {"id": "approve"}, "arguments": EDITED}, [("invalid_value", "/arguments")]),
        (APPROVAL, {"arguments": EDITED}, [("missing_field", "/selection")]),
        (
            APPROVAL,
            {"selection": {"id": "edit"}, "arguments": {"amount": 501}},
            [("missing_field", "/arguments/order"), ("invalid_value", "/arguments/amount")],
        ),
        (
            APPROVAL | {"action": {"name": "restart"}},
            {"selection": {"id": "edit"}, "arguments": {}},
            [("unknown_choice", "/selection/id")],
        ),
        (OBJECT, {"data": {"name": "Web", "ports": [80, "x"]}}, [("wrong_type", "/data/ports/1")]),
        (OBJECT, {"text": "Web"}, [("wrong_answer_type", "/text")]),
        (OBJECT | {"schema": {"type": "boolean"}}, {"data": False}, []),
        (RANKING, picks("speed", "cost"), [("too_few_selections", "/selections")]),
        (RANKING | {"max_selections": 2}, picks("speed", "cost"), []),
        (RANKING | {"max_selections": 2}, picks("speed", "cost", "safety"), [("too_many_selections", "/selections")]),
        (FILE, {"files": [{"id": "a"}, {"id": "b"}]}, [("too_many_files", "/files")]),
        (FILE, {"files": [{"id": "a", "name": "run.exe"}]}, [("wrong_file_type", "/files/0/id")]),
        (FILE, {"files": [{"id": "a", "name": "NOTES.TXT"}]}, []),
        (DAYS, {"text": "0.1"}, []),
        (DAYS, {"text": "10.01"}, [("out_of_range", "/text")]),
        (TEXT | {"format": "date", "minimum": "2027-01-01"}, {"text": "2026-12-31"}, [("out_of_range", "/text")]),
        (TEXT | {"format": "datetime"}, {"text": "2027-03-31T14:30:00+01:00"}, []),
        (TEXT | {"format": "datetime"}, {"text": "2027-03-31T14:30"}, [("invalid_format", "/text")]),
        (TEXT | {"format": "time"}, {"text": "24:30"}, [("invalid_format", "/text")]),
        (TEXT | {"initial": "Prefilled"}, {}, [("answer_required", "")]),
    ],
)
def test_answers_are_judged_by_their_kind(question, answer, faults):
    assert faults_of(question, **answer) == faults


@pytest.mark.parametrize(
    ("question", "pointer"),
    [
        (APPROVAL | {"action": None}, "/action"),
        (
            APPROVAL | {"choices": [{"id": "approve", "label": "Reject"}, {"id": "reject", "label": "Approve"}]},
            "/choices",
        ),
        (
            APPROVAL | {"action": APPROVAL["action"] | {"arguments": EDITED | {"amount": 900}}},
            "/action/arguments/amount",
        ),
        (OBJECT | {"schema": None}, "/schema"),
        (OBJECT | {"schema": {"items": {"$ref": "other.json"}}}, "/schema/items/$ref"),
        (FILE | {"accept": ["pdf files"]}, "/accept"),
        (TEXT | {"schema": {}}, "/schema"),
        (TEXT | {"minimum": 1}, "/minimum"),
        (TEXT | {"format": "secret", "initial": "hunter2"}, "/initial"),
        (DAYS | {"minimum": 11}, "/minimum"),
        (DAYS | {"maximum": "2027-01-01"}, "/maximum"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused_at_its_field(question, pointer):
    with pytest.raises(Invalid) as refused:
        Question.parse(question)
    assert [fault.pointer for fault in refused.value.faults] == [pointer]


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_a_question_can_be_sent_again_as_it_came_back(example):
    question = Question.parse(example.question)
    assert Question.parse(question.model_dump()) == question.changed() == question


def test_hidden_characters_are_written_out():
    assert visible("pay\u202egpj.exe\u200b é 日本\n") == "pay⟨U+202E⟩gpj.exe⟨U+200B⟩ é 日本\n"


@given(st.text())
def test_json_for_people_hides_nothing_and_loses_nothing(text):
    shown = as_text({"value": text})
    assert json.loads(shown) == {"value": text}
    assert not any(map(is_hidden, shown + visible(text)))


def test_differences_name_what_was_changed_added_and_removed():
    found = differences(
        {"to": ["a", "b"], "force": 1, "same": 2}, {"to": ["a"], "force": True, "same": 2.0, "cc": None}
    )
    assert [(each.path, each.before, each.after) for each in found] == [
        (("to", 1), "b", ABSENT),
        (("force",), 1, True),
        (("cc",), ABSENT, None),
    ]
