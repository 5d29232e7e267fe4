"""`askback mcp`, through the official SDK's client over stdio. A server takes a while to start, so tests share them."""

import os
import sys
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from uuid import uuid4

import anyio
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from tests.client.support import first_choices, in_background, run_askback, sessions_for, settings, unique
from tests.support.kinds import EXAMPLES, REFUND
from tests.support.programs import eventually
from tests.support.questions import OTHER, choice, multi, picked, skipped, text, ticked
from tests.support.server import ADMIN

# The real command, with 25 seconds shortened to 5.
HURRIED = """
import sys, askback.cli, askback.mcp.server as server
server.WAIT_SECONDS, server.CALL_SECONDS = 3, 5
sys.exit(askback.cli.main())
"""


class Host:
    """An MCP client whose user fills in each form with the next of `replies`."""

    def __init__(self):
        self.forms, self.replies = [], []

    async def show_form(self, context, form):
        self.forms.append(form)
        reply = self.replies.pop(0)
        return await reply() if callable(reply) else reply

    def call(self, tool, **arguments):
        return self.portal.call(partial(self.client.call_tool, tool, arguments))

    def report(self, tool, **arguments):
        result = self.call(tool, **arguments)
        assert not result.is_error, result.content
        return result.structured_content

    def ask(self, *questions, request="Set up"):
        return self.report("ask", request=request, questions=list(questions or [choice()]))


@contextmanager
def connected(server, *flags, forms=True, mode="auto"):
    host = Host()
    env = settings(server) | {"PYTHONPATH": os.environ.get("PYTHONPATH", "")}  # The SDK passes on few variables.
    program = StdioServerParameters(command=sys.executable, args=["-c", HURRIED, "mcp", *flags], env=env)
    client = Client(program, mode=mode, elicitation_callback=host.show_form if forms else None, read_timeout_seconds=60)
    with start_blocking_portal() as host.portal, host.portal.wrap_async_context_manager(client) as host.client:
        yield host


@pytest.fixture(scope="module", autouse=True)
def _first_analysis(server):
    """It loads the playbooks and the encoder, which on a busy machine outlasts a hurried call."""
    for named in ({"playbook": "nda"}, {"domain": "shell"}):
        server.api.post("/sessions", {"request": "Warm up", **named}).raise_for_status()


@pytest.fixture(scope="module")
def plain(server):
    with connected(server, forms=False) as host:
        yield host


@pytest.fixture(scope="module")
def hosts(server):
    with connected(server) as current, connected(server, mode="legacy") as older:
        yield {host.client.protocol_version: host for host in (current, older)}


@pytest.fixture(params=["2026-07-28", "2025-11-25"])
def host(hosts, request):
    hosts[request.param].forms.clear()
    return hosts[request.param]


def accept(**content):
    return ElicitResult(action="accept", content=content)


def test_there_are_seven_described_tools(plain):
    tools = plain.portal.call(plain.client.list_tools).tools
    assert [tool.name for tool in tools if tool.description] == [
        "ask",
        "wait",
        "explain",
        "clarify",
        "cancel",
        "assign",
        "sessions",
    ]
    assert "choices" in tools[0].input_schema["properties"]["questions"]["items"]["properties"]
    assert [tool.annotations.open_world_hint for tool in tools] == [False] * 7
    assert [tool.input_schema["additionalProperties"] for tool in tools] == [False] * 7


@pytest.mark.parametrize(("tool", "own"), [("ask", {"questions": [choice()]}), ("clarify", {"playbook": "nda"})])
def test_a_sessions_options_take_effect(plain, server, tool, own):
    echoed = {"follows": plain.ask()["session_id"], "metadata": {"run": 7}, "assignee": ADMIN}
    asked = plain.report(tool, request="Draft it", expires_in=600, glossary={"OLAP": "Analytics"}, **echoed, **own)
    session = server.api.read({"id": asked["session_id"]})
    assert {name: session[name] for name in echoed} == echoed
    assert session["glossary"]["OLAP"] == "Analytics"
    lifetime = datetime.fromisoformat(session["expires_at"]) - datetime.fromisoformat(session["created_at"])
    assert lifetime.total_seconds() == pytest.approx(600, abs=5)


def test_an_other_choice_asks_for_the_persons_words_unless_the_model_said_otherwise(plain, server):
    labels = [{"label": "Other (please specify)"}, {"label": "Other people's files"}]
    flagged = [{"label": "Other", "is_other": False}, {"label": "None of these", "exclusive": True}]
    [question] = server.api.read({"id": plain.ask(multi("tools", *labels, *flagged))["session_id"]})["questions"]
    assert [each["is_other"] for each in question["choices"]] == [True, False, False, False]


def test_an_approval_and_a_ranking_are_answered_in_the_form_and_a_secret_by_link(host):
    places = {f"ranking_place_{place}": pick for place, pick in enumerate(["safety", "cost", "speed"], 1)}
    host.replies = [accept(approval="approve", **places)]
    done = host.ask(EXAMPLES["approval"].question, EXAMPLES["ranking"].question)
    assert '"amount": 120' in host.forms[0].message
    assert (done["answers"][0]["arguments"], done["answers"][1]["said"]) == (REFUND["arguments"], "Safety; Cost; Speed")
    assert (host.ask(text(format="secret"))["status"], len(host.forms)) == ("pending", 1)


def test_an_unknown_argument_is_refused_by_name(plain, server):
    result = plain.call("ask", request=(request := unique()), questions=[choice()], asignee=ADMIN)
    assert result.is_error
    assert "ask does not take asignee. It takes request, questions, context, assignee" in result.content[0].text
    assert sessions_for(server, request) == []


def test_a_slow_person_gives_pending_and_later_the_answer(plain, server):
    asked = plain.ask()
    session = server.api.read({"id": asked["session_id"]})
    assert (asked["status"], asked["answer_url"]) == ("pending", session["answer_url"])
    waited = plain.report("wait", session_id=session["id"], seconds=600)
    assert (waited["status"], waited["answers"]) == ("pending", [])

    waiting = in_background(plain.report, "wait", session_id=session["id"])
    server.api.answer(session, picked("engine", "sqlite"))
    done = waiting.result(60)
    assert done["status"] == "completed"
    assert [(answer["selection"]["id"], answer["said"]) for answer in done["answers"]] == [("sqlite", "SQLite")]
    assert server.api.events(session)[0]["channel"] == "mcp"


def test_a_counter_question_ends_the_wait_and_is_explained(plain, client):
    session_id = plain.ask()["session_id"]
    client.message(session_id, "What is OLAP?")
    waited = plain.report("wait", session_id=session_id)
    [asked] = waited["counter_questions"]
    assert (waited["status"], asked["text"], asked["about"]) == ("needs_explanation", "What is OLAP?", "Which engine?")

    explained = plain.report("explain", session_id=session_id, counter_question_id=asked["id"], text="Analytics.")
    assert explained["status"] == "pending"
    assert client.get(session_id).counter_questions[0].explanation == "Analytics."


def test_clarify_ends_with_an_enhanced_request(plain, server):
    asked = plain.report("clarify", request="clean up", domain="shell")
    assert asked["status"] == "pending"
    while (session := server.api.read({"id": asked["session_id"]}))["status"] == "open":
        assert server.api.answer(session, *first_choices(session)).status_code == 200
    done = plain.report("wait", session_id=asked["session_id"])
    assert done["enhanced_request"] == session["enhanced_request"] != "clean up"


def test_cancel_withdraws_but_gives_an_answer_that_came_first(plain, client):
    cancelled = plain.report("cancel", session_id=plain.ask()["session_id"], reason="Found it")
    assert (cancelled["status"], cancelled["reason"]) == ("cancelled", "Found it")
    answered = client.submit(plain.ask()["session_id"], [picked("engine", "sqlite")])
    assert plain.report("cancel", session_id=answered.id)["status"] == "completed"


def test_a_models_mistake_gets_one_error_that_it_can_act_on(plain):
    result = plain.call("ask", request="Set up", questions=[choice() | {"choices": "Postgres, SQLite"}])
    [line] = result.content[0].text.splitlines()
    assert result.is_error
    assert '"choices" must be a JSON array of objects' in line


def test_the_form_shows_labels_and_gives_ids(host, server):
    version = text("version", depends_on={"question_id": "engine", "choice_ids": ["postgres"]})
    host.replies = [accept(engine="sqlite", tools=["redis", "other"], tools_other_details="Kafka")]
    done = host.ask(choice(), version, multi("tools", "Redis", OTHER))

    [form] = host.forms
    fields = form.requested_schema["properties"]
    assert fields["engine"]["oneOf"] == [
        {"const": "postgres", "title": "Postgres"},
        {"const": "sqlite", "title": "SQLite"},
    ]
    assert fields["tools"]["items"]["anyOf"][1] == {"const": "other", "title": "Something else"}
    assert form.requested_schema["required"] == ["engine", "tools"]
    assert not any("default" in field for field in fields.values())
    assert done["answer_url"].rsplit("/")[-1] not in form.model_dump_json()
    assert done["status"] == "completed"
    expected = [picked("engine", "sqlite"), skipped("version"), ticked("tools", "redis", "other", other="Kafka")]
    assert server.api.read({"id": done["session_id"]})["answers"] == expected


@pytest.mark.parametrize("content", [None, {}, {"engine": ""}])
def test_an_empty_form_is_asked_again_a_few_times_and_then_leaves_the_link(host, server, content):
    request, host.replies = unique(), [ElicitResult(action="accept", content=content)] * 9
    asked = host.ask(choice(required=False), request=request)

    [session] = sessions_for(server, request)
    assert (asked["status"], asked["answer_url"]) == ("pending", session["answer_url"])
    assert (session["status"], session["answers"]) == ("open", [])
    assert host.report("wait", session_id=session["id"], seconds=0)["status"] == "pending"
    assert ["came back empty" in form.message for form in host.forms] == [False, True, True]


def test_a_faulty_form_comes_back_with_the_reason_and_the_entries(host):
    host.replies = [
        accept(engine="other", name="Shop"),
        accept(engine="postgres", engine_other_details="Redis", name="Shop"),
        accept(engine="other", engine_other_details="Redis", name="Shop"),
    ]
    done = host.ask(choice("engine", "Postgres", OTHER), text())

    assert [answer["said"] for answer in done["answers"]] == ["Something else: Redis", "Shop"]
    assert "needs details" in host.forms[1].message
    assert "without picking it" in host.forms[2].message
    assert host.forms[1].requested_schema["properties"]["name"]["default"] == "Shop"


@pytest.mark.parametrize("action", ["decline", "cancel"])
def test_a_refused_form_leaves_the_session_open(host, action):
    host.replies = [ElicitResult(action=action)]
    assert (host.ask()["status"], len(host.forms)) == ("pending", 1)


def test_a_form_cannot_overwrite_an_answer_from_the_browser(host, server):
    request = unique()

    async def too_late():
        server.api.answer(sessions_for(server, request)[0], picked("engine", "sqlite"))
        return accept(engine="postgres")

    host.replies = [too_late]
    assert host.ask(request=request)["answers"][0]["said"] == "SQLite"


def test_each_round_of_a_clarification_gets_its_own_form(host, client):
    async def first_options():
        fields = host.forms[-1].requested_schema["properties"]
        wanted = {name: fields[name]["oneOf"] for name in host.forms[-1].requested_schema["required"]}
        clean_up = [option for option in wanted.get("task", []) if option["title"].startswith("Clean up")]
        return accept(**{name: (clean_up or options)[0]["const"] for name, options in wanted.items()})

    host.replies = [first_options] * 2
    done = host.report("clarify", request="bake a cake", domain="shell", known={"shell": "zsh"})
    assert (done["status"], len(host.forms)) == ("completed", 2)
    assert done["result"]["text"] == client.get(done["session_id"]).result.text


def test_under_older_revisions_an_open_form_does_not_hold_the_call(hosts, client):
    host, filled = hosts["2025-11-25"], []

    async def slowly():
        while not filled:
            await anyio.sleep(0.05)
        return accept(engine="sqlite")

    host.replies = [slowly]
    asked = host.ask()
    assert asked["status"] == "pending"
    filled.append(True)
    eventually(lambda: client.get(asked["session_id"]).is_final)
    assert host.report("wait", session_id=asked["session_id"])["answers"][0]["said"] == "SQLite"


def test_revision_2025_06_18_gets_only_the_fields_that_it_defines(server, monkeypatch):
    monkeypatch.setattr("mcp.client.session.LATEST_HANDSHAKE_VERSION", "2025-06-18")
    with connected(server, mode="legacy") as host:
        assert host.client.protocol_version == "2025-06-18"
        entries = {"engine": "sqlite", "tools_redis": False, "tools_other": True, "day": "2027-03-01"}
        host.replies = [accept(**entries), accept(**entries, tools_other_details="Kafka")]
        done = host.ask(choice(), multi("tools", "Redis", OTHER), text("day", format="date"))

    assert [answer["said"] for answer in done["answers"]] == ["SQLite", "Something else: Kafka", "2027-03-01"]
    first, second = (form.requested_schema["properties"] for form in host.forms)
    defined = {"string": {"format", "enum", "enumNames"}, "boolean": {"default"}}
    for field in (*first.values(), *second.values()):
        assert field.keys() <= {"type", "title", "description"} | defined[field["type"]]
    assert (first["engine"]["enum"], first["engine"]["enumNames"]) == (["postgres", "sqlite"], ["Postgres", "SQLite"])
    assert first["tools_redis"]["title"] == "Which tools? Redis"
    assert host.forms[0].requested_schema["required"] == ["engine", "day"]
    assert (second["tools_other"]["default"], second["engine"]["description"]) == (True, 'You gave "SQLite".')


def cancel_at_the_form(host, request):
    host.replies = [anyio.sleep_forever]
    host.forms.clear()
    call = host.portal.start_task_soon(host.client.call_tool, "ask", {"request": request, "questions": [choice()]})
    eventually(lambda: host.forms)
    call.cancel()


def test_a_cancelled_ask_withdraws_its_session(hosts, server):
    cancel_at_the_form(hosts["2025-11-25"], request := unique())
    eventually(lambda: sessions_for(server, request)[0]["status"] == "cancelled")


def test_a_form_that_never_came_back_is_withdrawn_when_the_client_leaves(server):
    with connected(server) as host:
        host.replies = [ElicitResult(action="cancel")]
        reported = host.ask()
        cancel_at_the_form(host, request := unique())
    assert sessions_for(server, request)[0]["status"] == "cancelled"
    assert server.api.read({"id": reported["session_id"]})["status"] == "open"


def test_a_cancelled_wait_leaves_the_session_to_be_waited_for_again(plain):
    session_id = plain.ask()["session_id"]

    async def give_up():
        with anyio.move_on_after(0.5):
            await plain.client.call_tool("wait", {"session_id": session_id})

    plain.portal.call(give_up)
    assert plain.report("wait", session_id=session_id, seconds=0.5)["status"] == "pending"


def test_a_model_that_names_an_assignee_gets_no_form(host):
    asked = host.report("ask", request="Set up", questions=[choice()], assignee=ADMIN)
    assert host.report("wait", session_id=asked["session_id"], seconds=0)["status"] == "pending"
    assert host.forms == []


def test_an_assignees_questions_cannot_be_answered_in_a_form_or_a_terminal(server):
    with connected(server, "--assignee", server.add_user(uuid4().hex)) as host:
        asked = host.ask()
        assert host.call("ask", request="Set up", questions=[choice()], assignee=ADMIN).is_error
    refused = run_askback("answer", asked["answer_url"])
    assert (asked["status"], host.forms, refused.returncode) == ("pending", [], 1)
    assert "browser" in refused.stderr


def test_forms_can_be_turned_off(server):
    with connected(server, "--no-form") as host:
        assert (host.ask()["status"], host.forms) == ("pending", [])
