import json
import re
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from clarifications import llm
from clarifications.core.prompts.analysis_prompt import ProposedAnalysis
from tests.support.manual import examples
from tests.support.model import Http, asking, understanding
from tests.support.server import MANAGE, clean_environment


@pytest.mark.parametrize(
    ("setting", "name"),
    [("openai:scripted", "scripted"), ("ollama:qwen3:8b", "qwen3:8b"), ("qwen3:8b", "qwen3:8b")],
)
def test_openai_compatible_providers_are_chosen_by_settings(model, settings, setting, name):
    settings.MODEL, settings.MODEL_API_KEY = setting, "made-up"
    model.says(asking())
    assert llm.ask("Plan a trip", ProposedAnalysis).output.confidence == 0.3
    [sent] = model.requests
    assert (sent["model"], sent["headers"]["Authorization"]) == (name, "Bearer made-up")
    assert sent["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/"])
def test_anthropic_is_chosen_by_settings(model, settings, ending):
    settings.MODEL, settings.MODEL_API_KEY = "anthropic:scripted", "made-up"
    settings.MODEL_BASE_URL = model.address + ending
    model.says(asking())
    call = llm.ask("Plan a trip", ProposedAnalysis)
    assert (call.failure, call.output.confidence, call.output_tokens) == (None, 0.3, 20)
    assert "made-up" in str(model.requests[0]["headers"])
    assert model.requests[0]["path"].startswith("/v1/messages")


def objects_in(schema):
    if isinstance(schema, dict) and schema.get("type") == "object":
        yield schema
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else []:
        yield from objects_in(part)


def test_openai_gets_a_schema_that_it_will_enforce(model, settings):
    settings.MODEL = "openai:scripted"
    model.says(asking())
    assert llm.ask("Plan a trip", ProposedAnalysis).output
    sent = model.requests[0]["response_format"]["json_schema"]
    assert sent["strict"] is True
    objects = list(objects_in(sent["schema"]))
    assert {(each["additionalProperties"], each["required"] == list(each["properties"])) for each in objects} == {
        (False, True)
    }


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
@pytest.mark.parametrize(
    ("step", "failure"),
    [(Http(429, retry_after="30"), "rate_limited"), (Http(400), "misconfigured"), (Http(422), "misconfigured")],
)
def test_a_refusal_is_named_for_what_it_is(model, settings, provider, step, failure):
    settings.MODEL, settings.MODEL_API_KEY = f"{provider}:scripted", "made-up"
    model.says(step)
    assert llm.ask("Plan a trip", ProposedAnalysis, timeout=3).failure == failure


@pytest.mark.parametrize(("context", "failure"), [(None, "misconfigured"), (4096, "misconfigured"), (32768, None)])
def test_an_answer_to_a_prompt_that_ollama_has_cut_is_not_used(model, settings, context, failure):
    settings.MODEL, settings.MODEL_BASE_URL = "ollama:small", model.address
    model.loaded = [{"name": "small:latest", "context_length": context}] if context else []
    model.says(asking())
    call = llm.ask("Plan a trip. " * 1500, ProposedAnalysis)
    assert (call.failure, "OLLAMA_CONTEXT_LENGTH" in call.detail) == (failure, bool(failure))
    assert model.requests[0]["path"] == "/v1/chat/completions"


@pytest.mark.parametrize("mode", ["tool", "prompted"])
def test_a_server_without_schema_output_can_use_another_mode(model, settings, mode):
    settings.MODEL_OUTPUT = mode
    model.says(asking())
    assert llm.ask("Plan a trip", ProposedAnalysis).output
    assert ("tools" in model.requests[0]) == (mode == "tool")


def test_an_openai_key_is_not_sent_to_another_server(model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    model.says(asking())
    llm.ask("Plan a trip", ProposedAnalysis)
    assert "made-up" not in str(model.requests[0]["headers"])


def test_a_providers_error_is_logged_without_its_words(model, caplog):
    model.says(Http(400, '{"error": {"message": "Cannot read: Plan a trip"}}'))
    assert llm.ask("Plan a trip", ProposedAnalysis).detail.startswith("The provider answered 400.")
    assert "400" in caplog.text
    assert "trip" not in caplog.text


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        ({"MODEL_BASE_URL": ""}, "must be openai:NAME"),
        ({"MODEL_BASE_URL": "127.0.0.1/v1"}, "must look like"),
        ({"MODEL_OUTPUT": "json"}, "must be one of"),
    ],
)
def test_wrong_settings_are_named(model, settings, wrong, advice):
    for name, value in wrong.items():
        setattr(settings, name, value)
    with pytest.raises(CommandError, match=advice):
        call_command("check", tags=["askback"])


def test_a_missing_extra_is_named(model, monkeypatch):
    monkeypatch.setitem(sys.modules, "pydantic_ai", None)
    call = llm.ask("Plan a trip", ProposedAnalysis)
    assert call.failure == "misconfigured"
    assert 'pip install "askback-server[model]"' in call.detail


def test_starting_does_not_import_the_model_library(tmp_path):
    code = "import sys, config.urls; print('clarifications.llm' in sys.modules, 'pydantic_ai' in sys.modules)"
    environment = clean_environment(ASKBACK_DATA_DIR=str(tmp_path))
    printed = subprocess.check_output([*MANAGE, "shell", "--no-imports", "-c", code], env=environment, text=True)
    assert printed.split() == ["True", "False"]


def labelled(folder, *lines):
    file = folder / "requests.jsonl"
    file.write_text("\r\n".join(lines) + "\r\n", encoding="utf-8-sig")
    return file


def test_scoring_counts_decisions_beside_always_asking(db, model, tmp_path, capsys):
    labels = [True, True, True, False]
    file = labelled(tmp_path, *(json.dumps({"query": "Plan", "needs_clarification": label}) for label in labels))
    model.says(asking(), understanding(), Http(500), Http(500), Http(500), understanding())
    call_command("score_model", file)
    printed = capsys.readouterr()
    rows = [line.split()[-4:] for line in printed.out.splitlines() if line.startswith(("The model", "Always"))]
    assert rows == [["1/3", "1/1", "50%", "67%"], ["3/3", "0/1", "75%", "50%"]]
    assert "counted as wrong: 1 unavailable" in printed.out
    assert "4/4" in printed.err


def test_the_manuals_scoring_command_takes_a_sample(db, model, tmp_path, capsys):
    file = labelled(tmp_path, *(json.dumps({"query": f"Plan {n}", "needs_clarification": True}) for n in range(9)))
    model.says(*[asking()] * 8)
    [command] = examples("models.md#score-a-model")
    call_command(*(file if word == "in3.jsonl" else word for word in command.split()[1:]))
    assert re.search(r"The model +8/8", capsys.readouterr().out)


def test_scoring_names_a_faulty_line(model, tmp_path):
    file = labelled(tmp_path, '{"query": "Plan", "needs_clarification": true}', '{"query": "Plan"}')
    with pytest.raises(CommandError, match="Line 2: needs_clarification"):
        call_command("score_model", file)
