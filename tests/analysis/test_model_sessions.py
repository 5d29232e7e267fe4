import json
from datetime import timedelta

import pytest

from clarifications.models import Agent, Prompt, Session
from clarifications.models.model_calls import ModelCall
from clarifications.services.api_keys import issue_key
from clarifications.services.versions import publish, save_version, split_traffic
from tests.analysis.support import ambiguity, ids, reply, run_jobs, settled, start, unanswered
from tests.support.api import Api
from tests.support.model import HANG, Http, asking, understanding


def new_prompt(text="Second wording. {{ request }} {{ answers }}"):
    return save_version(Prompt.objects.get(slug="analyse"), content=text, author="admin")


def test_the_model_asks_in_the_background_and_then_concludes(api, model):
    model.says(asking(), understanding())
    session = start(api)
    assert (session["status"], session["questions"], model.requests) == ("analysing", [], [])

    session = settled(api, session)
    assert (session["analysis"]["source"], session["analysis"]["prompt_version"]) == ("model", 1)
    [question] = session["questions"]
    assert (question["id"], ids(question["choices"])) == ("q1", ["c1", "c2", "other"])
    assert question["choices"][-1]["is_other"]

    assert reply(api, session, q1=("other", "Ten days"))["status"] == "analysing"
    assert reply(api, session, q1=("other", "Ten days"))["status"] == "analysing"  # A retry is no conflict.
    session = settled(api, session)
    assert "Something else: Ten days" in model.prompts[1]
    assert (session["status"], session["result"]["text"]) == ("completed", "Three days by the sea")
    assert "Ten days" in session["enhanced_request"]


def test_a_call_is_recorded_with_its_cost(api, model):
    model.says(asking())
    settled(api, start(api))
    call = ModelCall.objects.get()
    assert (call.prompt_version.number, call.input_tokens, call.output_tokens) == (1, 100, 20)
    assert (call.retries, call.repairs, call.failure, call.cached) == (0, 0, "", False)
    assert call.latency_ms > 0


def test_a_request_that_a_playbook_covers_never_reaches_the_model(api, model):
    assert settled(api, start(api, "Draft an NDA"))["analysis"]["source"] == "playbook"
    assert not model.requests


@pytest.mark.parametrize(("confidence", "status"), [(0.7, "completed"), (0.69, "open")])
def test_the_threshold_decides_whether_to_ask(api, model, confidence, status):
    model.says(understanding(confidence=confidence))
    session = settled(api, start(api))
    assert (session["status"], bool(session["result"])) == (status, status == "completed")


def test_two_rounds_without_understanding_end_unresolved(api, model):
    model.says(asking())
    session = settled(api, start(api))
    for _ in range(2):
        [question] = unanswered(session)
        session = settled(api, reply(api, session, **{question["id"]: "c1"}))
    assert (session["status"], len(session["answers"])) == ("unresolved", 2)
    assert "How long it is" in session["reason"]


def test_string_choices_are_refused_and_retried(api, model):
    model.says(asking("A weekend", "A week"), asking())
    session = settled(api, start(api))
    assert session["analysis"]["source"] == "model"
    assert "choices" in json.dumps(model.requests[1]["messages"][-1])
    call = ModelCall.objects.get()
    assert (call.retries, call.input_tokens) == (1, 200)


def test_an_unflagged_other_is_repaired_and_counted(api, model):
    model.says(asking({"label": "Other cities"}, {"label": "Other (please specify)"}))
    [question] = settled(api, start(api))["questions"]
    assert [choice["is_other"] for choice in question["choices"]] == [False, True]
    assert ModelCall.objects.get().repairs == 1


@pytest.mark.parametrize(
    ("step", "failure", "requests"),
    [
        (asking("A weekend", "A week"), "malformed", 3),
        ("Sure! Here is some JSON: {", "malformed", 3),
        (asking({"label": "A\0"}, {"label": "B"}), "malformed", 3),
        (Http(429), "rate_limited", 3),
        (Http(503), "unavailable", 3),
        (Http(401), "misconfigured", 1),
        (Http(200, "<html>"), "unavailable", 1),
    ],
)
def test_a_failing_model_gives_the_fallback_and_says_so(api, model, step, failure, requests):
    model.says(step)
    session = settled(api, start(api))
    assert (session["status"], session["analysis"]["source"]) == ("open", "fallback")
    assert "worked out without it" in session["analysis"]["reasoning"]["knowledge_gap"]
    assert (ModelCall.objects.get().failure, len(model.requests)) == (failure, requests)
    assert [event["data"]["model_failure"] for event in api.events(session) if event["kind"] == "analysed"] == [failure]


def test_a_passing_rate_limit_is_waited_out(api, model):
    model.says(Http(429), asking())
    assert settled(api, start(api))["analysis"]["source"] == "model"


def test_a_hanging_model_times_out(api, model, settings):
    settings.MODEL_TIMEOUT_SECONDS = 0.3
    model.says(HANG)
    assert settled(api, start(api))["analysis"]["source"] == "fallback"
    assert ModelCall.objects.get().failure == "timeout"


def test_a_session_whose_job_never_runs_is_not_stuck(api, model):
    session = start(api)
    run_jobs("default", after=timedelta(seconds=60))
    assert api.read(session)["status"] == "analysing"
    run_jobs("default", after=timedelta(minutes=3))
    session = settled(api, session)
    assert (session["status"], session["analysis"]["source"], model.requests) == ("open", "fallback", [])


def test_a_job_that_runs_twice_has_its_effect_once(api, model):
    model.says(asking())
    session = settled(api, start(api))
    run_jobs("default", after=timedelta(days=1))
    assert settled(api, session) == session


def test_a_cancelled_or_erased_session_is_not_sent_to_the_model(api, model):
    cancelled, erased = start(api), start(api)
    api.post(f"/sessions/{cancelled['id']}/cancel")
    Session.objects.filter(pk=erased["id"]).delete()
    assert (settled(api, cancelled)["status"], model.requests) == ("cancelled", [])


def test_a_repeated_request_is_answered_at_once_from_the_cache(api, model):
    model.says(asking())
    first = settled(api, start(api))
    assert start(api)["questions"] == first["questions"]
    assert (len(model.requests), [call.cached for call in ModelCall.objects.all()]) == (1, [False, True])


def test_the_cache_is_kept_apart_by_agent_context_and_prompt_version(api, model):
    model.says(asking())
    settled(api, start(api))
    assert start(Api(issue_key(Agent.objects.create(name="Another"))))["status"] == "analysing"
    assert start(api, context="For two")["status"] == "analysing"
    publish(new_prompt(Prompt.objects.get(slug="analyse").published.content))
    assert start(api)["status"] == "analysing"


def test_a_failure_is_not_cached(api, model):
    model.says(Http(401), asking())
    settled(api, start(api))
    assert settled(api, start(api))["analysis"]["source"] == "model"


def test_a_session_keeps_its_prompt_version(api, model):
    model.says(asking(), understanding())
    session = settled(api, start(api))
    publish(new_prompt())
    assert settled(api, reply(api, session, q1="c1"))["analysis"]["prompt_version"] == 1
    assert settled(api, start(api))["analysis"]["prompt_version"] == 2
    assert [prompt.startswith("Second wording") for prompt in model.prompts] == [False, False, True]


def test_a_prompt_split_is_honoured(api, model):
    model.says(asking())
    split_traffic(new_prompt(), share=100)
    assert settled(api, start(api))["analysis"]["prompt_version"] == 2


def test_a_destructive_result_waits_for_a_yes_and_is_then_the_same(api, model):
    model.says(understanding("rm -rf ~/holidays"), understanding("rm -rf ~"))
    session = settled(api, start(api))
    assert (session["result"], ambiguity(session)) == (None, "safety_concern")
    assert [question["high_stakes"] for question in session["questions"]] == [True]
    assert reply(api, session, confirm="yes")["result"]["text"] == "rm -rf ~/holidays"


def test_a_confident_model_cannot_wave_a_destructive_request_through(api, model):
    model.says(understanding())
    session = settled(api, start(api, "Permanently erase every customer record in our CRM tenant"))
    assert (session["status"], ambiguity(session)) == ("open", "safety_concern")
    session = reply(api, session, confirm="no")
    assert (session["status"], session["result"]) == ("declined", None)
