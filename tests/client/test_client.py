import asyncio
import inspect
import pickle
from queue import Queue

import pytest

import askback
from tests.client.support import in_background, open_session_for, sessions_for, unique
from tests.support.programs import eventually
from tests.support.questions import OTHER, choice, multi, picked, text, ticked, typed


def answering(server, *answers):
    """An `on_open` in which the person answers at once."""
    return lambda session: server.api.answer({"id": session.id}, *answers)


def test_ask_blocks_until_the_person_answers_and_prints_the_link(client, server, capsys):
    request = unique()
    questions = [choice(), multi("tools", "Redis", OTHER), text(), text("note", required=False)]
    asking = in_background(client.ask, request, questions)
    session = open_session_for(server, request)
    assert not asking.done()
    eventually(lambda: session["answer_url"] in capsys.readouterr().err)

    tools = ticked("tools", "redis", "other", other="型号04A")
    server.api.answer(session, picked("engine", "sqlite"), tools, typed("name", "Shop"))

    done = asking.result(30)
    assert done.values == {"engine": "sqlite", "tools": ["redis", "other"], "name": "Shop", "note": None}
    assert done.answer("tools").picks[1].details == "型号04A"


def test_two_sessions_with_the_same_question_ids_do_not_cross_over(server):
    async def ask_both():
        async with askback.AsyncClient(server.url, server.key) as client:
            opened = asyncio.Queue()
            first = asyncio.create_task(client.ask("First", [choice()], on_open=opened.put))
            first_session = await opened.get()
            second = asyncio.create_task(client.ask("Second", [choice()], on_open=opened.put))
            await client.submit((await opened.get()).id, [picked("engine", "sqlite")])
            await second
            assert not first.done()
            await client.submit(first_session.id, [picked("engine", "postgres")])
            return await first, await second

    first, second = asyncio.run(ask_both())
    assert (first.request, first.values) == ("First", {"engine": "postgres"})
    assert (second.request, second.values) == ("Second", {"engine": "sqlite"})


def test_both_clients_have_the_same_calls():
    def calls(client):
        names = {name for name in dir(client) if not name.startswith("_")} - {"close", "aclose"}
        return {name: inspect.signature(getattr(client, name)) for name in names}

    assert calls(askback.Client) == calls(askback.AsyncClient)


def test_the_blocking_client_works_inside_an_event_loop_as_in_a_notebook(client):
    async def cell():
        return client.create("Set up", [askback.Question(question="Name?", question_type="text")])

    assert asyncio.run(cell()).questions[0].id == "q1"


def test_a_local_timeout_leaves_the_session_open_to_be_waited_for_again(client, server):
    with pytest.raises(askback.WaitTimeout) as timeout:
        client.ask("Set up", [choice()], timeout=0.3, on_open=None)
    session = timeout.value.session
    assert server.api.read({"id": session.id})["status"] == "open"

    client.submit(session.id, [picked("engine", "postgres")])
    assert client.wait(session.id).values == {"engine": "postgres"}


def test_expiry_is_not_a_timeout_and_selects_nothing(client):
    question = choice("engine", {"id": "postgres", "label": "Postgres", "recommended": True})
    with pytest.raises(askback.SessionExpired) as expired:
        client.ask("Set up", [question], expires_in=1, timeout=30, on_open=None)
    assert expired.value.session.values == {}


@pytest.mark.parametrize(
    ("close", "error"), [("decline", askback.SessionDeclined), ("cancel", askback.SessionCancelled)]
)
def test_an_ending_without_answers_is_raised_with_its_reason(client, close, error):
    with pytest.raises(error, match="Not today") as raised:
        client.ask("Set up", [choice()], on_open=lambda session: getattr(client, close)(session.id, "Not today"))
    assert pickle.loads(pickle.dumps(raised.value)).session.reason == "Not today"


@pytest.mark.parametrize(
    ("explanation", "shown"), [("Analytical queries.", "Analytical queries."), (None, "can't say")]
)
def test_a_counter_question_goes_to_the_callback_once(client, server, explanation, shown):
    request, heard = unique(), []

    def explain(asked, session):
        heard.append((asked.text, asked.question_id, session.request))
        return explanation

    asking = in_background(client.ask, request, [choice()], on_counter_question=explain, on_open=None)
    session = open_session_for(server, request)
    client.message(session["id"], "What is OLAP?")
    assert shown in eventually(lambda: server.api.read(session)["counter_questions"][0]["explanation"])
    server.api.answer(session, picked("engine", "sqlite"))

    assert asking.result(30).values == {"engine": "sqlite"}
    assert heard == [("What is OLAP?", "engine", request)]


def test_an_explanation_that_comes_after_the_answer_is_dropped(client, server):
    def too_slow(asked, session):
        client.submit(session.id, [picked("engine", "sqlite")])
        return "Analytical queries."

    def ask_back(session):
        client.message(session.id, "What is OLAP?")

    assert client.ask("Set up", [choice()], on_open=ask_back, on_counter_question=too_slow).status == "completed"


def test_a_rerun_with_the_same_key_rejoins_the_session(client, server):
    request = unique()
    options = {"idempotency_key": f"clé {request}", "on_open": answering(server, picked("engine", "sqlite"))}
    assert client.ask(request, [choice()], **options) == client.ask(request, [choice()], **options)
    assert len(sessions_for(server, request)) == 1


def test_a_wait_and_a_new_call_both_survive_a_restart(server, start_server):
    restarting, request = start_server("--no-jobs", beside=server), unique()
    brief, patient = (askback.Client(restarting.url, server.key, retry_for=seconds) for seconds in (0.2, 120))
    opened = Queue()
    asking = in_background(brief.ask, request, [choice()], on_open=opened.put)
    session = opened.get(timeout=30)
    restarting.kill()
    creating = in_background(patient.create, "During", [choice()])
    with pytest.raises(askback.Unreachable, match=restarting.url):
        brief.get(session.id)
    restarting.start()

    patient.submit(session.id, [picked("engine", "postgres")])
    assert asking.result(60).values == {"engine": "postgres"}
    assert creating.result(60).status == "open"


def test_refusals_have_their_own_types_and_say_what_is_wrong(client, server):
    with pytest.raises(askback.InvalidRequest, match="requierd") as invalid:
        client.create("Set up", [askback.Question(question="Name?", question_type="text", requierd=False)])
    assert [(fault.code, fault.pointer) for fault in invalid.value.errors] == [
        ("unknown_field", "/questions/0/requierd")
    ]
    with pytest.raises(askback.InvalidRequest, match="surrogate"):
        client.create("half \ud83d", [choice()])
    with pytest.raises(askback.NotFound):
        client.get("no such session")
    with pytest.raises(askback.Unauthorized):
        askback.Client(server.url, "wrong").sessions()
    with pytest.raises(askback.ApiError, match="Check the address"):
        askback.Client(f"{server.url}/elsewhere", server.key).sessions()

    session = client.cancel(client.create("Set up", [choice()]).id)
    with pytest.raises(askback.AlreadyClosed) as closed:
        client.submit(session.id, [picked("engine", "sqlite")])
    assert closed.value.session_status == "cancelled"


@pytest.mark.parametrize(
    ("url", "key", "message"),
    [
        ("", "key", "ASKBACK_URL"),
        ("https://askback.example.com", " ", "ASKBACK_API_KEY"),
        ("askback.example.com", "key", "must start with http"),
        ("https://askback.example.com", "ke\ny", "Copy it again"),
    ],
)
def test_bad_settings_are_named(monkeypatch, url, key, message):
    monkeypatch.setenv("ASKBACK_URL", url)
    monkeypatch.setenv("ASKBACK_API_KEY", key)
    with pytest.raises(askback.ConfigurationError, match=message):
        askback.Client()


def test_settings_work_as_people_paste_them(server):
    assert askback.Client(f"{server.url}/api/v1/ ", f"{server.key}\r\n").create("Set up", [choice()]).status == "open"


def test_sessions_are_listed_across_pages(client):
    created = [client.create("Set up", [choice()]).id for _ in range(27)]
    assert [session.id for session in client.sessions(status="open", limit=26)] == created[:0:-1]


def test_the_outcome_and_the_channel_reach_the_history(server):
    client = askback.Client(server.url, server.key, channel="mcp")
    session = client.ask("Set up", [choice()], on_open=answering(server, picked("engine", "sqlite")))
    client.report_outcome(session.id, success=True)
    events = client.events(session.id)
    assert (events[0]["channel"], events[-1]["kind"]) == ("mcp", "outcome")
