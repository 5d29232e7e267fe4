"""The manual's bodies, playbooks, settings and commands, in this process."""

import json
import re
import runpy
import shlex
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone

import askback
from accounts.models import Team
from clarifications.llm import configuration
from clarifications.models import Session
from tests.editor.support import form_data, text_of
from tests.support.manual import as_shown, examples
from tests.support.questions import choice, picked, text
from tests.support.server import ROOT


def run_commands(block):
    for line in block.splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert program == "askback-server"
        call_command(*arguments)


def test_the_apis_question_and_answers(api):
    [regions], [body] = examples("api.md#questions"), examples("api.md#answers")
    plan = choice("plan", {"id": "pro", "label": "Pro"}, {"id": "free", "label": "Free"})
    session = api.create(plan, json.loads(regions), text("launch", format="date"), text("notes", required=False))
    shown = json.loads(body) | {"status": "completed"}
    assert as_shown(api.post(f"/sessions/{session['id']}/answers", body.encode()).json(), shown) == shown


def test_the_german_session(api, client):
    [body] = examples("languages.md#languages")
    session = api.post("/sessions", body.encode()).json()
    assert '<html lang="de"' in client.get(session["answer_url"]).text
    assert api.post(f"/sessions/{session['id']}/messages", {"text": "1.500"}).json()["understood"][0]["text"] == "1500"


def test_the_resolver_as_a_function(capsys):
    [example] = examples("resolver.md", "python")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", example)


def test_the_clients_errors():
    [tree] = examples("python.md#errors-and-retries")
    shown = {}
    for name, rest in re.findall(r"── (\w+) +(.*)", tree):
        shown |= {name: "AskbackError"} | dict.fromkeys(re.findall(r"\b[A-Z][a-z]\w+", rest), name)
    errors = [each for each in vars(askback).values() if isinstance(each, type) and issubclass(each, Exception)]
    assert {each.__name__: each.__base__.__name__ for each in errors} == shown | {"AskbackError": "Exception"}


def test_the_confirmation_of_a_command(server):
    [shown] = examples("commands.md#the-confirmation")
    session = server.api.post("/sessions", {"request": "delete everything in ~/Downloads except *.pdf"}).json()
    assert (session["questions"][-1]["question"], session["result"]) == (shown.strip(), None)


def import_playbooks(client, yaml):
    return client.post("/playbooks/import", {"file": SimpleUploadedFile("books.yaml", yaml.encode()), "publish": "on"})


@pytest.fixture
def editor(client, make_user):
    client.force_login(make_user("ada", "Admin"))
    return client


@pytest.fixture
def publish(editor):
    return lambda yaml: editor.post("/playbooks/import", form_data(import_playbooks(editor, yaml), "main form"))


def test_a_playbook_of_plain_examples(api, publish):
    publish(*examples("playbooks.md#writing-one"))
    session = api.post("/sessions", {"request": "I need a parking permit for York"}).json()
    assert (session["analysis"]["playbook"], session["current_question_ids"]) == ("parking-permit", ["plate"])


def test_a_playbook_of_phrases(api, publish):
    publish(*examples("playbooks.md#phrases"))
    clear, unclear = (api.post("/sessions", {"request": f"count {it}commits by alice"}).json() for it in ("", "merge "))
    assert clear["result"]["text"] == "git rev-list --count --author=alice HEAD"
    assert unclear["result"] is None and "merge" in unclear["questions"][0]["question"]


def test_five_examples_find_another_wording(api, publish, encoder):
    [requests] = examples("editing.md#a-new-playbook")
    content = {"slug": "equipment", "title": "Order equipment", "examples": requests.splitlines()}
    publish(json.dumps(content | {"questions": [text()]}))
    session = api.post("/sessions", {"request": "My screen is broken, can I get a new one?"}).json()
    assert session["analysis"]["playbook"] == "equipment"


def test_an_import_error_and_an_exports_comment(editor, publish):
    error, comment = examples("editing.md#yaml")
    assert error.strip() in text_of(import_playbooks(editor, "slug: a\ntitel: A\ntitle: A\nexamples: [a]\n"))
    publish(json.dumps({"slug": "nda", "title": "An NDA", "examples": ["draft an NDA"], "questions": [text()]}))
    assert re.sub(r"\d", "0", comment) in re.sub(r"\d", "0", editor.get("/playbooks/export").text)


def test_making_a_team(make_user):
    for name in ("ann", "bob", "cy"):
        make_user(name)
    run_commands(*examples("teams.md#who-answers", "sh"))
    assert sorted(Team.objects.get(slug="dba").members.values_list("username", flat=True)) == ["ann", "bob", "cy"]


def test_retention(api):
    old, named, kept = (api.create() for _ in range(3))
    api.answer(old, picked("engine", "sqlite"))
    Session.objects.filter(pk=old["id"]).update(closed_at=timezone.now() - timedelta(days=91))
    [commands] = examples("deployment.md#retention", "sh")
    run_commands(commands.replace("ID", named["id"]))
    assert [str(session.pk) for session in Session.objects.all()] == [kept["id"]]


@pytest.fixture
def settings_from(monkeypatch, tmp_path):
    def read(assignments):
        with monkeypatch.context() as patch:
            for word in [f"ASKBACK_DATA_DIR={tmp_path}", *shlex.split(assignments, comments=True)]:
                patch.setenv(*word.split("=", 1))
            return runpy.run_path(str(ROOT / "config/settings.py"), run_name="config.settings_as_shown")

    return read


def test_the_model_settings(settings_from, settings):
    [lines] = examples("models.md#set-one-up")
    for line, provider in zip(lines.splitlines(), ["openai", "anthropic", "ollama", None], strict=True):
        read = settings_from(line)
        settings.MODEL, settings.MODEL_BASE_URL = read["MODEL"], read["MODEL_BASE_URL"]
        assert (configuration.chosen_model(), list(configuration.problems())) == ((provider, "NAME"), [])


def test_the_single_sign_on_settings(settings_from):
    [lines] = examples("people.md#single-sign-on")
    read = settings_from(lines)
    for name, value in (line.removeprefix("ASKBACK_").split("=", 1) for line in lines.splitlines()):
        assert read[name] in (value, value.split(","))


def test_the_pgbouncer_settings(settings_from):
    read = settings_from(*examples("deployment.md#pgbouncer"))
    assert (read["DATABASES"]["default"]["HOST"], read["LISTEN_CONNECTION"]["host"]) == ("pgbouncer", "database")
