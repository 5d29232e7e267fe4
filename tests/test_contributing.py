"""The walks in CONTRIBUTING.md, followed to the letter in a copy of the tree."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from tests.support.manual import examples
from tests.support.server import ROOT

GUIDE = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
STEPS = re.findall(r"`([\w/.]+)`:\n\n```(\w+)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)
COMMANDS = re.findall(r'^make test ARGS="(.*)"', GUIDE, re.MULTILINE)
TREE = ["accounts", "benchmarks", "clarifications", "config", "reviews", "static", "templates", "tests"]
PROMISES = """
import askback
from askback.mcp.form import Form
from askback.terminal.question_prompts import can_show
from django.core.management import call_command

from clarifications.core.answers import Answer
from clarifications.core.playbooks import Playbook
from clarifications.core.playbooks.result_builder import result_for
from clarifications.core.questions import Question
from clarifications.core.resolution import resolve
from clarifications.locales import speaking
from tests.support.api import codes

RATING = {"question": "How was it?", "question_type": "rating"}


def test_no_migration_is_needed(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_openapi_has_the_kind_and_its_field(api):
    fields = api.client.get("/api/schema").json()["components"]["schemas"]["Question"]["properties"]
    assert "rating" in str(fields["question_type"])
    assert {"type": "integer", "minimum": 2, "maximum": 10} in fields["scale"]["anyOf"]


def test_the_field_has_its_default_its_limits_and_its_kind(api):
    session = api.create(RATING)
    assert session["questions"][0]["scale"] == 5
    assert codes(api.answer(session, {"question_id": "q1", "data": 6})) == ["invalid_value"]
    for question in (RATING | {"scale": 11}, RATING | {"scale": "7"}, RATING | {"question_type": "text", "scale": 5}):
        errors = api.post("/sessions", {"request": "Help", "questions": [question]}).json()["errors"]
        assert [error["pointer"] for error in errors] == ["/questions/0/scale"]


def test_only_a_reply_that_spells_out_a_valid_value_is_read():
    for locale in ("en", "de"):
        for reply, meant in {"4/5": 4, "9": None, "4/10": None, "not 4": None, "4?": None}.items():
            with speaking(locale):
                answer = resolve(Question.parse(RATING | {"id": "q1"}), reply).answer
            assert (answer and answer.data) == meant


def test_a_client_that_does_not_know_the_kind_gives_the_link_and_reads_the_answer(api):
    created = api.create(RATING)
    session = askback.Session.model_validate(created)
    assert not can_show(session.questions[0]) and not Form(session, basic=False).fits
    answered = askback.Session.model_validate(api.answer(created, {"question_id": "q1", "data": 4}).json())
    assert answered.values == {"q1": 4}


def test_a_result_can_hold_the_answer():
    result = {"variants": [{"text": "Rated {{ q1 }}"}]}
    book = Playbook.parse({"slug": "a", "title": "A", "examples": ["rate it"], "questions": [RATING], "result": result})
    assert result_for(book, {"q1": Answer(question_id="q1", data=4)}).text == "Rated 4/5"


def test_a_field_with_no_default_is_required(api):
    question = {"question": "Agreed?", "question_type": "agreement"}
    assert codes(api.post("/sessions", {"request": "Help", "questions": [question]})) == ["missing_field"]
"""
# What the guide says of a kind with only the required parts, and of one that extends another.
OTHER_KINDS = """
from .kind import OwnFields
from .choice import SingleChoice
from .data import DataKind


class Interval(DataKind):
    name, label, example = "interval", "Interval", '{"low": 1, "high": 2}'

    class Fields(OwnFields):
        minimum: int = 0

    def answer_schema(self, question):
        end = {"type": "integer", "minimum": question.minimum}
        return {"type": "object", "required": ["low", "high"], "properties": {"low": end, "high": end}}


class Agreement(SingleChoice):
    name, label = "agreement", "Agreement"

    class Fields(OwnFields):
        claim: str

    def completed(self, fields):
        return fields | {"choices": [{"id": "for", "label": "Agree"}, {"id": "against", "label": "Disagree"}]}
"""
OTHER_EXAMPLES = """ _EXAMPLES = [
+    Example(
+        {"question": "How many?", "question_type": "interval"},
+        fields={"data": {"low": 2, "high": 75}},
+        words="75",
+        fill_in=lambda tab: tab.fill("low", "2").fill("high", "75"),
+    ),
+    Example(
+        {"question": "Do you share this view?", "question_type": "agreement", "claim": "Tabs are best"},
+        fields={"selection": {"id": "against"}},
+        words="Disagree",
+        fill_in=lambda tab: tab.fill("Disagree"),
+        reply="disagree",
+    ),
"""
OTHER_STEPS = [
    ("clarifications/core/kinds/others.py", "python", OTHER_KINDS),
    ("clarifications/core/kinds/registry.py", "diff", ' _CLASSES = [\n+"others:Interval", "others:Agreement",\n'),
    ("tests/support/kinds.py", "diff", OTHER_EXAMPLES),
    ("tests/test_promises.py", "python", PROMISES),
]


def follow(tree, steps):
    for name, language, code in steps:
        path = tree / name
        if language == "diff":
            lines, text = code.splitlines(keepends=True), path.read_text(encoding="utf-8")
            context = "".join(line[1:] for line in lines if line.startswith(" "))
            assert text.count(context) == 1, f"The guide's lines are not in {name}"
            code = text.replace(context, "".join(line[1:] for line in lines))
        else:
            assert not path.exists()
        path.write_text(code, encoding="utf-8")


def run(tree, *arguments):
    # Without DATABASE_URL, whose test database this process holds.
    environment = {name: value for name, value in os.environ.items() if not re.match("DATABASE_URL|PYTEST_", name)}
    environment["PYTHONPATH"] = os.pathsep.join(map(str, [tree, ROOT / "client/src"]))
    done = subprocess.run([sys.executable, "-m", *arguments], cwd=tree, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_block_is_a_step_or_a_command():
    followed = {code for *_, code in STEPS} | {f'make test ARGS="{each}"\n' for each in COMMANDS}
    assert set(examples("CONTRIBUTING.md")) == followed


def test_each_walk_passes_the_tests_that_it_names(tmp_path):
    for name in TREE:
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("manage.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    follow(tmp_path, STEPS)
    python = [name for name, *_ in STEPS if name.endswith(".py")]
    run(tmp_path, "ruff", "check", *python)
    run(tmp_path, "ruff", "format", "--check", *python)

    follow(tmp_path, OTHER_STEPS)
    commands = [shlex.split(each) for each in COMMANDS]
    commands += [["tests/test_promises.py"], ["tests/kinds", "-k", "interval or agreement"]]
    # As one run, and without the client's tests and their server, since starting is most of the time.
    paths = {word for words in commands for word in words if word.startswith("tests/")}
    wanted = " or ".join(words[-1] if "-k" in words else Path(words[0]).name for words in commands)
    run(
        tmp_path,
        "pytest",
        "-q",
        "--junitxml=report.xml",
        "--ignore=tests/kinds/test_client.py",
        "-k",
        wanted,
        *sorted(paths),
    )

    passed = [each for each in ElementTree.parse(tmp_path / "report.xml").iter("testcase") if not len(each)]
    ran = " ".join(f"{each.get('classname').replace('.', '/')}.py::{each.get('name')}" for each in passed)
    surfaces = [f"tests/kinds/test_{name}.py" for name in ("api", "page", "replies", "review", "editor", "slack")]
    assert [each for each in [*paths, *surfaces, "[order-catering]"] if each not in ran] == []
