"""The examples in the integration pages run against a real server, where a person picks every first choice."""

import asyncio
import json
import os
import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from tests.client.support import ASKBACK, filled_in, settings
from tests.client.test_approvals import ASKED, Agent, scripted_models
from tests.support.manual import examples
from tests.support.questions import choice
from tests.support.server import clean_environment

PATH = f"{Path(ASKBACK).parent}{os.pathsep}{os.environ['PATH']}"


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(examples("python.md", "python"), id="python"),
        pytest.param(examples("claude-code.md", "python"), id="claude-code"),
        pytest.param(examples("codex.md", "python"), id="codex"),
        pytest.param(examples("langgraph.md", "python"), id="langgraph"),
        pytest.param(examples("client/README.md", "python"), id="readme"),
    ],
)
def test_python_examples_print_what_their_comments_say(page, server, person, monkeypatch, capsys):
    for name, value in settings(server).items():
        monkeypatch.setenv(name, value)
    namespace = {"__name__": __name__}
    for example in page:
        exec(compile(example, "example", "exec", dont_inherit=True), namespace)
        printed = capsys.readouterr().out.splitlines()
        assert printed not in ([], ["None"])
        assert set(re.findall(r"print\(.*\)  # (.*)", example)) <= set(printed)


def test_the_approval_examples_run_the_tool(server, person, monkeypatch, capsys):
    for name, value in settings(server).items():
        monkeypatch.setenv(name, value)
    agent = Agent()
    namespace = {"__name__": __name__, "refund": agent.tool}
    for example, model in zip(examples("approvals.md", "python"), [None, None, *scripted_models()], strict=True):
        namespace["model"] = model
        exec(compile(example, "approvals.md", "exec", dont_inherit=True), namespace)
        assert capsys.readouterr().out.splitlines() == (re.findall(r"print\(.*\)  # (.*)", example) or ["Done"])
    assert agent.ran == [ASKED] * 3


def test_the_claude_code_permission_settings(server, person):
    config = json.loads(filled_in(*examples("approvals.md", "json"), server))
    [(event, [entry])] = config["hooks"].items()
    call = json.dumps({"hook_event_name": event, "tool_name": "Bash", "tool_input": {"command": "ls"}})
    environment = clean_environment(**config["env"], PATH=PATH)
    printed = subprocess.check_output(["sh", "-c", entry["hooks"][0]["command"]], input=call.encode(), env=environment)
    assert json.loads(printed)["hookSpecificOutput"]["decision"]["behavior"] == "allow"


def test_the_shell_example(server, person, tmp_path):
    (tmp_path / "questions.json").write_text(*examples("terminal.md", "json"))
    environment = clean_environment(**settings(server), PATH=PATH)
    printed = subprocess.check_output(["sh", "-ec", *examples("terminal.md", "sh")], env=environment, cwd=tmp_path)
    assert json.loads((tmp_path / "session.json").read_text())["values"] == {"channel": "beta"}
    assert json.loads(printed)["result"]["text"]


def test_the_claude_code_settings(server, person):
    config = json.loads(filled_in(*examples("claude-code.md", "json"), server))
    [entry] = config["hooks"]["PreToolUse"]
    tool_input = {"questions": [{"question": "Retry?", "options": [{"label": "Yes"}, {"label": "No"}]}]}
    call = json.dumps({"tool_name": entry["matcher"], "tool_use_id": "toolu_docs", "tool_input": tool_input})
    environment = clean_environment(**config["env"], PATH=PATH)
    printed = subprocess.check_output(["sh", "-c", entry["hooks"][0]["command"]], input=call.encode(), env=environment)
    assert json.loads(printed)["hookSpecificOutput"]["updatedInput"]["answers"] == {"Retry?": "Yes"}


def test_the_mcp_entry_which_is_the_same_for_codex(server, person):
    entry = json.loads(filled_in(*examples("mcp.md#local"), server))["mcpServers"]["askback"]
    remote, codex = (
        tomllib.loads(filled_in(each, server))["mcp_servers"]["askback"] for each in examples("codex.md", "toml")
    )
    assert (remote["url"], settings(server)[remote["bearer_token_env_var"]]) == (f"{server.url}/mcp", server.key)
    assert codex == entry | {"required": True, "startup_timeout_sec": 30}

    async def ask_and_wait():
        async with Client(StdioServerParameters(**entry | {"env": entry["env"] | {"PATH": PATH}})) as client:
            asked = await client.call_tool("ask", {"request": "Set up", "questions": [choice()]})
            return await client.call_tool("wait", {"session_id": asked.structured_content["session_id"]})

    assert asyncio.run(ask_and_wait()).structured_content["answers"][0]["said"] == "Postgres"
