"""The bundled commands, in their real shells."""

import json
import os
from collections import defaultdict
from contextlib import suppress
from functools import cache

import pytest

from clarifications.core.playbooks.template_filters import TemplateValue, Unsupported
from clarifications.core.playbooks.templates import TemplateRenderer, UnusableTemplate
from clarifications.core.shell import effect_of, quote, quote_path
from clarifications.playbooks import bundled
from tests.playbooks.effects import CASES, KEEP_EVERY_FILE, PASS_ON
from tests.playbooks.support import PROGRAMS, Talk, run_sandboxed

POSIX = ["bash", "zsh", "fish"]
AWKWARD = ["a b", "it's", 'say "hi"', "$(touch x)", "`touch x`", "a;b|c&d", "*", "~", "-rf", "back\\slash\\", "a\nb",
           "‘curly’ “quotes”", "#!", "{a,b}", "%1", "=x", "007", "1kb", "型号", "a,b", "@a"]  # fmt: skip
SAMPLES = [
    "it's a $x",
    "a.zip\nb.tar.gz",
    "a.gz",
    "name",
    "644",
    "2 days",
    "90 minutes",
    "5 MB",
    "2027-03-01",
    "a@b.c:/d",
]
PARSE_POWERSHELL = """
foreach ($command in Get-Content -Raw commands.json | ConvertFrom-Json) {
    $errors = $null
    $null = [System.Management.Automation.Language.Parser]::ParseInput($command, [ref]$null, [ref]$errors)
    if ($errors) { $command }
}"""


def run(shell, script, folder, *options):
    done = run_sandboxed(shell, script, folder.parent, *options, folder=folder)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "scratch"
    (folder / "src" / "empty").mkdir(parents=True)
    (folder / "notes.txt").write_text("pear\napple\n\npear\n")
    (folder / "src" / "it's here.py").write_text("# TODO: a.b\n")
    (folder / "big.log").write_bytes(b"x" * 30_000)
    os.utime(folder / "big.log", (0, 0))
    return folder


def chosen(name, choice, choice_ids=()):
    return TemplateValue((choice.value or choice.label,), name, choice_ids)


def filled(playbook, variant, shell):
    """The variant with each choice in turn. Each text is the first sample, from a few starts, that it accepts."""
    template = playbook.result
    choices = [{}, *({q.id: (choice.id,)} for q in playbook.questions for choice in q.choices)]
    closed = {q.id: q.choices[0] for q in playbook.questions if q.choices and not q.choices[-1].needs_details}
    for first in range(3):
        samples = dict.fromkeys(template.names_in(variant.text), first)
        for picks in choices if first == 0 else choices[:1]:
            while max(samples.values(), default=0) < len(SAMPLES):
                values = {name: TemplateValue((SAMPLES[n],), name, picks.get(name, ())) for name, n in samples.items()}
                values |= {name: chosen(name, closed[name], picks.get(name, ())) for name in samples.keys() & closed}
                try:
                    yield TemplateRenderer(values, template.parts, shell).render(variant.text)
                    break
                except Unsupported:
                    break
                except UnusableTemplate as unusable:
                    samples[unusable.question_id] += 1


@cache
def renderings():
    """Every variant for each of its shells: with every choice, and with no optional answer."""
    commands = defaultdict(dict)
    for playbook in (playbook for playbook in bundled() if playbook.gives_commands):
        for variant in playbook.result.variants:
            for shell in variant.shells:
                found = set(filled(playbook, variant, shell))
                required = {
                    q.id: chosen(q.id, q.choices[0]) if q.choices else TemplateValue(("7",), q.id)
                    for q in playbook.questions
                    if q.ask == "when_missing"
                }
                with suppress(UnusableTemplate, Unsupported):
                    found.add(TemplateRenderer(required, playbook.result.parts, shell).render(variant.text))
                assert found, (playbook.slug, shell)
                commands[shell] |= dict.fromkeys(found, playbook.slug)
    return commands


def test_every_template_that_could_lose_a_file_is_proved_by_its_effect():
    proved = {(case.slug, shell) for case in CASES for shell in case.shells}
    unproved = {
        (slug, shell): command
        for shell, commands in renderings().items()
        for command, slug in commands.items()
        if (slug, shell) not in proved and slug not in KEEP_EVERY_FILE | PASS_ON and effect_of(command, shell)
    }
    assert unproved == {}


@pytest.mark.parametrize("shell", POSIX)
def test_every_template_is_valid_syntax(shell, folder):
    commands = sorted(renderings()[shell])
    assert len(commands) > 150
    # Some are destructive: -n only parses them, and the false condition is a second lock.
    opening, closing = ("if false", "end") if shell == "fish" else ("if false; then", "fi")
    assert run(shell, "\n".join([opening, *commands, closing]), folder, "-n") == ""


def test_every_powershell_template_is_valid_syntax(folder):
    (folder / "commands.json").write_text(json.dumps([*sorted(renderings()["powershell"]), "Broken-Control ("]))
    assert run("powershell", PARSE_POWERSHELL, folder).strip() == "Broken-Control ("


def test_every_cmd_template_has_paired_quotes():
    assert [command for command in renderings()["cmd"] if command.count('"') % 2] == []


@pytest.mark.parametrize("shell", PROGRAMS)
def test_a_quoted_value_arrives_unchanged(shell, folder):
    echo = "function show($v) { [Console]::Write([string]$v + '<>') }\n" if shell == "powershell" else ""
    program = "show" if shell == "powershell" else "printf '%s<>'"
    words = [quote(value, shell, always=value.startswith("-")) for value in AWKWARD]
    words += [quote_path(path, shell) for path in ("~/it's $x", "-rf", "~bob")]
    output = run(shell, echo + "\n".join(f"{program} {word}" for word in words), folder)
    assert output.split("<>")[:-1] == [*AWKWARD, f"{folder.parent}/home/it's $x", "./-rf", "~bob"]


# Each stays inside the scratch folder. The second item is part of what it prints.
EVERY_SHELL = [
    ("find python files", "it's here.py"),
    ("find files larger than 2KB older than 30 days", "big.log"),
    ("count files", "3"),
    ("list files", "notes.txt"),
    ("what directory am I in", "scratch"),
    ("show the 1 largest files", "big.log"),
    ("show the newest files", "notes.txt"),
    ('search for "a.b" in python files', "TODO"),
    ("show notes.txt", "apple"),
    ("show the first line of notes.txt", "pear"),
    ("show the last 2 lines of notes.txt", "pear"),
    ("count the lines in notes.txt", "4"),
    ("sort notes.txt", "apple\npear\npear"),
    ("remove duplicate lines from notes.txt", "pear\napple"),
    ("remove blank lines from notes.txt", "apple\npear"),
    ("sha256 checksum of notes.txt", "notes.txt"),
    ("hex dump of notes.txt", "70 65 61 72"),
    ("show the permissions of notes.txt", "notes.txt"),
    ('create a folder called "new one"', ""),
    ('create an empty file called "-x.txt"', ""),
    ('rename "-x.txt" to "y z.txt"', ""),
    ("create a symlink named shortcut pointing to notes.txt", ""),
    ("list files", "y z.txt"),
    ('append "it\'s $5" to "y z.txt"', ""),
    ('show "y z.txt"', "it's $5"),
    ("show notes.txt without the pear lines", "apple"),
]
POSIX_ONLY = [
    ("find empty directories", "./src/empty"),
    ("find files modified today", "notes.txt"),
    ("find txt and log files except big.log", "notes.txt"),
    ("count lines in python files", "1"),
    ("total size of log files", "total"),
    ("find duplicate files", ""),
    ("count occurrences of pear in notes.txt", "2"),
    ("count lines containing apple in notes.txt", "1"),
    ("show line 2 of notes.txt", "apple"),
    ("most common lines in notes.txt", "2 pear"),
    ("reverse the lines of notes.txt", "pear\n\napple"),
    ("size of the src folder", "src"),
    ("find folders larger than 20 KB", "K\t."),
    ("largest folders", "./src"),
    ("full path of notes.txt", "scratch/notes.txt"),
    ("copy notes.txt to copy.txt", ""),
    ("compare notes.txt and copy.txt", ""),
    ('replace "pear" with "a/b&c" in copy.txt', ""),
    ("show copy.txt", "a/b&c\napple"),
    ("make copy.txt executable", ""),
    ("find executable files", "copy.txt"),
    ("split notes.txt into pieces of 2 lines", ""),
    ("print notes.txt in uppercase", "APPLE"),
    ("which lines are repeated in notes.txt", "pear"),
    ("gzip notes.txt", ""),
    ("read notes.txt.gz without unpacking it", "apple"),
    ("search for apple in notes.txt.gz", "2:apple"),
    ("compress the src folder into all.tar.gz", ""),
    ("list the contents of all.tar.gz", "src/it's here.py"),
    ('extract all.tar.gz into "new one"', ""),
    ('find python files in "new one"', "new one/src/it's here.py"),
    ("move log files to the src folder", ""),
    ("find log files", "src/big.log"),
]


@pytest.mark.parametrize("shell", PROGRAMS)
def test_harmless_commands_do_what_was_asked(library, shell, folder):
    cases = EVERY_SHELL + (POSIX_ONLY if shell in POSIX else [])
    results = {request: Talk(library, request, known={"shell": shell}).confirmed() for request, _ in cases}
    assert [request for request, result in results.items() if not result] == []
    ending = " | Out-String -Width 300\necho '<>'" if shell == "powershell" else "\necho '<>'"
    outputs = run(shell, "\n".join(results[request].text + ending for request, _ in cases), folder).split("<>")
    wrong = [(case, output) for case, output in zip(cases, outputs[:-1], strict=True) if case[1] not in output]
    assert wrong == []
