import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clarifications.models.model_calls import ModelCall
from tests.analysis.support import settled
from tests.support.model import Http

ENGINE = {
    "id": "engine",
    "question": "Which engine?",
    "question_type": "choice",
    "choices": [
        {"id": "pg", "label": "PostgreSQL", "value": {"dsn": "private"}},
        {"id": "my", "label": "MySQL"},
        {"id": "hosted", "label": "A hosted service", "requires_details": True},
    ],
}
RIDDLE = "the elephant from Neon"


def resolved(api, reply=RIDDLE, **question):
    response = api.post("/resolve", {"question": ENGINE | question, "reply": reply, "strategy": "model"})
    assert response.status_code == 200, response.content
    return response.json()


def picking(choice_id, details=None):
    return {"meaning": "answer", "picks": [{"id": choice_id, "details": details}]}


@pytest.mark.parametrize(("reply", "reason"), [("MySQL", None), ("I don't know", "dont_know")])
def test_what_the_rules_settle_never_reaches_the_model(api, model, reply, reason):
    assert (resolved(api, reply)["reason"], model.requests) == (reason, [])


def test_the_model_reads_what_the_rules_cannot_and_nothing_is_stored(api, model):
    model.says(picking("pg"))
    with CaptureQueriesContext(connection) as queries:
        resolution = resolved(api)
    assert (resolution["method"], resolution["answer"]["selection"]["id"]) == ("model", "pg")
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert "private" not in model.prompts[0]


def test_without_a_model_the_strategy_says_so(api):
    resolution = resolved(api)
    assert (resolution["reason"], resolution["answer"]) == ("model_unavailable", None)
    assert "PostgreSQL" in resolution["reask"]


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        (Http(500), "model_unavailable"),
        ({"picks": ["pg"]}, "model_unavailable"),
        (picking("oracle"), "no_match"),
        ({"meaning": "negated", "picks": [{"id": "pg"}]}, "negated"),
        (picking("hosted", "Amazon RDS"), "details_required"),
    ],
)
def test_a_model_that_fails_or_invents_gives_no_answer(api, model, output, reason):
    model.says(output)
    resolution = resolved(api)
    assert (resolution["reason"], resolution["answer"]) == (reason, None)


def test_details_in_the_respondents_own_words_are_kept(api, model):
    model.says(picking("hosted", "Neon"))
    assert resolved(api)["answer"]["selection"] == {"id": "hosted", "details": "Neon"}


@pytest.mark.parametrize(("reply", "question"), [(RIDDLE, {"high_stakes": True}), ("PostgreSQL or MySQL", {})])
def test_a_pick_that_matters_or_is_a_guess_needs_confirming(api, model, reply, question):
    model.says(picking("pg"))
    resolution = resolved(api, reply, **question)
    assert (resolution["reason"], resolution["pending"]["selection"]["id"]) == ("needs_confirmation", "pg")


def asked_back(api):
    session = api.create(ENGINE, metadata={"ticket": "private"})
    api.post(f"/sessions/{session['id']}/messages", {"text": "What does sharding mean?"})
    [counter_question] = settled(api, session)["counter_questions"]
    return counter_question


def test_a_models_explanation_is_marked_as_one(api, model):
    model.says({"explanation": "Splitting data between machines."})
    explained = asked_back(api)
    assert (explained["explanation"], explained["source"]) == ("Splitting data between machines.", "model")
    assert "sharding" in model.prompts[0]
    assert "private" not in model.prompts[0]
    assert ModelCall.objects.get().purpose == "explain"


@pytest.mark.parametrize("output", [{"explanation": None}, Http(500)])
def test_a_model_that_fails_or_does_not_know_is_credited_with_nothing(api, model, output):
    model.says(output)
    assert asked_back(api)["source"] != "model"
    assert model.requests


def test_a_model_may_settle_a_proposal_only_if_the_rules_saw_no_warning(api, model):
    model.says(picking("my"))
    assert resolved(api, "prenons MySQL")["answer"]["selection"]["id"] == "my"
    model.says(picking("my"))
    held = resolved(api, "maybe MySQL")
    assert (held["method"], held["answer"], held["proposal"]["selection"]["id"]) == ("model", None, "my")


def test_the_rules_proposal_stands_when_the_model_fails(api, model):
    model.says(Http(500))
    assert resolved(api, "prenons MySQL")["proposal"]["selection"]["id"] == "my"


@pytest.mark.parametrize(
    ("reply", "value", "expected"),
    [("quatorze", "14", ("14", None)), ("quatorze", "many", (None, None)), ("2 Dutzend", "24", (None, "24"))],
)
def test_a_models_value_passes_the_validator_and_its_arithmetic_is_only_proposed(api, model, reply, value, expected):
    model.says({"meaning": "answer", "picks": [], "value": value})
    found = resolved(api, reply, question="How many?", question_type="text", format="integer", choices=[])
    assert tuple(found[name] and found[name]["text"] for name in ("answer", "proposal")) == expected
