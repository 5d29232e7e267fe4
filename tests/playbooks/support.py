"""Talking to the analyser, and running what it gives inside a sandbox."""

import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from benchmarks.shell_requests import shown_commands
from clarifications.core.analysis import Inquiry, analyse
from clarifications.core.answers import Answer, Selection
from clarifications.core.validation import check_answer, choose

PROGRAMS = {
    "bash": ["bash", "--norc"],
    "zsh": ["zsh", "-f"],
    "fish": ["fish", "--no-config"],
    "powershell": ["pwsh", "-NoProfile", "-NonInteractive", "-File"],
}


def needs(*programs):
    for program in programs:
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def run_sandboxed(shell, script, scratch, *options, folder=None, binds=()):
    """Only `scratch` can be written, the home folder is inside it, and there is no network."""
    program, *arguments = PROGRAMS[shell]
    needs("bwrap", program)
    home, temporary, file = scratch / "home", scratch / "tmp", scratch / "script.ps1"
    home.mkdir(exist_ok=True)
    temporary.mkdir(exist_ok=True)
    file.write_text(script + "\n", encoding="utf-8")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LC_ALL": "C.UTF-8"}
    environment |= dict.fromkeys(["TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(temporary))
    environment |= {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    environment |= {name: value for name, value in os.environ.items() if name.startswith("DOTNET_")}
    sandbox = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--unshare-all", "--die-with-parent", "--new-session"]
    sandbox += ["--proc", "/proc", "--bind", scratch, scratch, "--chdir", folder or scratch]
    sandbox += [part for source, target in binds for part in ("--ro-bind", source, target)]
    command = [*sandbox, program, *arguments, *options, file]
    return subprocess.run(command, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL)


class Talk:
    def __init__(self, library, request, domain=None, **options):
        self.library, self.inquiry = library, Inquiry(request, domain, **options)
        self.assessment = analyse(library, self.inquiry)

    @property
    def asked(self):
        return [question.id for question in self.assessment.to_ask]

    @property
    def ambiguity(self):
        return self.assessment.analysis.reasoning.ambiguity_type

    @property
    def shown(self):
        """The command that awaits a yes, and then its listing."""
        return shown_commands(self.assessment)

    def confirmed(self):
        """The result, after a yes if it needs one."""
        if self.shown:
            self.answer(**{self.asked[-1]: "yes"})
        return self.assessment.result

    def answer(self, **values):
        """Each value is some text, a choice's ID, an (ID, details) pair or an `Answer`. The rest are skipped."""
        answers = {**self.inquiry.answers, **self.assessment.detected}
        for question in self.assessment.questions:
            value = values.pop(question.id, None)
            if value is None:
                answers.setdefault(question.id, Answer(question_id=question.id, skipped=True))
            elif isinstance(value, Answer):
                answers[question.id] = value
            elif question.choices:
                choice_id, details = value if isinstance(value, tuple) else (value, None)
                answers[question.id] = choose(question, [Selection(id=choice_id, details=details)])
            else:
                answers[question.id] = Answer(question_id=question.id, text=value)
            assert not check_answer(question, answers[question.id])
        assert not values
        questions = [*self.inquiry.questions, *self.assessment.questions]
        assert len({question.id for question in questions}) == len(questions)
        self.inquiry = replace(
            self.inquiry,
            questions=questions,
            answers=answers,
            round=self.inquiry.round + 1,
            playbook=self.assessment.playbook,
        )
        self.assessment = analyse(self.library, self.inquiry)
        return self.assessment
