import pytest

from askback import codex
from tests.support.questions import picked, typed

OPTIONS = [{"label": "Other teams", "description": "A label like any other"}, {"label": "Both", "description": ""}]


def test_answers_come_back_under_codexs_own_ids(client):
    asked = [{"id": name, "header": "Scope", "question": "Which?", "options": OPTIONS} for name in ("first", "second")]
    questions = codex.to_questions({"questions": [*asked, {"id": "name", "question": "Name?", "options": None}]})
    answers = [picked("first", "c1"), picked("second", "other", "Only the API"), typed("name", "Shop")]

    assert codex.to_response(client.submit(client.create("Rename", questions).id, answers)) == {
        "answers": {
            "first": {"answers": ["Other teams"]},
            "second": {"answers": ["Only the API"]},
            "name": {"answers": ["Shop"]},
        }
    }


def test_a_secret_is_not_asked_for():
    with pytest.raises(ValueError, match="secrets"):
        codex.to_questions({"questions": [{"id": "token", "question": "Token?", "isSecret": True}]})
