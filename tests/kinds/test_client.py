"""Every kind of question through the Python client, the MCP form and the terminal."""

import asyncio
import json

import pytest

import askback
from askback._text import as_json
from askback.mcp import form_fields as mcp_kinds
from askback.mcp.form import Form
from askback.mcp.report import report
from askback.terminal import question_prompts as terminal_kinds
from clarifications.core.json_values import as_text
from clarifications.core.kinds import KINDS
from tests.client.support import ASKBACK
from tests.client.test_terminal import CLEAR, DOWN, ENTER, REVIEW, UP, Terminal
from tests.support.kinds import EXAMPLES, REFUND, every_kind

SECRET = {"id": "token", "question": "The token?", "question_type": "text", "format": "secret"}
LOGIN = {
    "type": "object",
    "properties": {"user": {"type": "string"}, "password": {"type": "string", "format": "password"}},
}
SLY = {"name": "run\u202e", "arguments": {"command": "ls\u200b\n\x1b[2K" + "x" * 300 + "; end"}}
SLY_IN_FULL = '"ls\\u200b\\n\\u001b[2K' + "x" * 300 + '; end"'


@pytest.fixture(scope="module")
def client(server):
    with askback.Client(server.url, server.key) as connected:
        yield connected


def approval(action):
    return EXAMPLES["approval"].question | {"action": action}


def form_for(schema):
    return EXAMPLES["object"].question | {"schema": schema}


def said_by_the_client(kind):
    """It does not know how a kind words its data."""
    example = EXAMPLES[kind]
    return as_json(example.fields["data"]) if "data" in example.fields else example.words


def assert_answered(session, kind):
    [(question, answer)] = session.answered
    assert said_by_the_client(kind) in question.describe(answer)
    if not answer.files:
        assert answer.value == askback.Answer(**EXAMPLES[kind].answer).value


def test_each_renderer_is_for_a_kind_that_exists():
    assert mcp_kinds.RENDERERS.keys() | terminal_kinds.RENDERERS.keys() <= KINDS.keys()


@every_kind
def test_the_client_asks_and_reads(client, kind):
    def answer(session):
        files = [client.upload(session.id, b"Text", name="notes.txt") for _ in EXAMPLES[kind].fields.get("files", ())]
        client.submit(session.id, [askback.Answer(**EXAMPLES[kind].answer | ({"files": files} if files else {}))])

    session = client.ask("Set up", [askback.Question(**EXAMPLES[kind].question)], on_open=answer)
    assert_answered(session, kind)
    unknown = {name for each in (*session.questions, *session.answers) for name in each.model_extra}
    assert unknown <= KINDS[kind].Fields.model_fields.keys()
    assert said_by_the_client(kind) in report(session).answers[0]["said"]
    assert json.dumps(session.values)


def test_a_file_comes_back_whole_and_only_from_the_configured_server(server, client, tmp_path):
    (path := tmp_path / "résumé.txt").write_bytes(content := bytes(range(256)) * 5000)

    async def there_and_back():
        async with askback.AsyncClient(server.url, server.key) as other:
            session = await other.create("Set up", [EXAMPLES["file"].question])
            sent = await other.upload(session.id, path)
            [file] = (await other.submit(session.id, [{"question_id": "file", "files": [sent]}])).answers[0].files
            return file, await other.download(file)

    file, downloaded = asyncio.run(there_and_back())
    assert (file.name, downloaded) == ("résumé.txt", content)
    assert client.download(file.model_copy(update={"url": file.url.replace("http:", "https:")})) == content
    with pytest.raises(askback.AskbackError, match="not what was uploaded"):
        client.download(file.model_copy(update={"sha256": "0"}))


def test_a_kind_from_a_newer_server_is_readable_and_gets_the_link(client):
    known = client.create("Set up", [EXAMPLES["text"].question]).model_dump()
    session = askback.Session(**known | {"questions": [{"id": "text", "question": "Where?", "question_type": "place"}]})
    assert not Form(session, basic=False).fits
    assert not terminal_kinds.can_show(session.questions[0])


def test_the_client_and_the_server_write_out_the_same_characters():
    every = "".join(map(chr, [*range(0x10000), *range(0xE0000, 0xE0200)]))
    assert as_json(every) == as_text(every)


FILLED_IN = {
    "text": {"text": "Apollo"},
    "choice": {"choice": "speed"},
    "multi_choice": {"multi_choice": ["cost", "safety"]},
    "approval": {"approval": "approve"},
    "ranking": {"ranking_place_1": "safety", "ranking_place_2": "cost", "ranking_place_3": "speed"},
}


@every_kind
def test_the_mcp_form_takes_an_answer_or_leaves_it_to_the_link(client, kind):
    session = client.create("Set up", [EXAMPLES[kind].question])
    form, content = Form(session, basic=False), FILLED_IN.get(kind)
    assert form.fits == bool(content)
    if content:
        assert content.keys() <= form.schema({})["properties"].keys()
        assert_answered(client.submit(session.id, form.read(content)), kind)


def test_the_mcp_form_shows_an_action_whole_or_not_at_all(client):
    session = client.create("Set up", [approval(SLY)])
    form = Form(session, basic=True)
    assert "run\\u202e {" in form.message("")
    assert SLY_IN_FULL in form.message("")
    rejected = report(client.submit(session.id, form.read({"approval": "reject", "approval_reason": "Odd"})))
    assert ("Do not run" in rejected.next, rejected.answers[0]["said"]) == (True, "Reject: Odd")
    assert not Form(client.create("Set up", [approval(REFUND | {"name": "x" * 2000})]), basic=False).fits


def test_a_secret_reaches_neither_an_mcp_form_nor_the_model(client):
    assert not Form(client.create("Set up", [SECRET]), basic=False).fits
    session = client.create("Set up", [SECRET, form_for(LOGIN)])
    data = {"user": "ada", "password": "hunter3"}
    done = client.submit(
        session.id, [{"question_id": "token", "text": "hunter2"}, {"question_id": "object", "data": data}]
    )
    assert done.values == {"token": "hunter2", "object": data}
    assert ("hunter" in report(done).model_dump_json(), report(done).answers[1]["data"]["user"]) == (False, "ada")


TYPED = {
    "text": [("What is it called?", f"Apollo{ENTER}")],
    "choice": [("Safety", DOWN + ENTER)],
    "multi_choice": [("Safety", f" {UP} {ENTER}")],
    "approval": [('"amount": 120', ""), ("Reject", DOWN + ENTER)],
    "object": [("Fill in", ENTER), ("name", f"Gateway{ENTER}"), ("ports", f"[80{ENTER}"), ("Type JSON", f"]{ENTER}")],
    "ranking": [("Safety", f"{UP} {ENTER}"), ("Pick at least 3", f"{DOWN} {DOWN} {ENTER}")],
    "file": [("path of a file", f"missing.txt{ENTER}"), ("No such file", f"{CLEAR}~/notes.txt{ENTER}")],
}


def in_a_terminal(session, steps, **environment):
    with Terminal(ASKBACK, ["answer", session.answer_url], **environment) as terminal:
        for words, keys in steps:
            terminal.on(words, keys)
        return terminal.finish(), terminal.logfile_read.getvalue()


@every_kind
def test_the_terminal_takes_an_answer_or_leaves_it_to_the_link(client, kind, tmp_path):
    (tmp_path / "notes.txt").write_text("Text")
    session = client.create("Set up", [EXAMPLES[kind].question])
    assert terminal_kinds.can_show(session.questions[0]) == (kind in TYPED)
    if kind not in TYPED:
        return
    assert in_a_terminal(session, [*TYPED[kind], (REVIEW, ENTER)], HOME=str(tmp_path))[0] == 0
    assert_answered(client.get(session.id), kind)


def test_the_terminal_edits_rejects_and_shows_an_action_whole(client):
    session = client.create("Set up", [approval(REFUND), approval(SLY) | {"id": "sly"}])
    edit = [("Reject", UP + ENTER), ("A-1042", ENTER), ("120", f"{CLEAR}60{ENTER}")]
    reject = [(SLY_IN_FULL, ENTER), ("Why?", f"Is it safe?{ENTER}"), ("Check your answers", ""), (SLY_IN_FULL, "")]
    code, screen = in_a_terminal(session, [*edit, *reject, (REVIEW, ENTER)])
    edited, rejected = client.get(session.id).answers
    assert (code, edited.arguments) == (0, {"order": "A-1042", "amount": 60})
    assert (rejected.arguments, rejected.selection.details) == (None, "Is it safe?")
    assert not {"\u202e", "\u200b"} & set(screen)


def test_the_terminal_neither_echoes_a_secret_nor_sends_it_as_a_message(client):
    session = client.create("Set up", [SECRET, form_for(LOGIN)])
    steps = [
        ("hidden", f"/ask hunter2? {ENTER}"),
        ("Fill in", ENTER),
        ("user", f"ada{ENTER}"),
        ("hidden", f"hunter3{ENTER}"),
    ]
    code, screen = in_a_terminal(session, [*steps, (REVIEW, ENTER)])
    assert client.get(session.id).values == {
        "token": "/ask hunter2? ",
        "object": {"user": "ada", "password": "hunter3"},
    }
    assert (code, "hunter" in screen + str(client.events(session.id))) == (0, False)


def test_a_command_that_a_question_quotes_stays_on_one_line(client):
    command = "find /var/log  -name '*.gz' " + "-o -name x " * 20 + "-delete"
    session = client.create("Clean up", [EXAMPLES["choice"].question | {"question": f"Run this?\n\n    {command}\n"}])
    assert command in Form(session, basic=False).message("")
    steps = [(command, ""), ("Safety", ENTER), (REVIEW, f"1b{ENTER}"), (command, ""), (REVIEW, ENTER)]
    assert in_a_terminal(session, steps)[0] == 0


def test_the_terminal_gives_the_link_for_secrets_that_it_could_not_hide(client):
    session = client.create("Set up", [form_for({"type": "array", "items": LOGIN})])
    assert in_a_terminal(session, [("cannot show", ""), (session.answer_url, "")])[0] == 7
