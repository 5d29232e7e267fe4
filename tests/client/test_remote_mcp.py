"""/mcp on real servers, through the official Python and TypeScript clients."""

import json
import subprocess
import sys
from contextlib import contextmanager
from itertools import cycle

import httpx
import httpx2
import pytest
from anyio.from_thread import start_blocking_portal
from django.conf import settings as django_settings
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from config import mcp
from tests.client import test_mcp
from tests.client.support import filled_in, in_background, node, open_session_for, sessions_for, unique
from tests.client.test_mcp import Host, accept, connected
from tests.support.manual import examples
from tests.support.programs import eventually
from tests.support.questions import choice, picked, text
from tests.support.server import ADMIN, clean_environment, running

REVISIONS = {"auto": "2026-07-28", "legacy": "2025-11-25"}
LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
ACCEPT = {"Accept": "application/json, text/event-stream"}
PUBLIC = "https://ask.example.com"
TOKEN = "metrics"


@pytest.fixture(scope="module")
def other(server, tmp_path_factory):
    """A second process on the same database, with one thread for views."""
    shared = {name: server.environment[name] for name in ("ASKBACK_DATA_DIR", "DATABASE_URL")}
    own = {"ASKBACK_THREADS": "1", "ASKBACK_METRICS_TOKEN": TOKEN}
    with running(tmp_path_factory.mktemp("other"), "--no-jobs", **shared, **own) as started:
        yield started


@contextmanager
def remote(server, *, also=None, mode="auto", forms=False, query="", key=None):
    """With `also`, the two servers take requests in turn, as behind a load balancer."""
    ports = cycle(each.port for each in (server, also or server))

    async def balance(request):
        request.url = request.url.copy_with(port=next(ports))

    entry = json.loads(filled_in(*examples("mcp.md#remote", "json"), server))["mcpServers"]["askback"]
    headers = {"Authorization": f"Bearer {key}"} if key else entry["headers"]
    http = httpx2.AsyncClient(headers=headers, timeout=60, event_hooks={"request": [balance]})
    host = Host()
    transport = streamable_http_client(entry["url"] + query, http_client=http)
    client = Client(transport, mode=mode, elicitation_callback=host.show_form if forms else None)
    with (
        start_blocking_portal() as host.portal,
        host.portal.wrap_async_context_manager(http),
        host.portal.wrap_async_context_manager(client) as host.client,
    ):
        yield host


def post(server, body=LIST, path="/mcp", key=None, **headers):
    """There is no TLS to verify, and loading the certificates is slow."""
    headers = ACCEPT | {"Authorization": f"Bearer {key or server.key}"} | headers
    return httpx.post(server.url + path, json=body, headers=headers, timeout=60, verify=False)


def calling(tool, **arguments):
    return LIST | {"method": "tools/call", "params": {"name": tool, "arguments": arguments}}


def waiting_on(server):
    page = httpx.get(
        f"{server.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"}, timeout=30, verify=False
    ).text
    return next(float(line.split()[1]) for line in page.splitlines() if line.startswith("askback_waiting_requests"))


def test_the_tools_are_those_of_the_local_server(server):
    with remote(server) as far, connected(server) as near:
        assert far.portal.call(far.client.list_tools).tools == near.portal.call(near.client.list_tools).tools


@pytest.mark.parametrize("mode", REVISIONS)
def test_a_whole_session_while_two_processes_take_turns(server, other, mode):
    with remote(server, also=other, mode=mode) as host:
        assert host.client.protocol_version == REVISIONS[mode]
        session = {"id": (asked := host.ask())["session_id"]}
        assert (asked["status"], httpx.get(asked["answer_url"]).status_code) == ("pending", 200)

        server.api.post(f"/sessions/{session['id']}/messages", {"text": "What is the budget for this?"})
        [asked_back] = host.report("wait", session_id=session["id"])["counter_questions"]
        host.report("explain", session_id=session["id"], counter_question_id=asked_back["id"], text="Small")

        waited = in_background(host.report, "wait", session_id=session["id"])
        server.api.answer(session, picked("engine", "sqlite"))
        assert [answer["said"] for answer in waited.result(30)["answers"]] == ["SQLite"]
    assert server.api.events(session)[0]["channel"] == "mcp"


def test_a_form_from_one_process_is_taken_by_the_other(server, other):
    with remote(server, also=other, forms=True) as host:
        host.replies = [accept(), accept(engine="sqlite")]
        report = host.ask()
    assert (len(host.forms), report["status"], report["answers"][0]["said"]) == (2, "completed", "SQLite")
    assert server.api.read({"id": report["session_id"]})["responses"][0]["channel"] == "mcp"


def test_each_round_of_a_clarification_gets_its_own_form(server, client):
    with remote(server, forms=True) as host:
        test_mcp.test_each_round_of_a_clarification_gets_its_own_form(host, client)


@pytest.mark.parametrize("how", [{"mode": "legacy"}, {"query": "?form=off"}, {"query": f"?to={ADMIN}"}], ids=str)
def test_the_link_comes_instead_of_a_form(server, how):
    with remote(server, forms=True, **how) as host:
        assert (host.ask()["status"], host.forms) == ("pending", [])


def test_the_address_can_fix_who_answers(server):
    with remote(server, query=f"?to={ADMIN}") as host:
        assert server.api.read({"id": host.ask()["session_id"]})["assignees"] == [ADMIN]
        assert host.call("ask", request="Set up", questions=[text()], signed_in=False).is_error


def test_waits_hold_no_thread_and_each_keeps_its_own_key(server, other):
    stranger = server.manage("create_agent", unique("Stranger")).split()[-1]
    session = server.api.create()
    wait = calling("wait", session_id=session["id"])

    def keep_waiting():
        status = "pending"
        while status == "pending":
            status = post(other, wait, key=server.key).json()["result"]["structuredContent"]["status"]
        return status

    waits = [in_background(keep_waiting) for _ in range(12)]
    eventually(lambda: waiting_on(other) == 12)

    refused = post(other, wait, key=stranger).json()["result"]
    assert refused["isError"] and "no session with this ID" in refused["content"][0]["text"]
    server.api.answer(session, picked("engine", "sqlite")).raise_for_status()
    assert {each.result(30) for each in waits} == {"completed"}


def test_a_cancelled_wait_ends_and_leaves_the_session_open(server, other):
    session = server.api.create()
    with remote(other, key=server.key) as host:
        call = host.portal.start_task_soon(host.client.call_tool, "wait", {"session_id": session["id"]})
        eventually(lambda: waiting_on(other) == 1)
        call.cancel()
        eventually(lambda: waiting_on(other) == 0, seconds=15)
    assert server.api.read(session)["status"] == "open"


def test_refusals_name_their_cause(server):
    request = unique()
    ask = calling("ask", request=request, questions=[choice()])
    keyless = httpx.post(f"{server.url}/mcp", json=ask, headers=ACCEPT)
    refusals = [
        (keyless, 401, "Authorization: Bearer KEY"),
        (post(server, ask, key="ab_wrong"), 401, "unknown"),
        (post(server, ask, Origin="https://elsewhere.example"), 403, "another origin"),
        (post(server, ask, Host="elsewhere.example"), 400, "host name"),
        (post(server, ask, path="/mcp?from=off"), 400, "form=off"),
        (post(server, ask | {"padding": "x" * django_settings.DATA_UPLOAD_MAX_MEMORY_SIZE}), 413, "1 MB"),
        (httpx.get(f"{server.url}/mcp", headers={"Authorization": f"Bearer {server.key}"}), 405, "GET"),
    ]
    for response, status, cause in refusals:
        assert (response.status_code, cause in response.text) == (status, True)
    assert keyless.headers["WWW-Authenticate"] == "Bearer"
    assert sessions_for(server, request) == []

    assert post(server, ask, path="/mcp/", Origin=server.url).status_code == 200
    assert open_session_for(server, request)


def test_a_bad_call_is_explained_and_not_logged(server):
    private = unique("Private")
    for questions in (private, [choice(question_type=private)], [choice(id=private), choice(id=private)]):
        assert post(server, calling("ask", request="Set up", questions=questions)).json()["result"]["isError"]
    assert post(server, [private]).status_code == 400
    assert private not in server.log.read_text()


def test_behind_https_with_a_rate_limit_and_a_graceful_stop(start_server):
    server = start_server("--no-jobs", ASKBACK_BASE_URL=PUBLIC, ASKBACK_RATE_LIMIT="6", ASKBACK_METRICS_TOKEN=TOKEN)
    proxied = {"X-Forwarded-Proto": "https", "Host": "ask.example.com"}
    asked = post(server, calling("ask", request="Set up", questions=[choice()]), **proxied).json()["result"]
    assert asked["structuredContent"]["answer_url"].startswith(f"{PUBLIC}/a/")

    wait = in_background(post, server, calling("wait", session_id=asked["structuredContent"]["session_id"]), **proxied)
    eventually(lambda: waiting_on(server) == 1)
    assert [post(server, **proxied).status_code for _ in range(2)] == [200, 429]
    server.process.terminate()
    assert wait.result(15).json()["result"]["structuredContent"]["status"] == "pending"


@pytest.mark.parametrize("missing", ["askback.mcp.remote", "mcp"])
def test_without_the_extra_it_says_what_to_install(api, monkeypatch, missing):
    mcp._server.cache_clear()
    for name in ("askback.mcp", "askback.mcp.remote"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    monkeypatch.setitem(sys.modules, missing, None)
    response = api.client.post("/mcp", LIST, content_type="application/json")
    assert response.status_code == 501
    assert 'pip install "./client[mcp]"' in response.json()["detail"]


def test_starting_imports_neither_package(tmp_path):
    code = "import sys, config.asgi, config.urls; print([name for name in ('askback', 'mcp') if name in sys.modules])"
    environment = clean_environment(ASKBACK_DATA_DIR=str(tmp_path))
    assert subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) == "[]\n"


@pytest.mark.parametrize("mode", REVISIONS)
def test_the_typescript_client_asks_one_process_and_waits_on_another(server, other, node_project, person, mode):
    addresses = [f"{each.url}/mcp" for each in (server, other)]
    seen = json.loads(node(node_project, server, "node", "ask-over-mcp.mjs", mode, json.dumps(choice()), *addresses))
    assert (seen["revision"], seen["tools"], seen["report"]["answers"][0]["said"]) == (REVISIONS[mode], 7, "Postgres")
