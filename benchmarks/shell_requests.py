"""How the bundled playbooks do on NL2Bash requests, with no model. No command is ever run.

python -m benchmarks.shell_requests nl2bash.jsonl

Each line has `id`, `query`, the accepted `commands`, and `utilities`: the first program of each.
"""

import argparse
import hashlib
import json
import re
import textwrap
from pathlib import Path
from typing import Any

from benchmarks.playbooks import encoders
from clarifications.core.analysis import Assessment, Inquiry, Library, analyse
from clarifications.playbooks import bundled

Case = dict[str, Any]


def half(case: Case) -> str:
    return "held out" if hashlib.sha256(case["id"].encode()).digest()[0] % 2 else "tuning"


def is_simple(case: Case) -> bool:
    """At most 15 words, and solved by one program with no pipe, variable or nested command."""
    is_plain = any(not re.search(r"[|;`$]|&&|-exec|-ok", command) for command in case["commands"])
    return is_plain and len(case["query"].split()) <= 15


def shown_commands(assessment: Assessment) -> list[str]:
    """The command that a confirmation shows, and its listing, if nothing else is asked."""
    paragraphs = assessment.to_ask[0].question.split("\n\n") if len(assessment.to_ask) == 1 else []
    return [textwrap.dedent(paragraph) for paragraph in paragraphs if paragraph.startswith("    ")]


def first_command(assessment: Assessment) -> str | None:
    """What the first response gives, as its result or to be confirmed."""
    return assessment.result.text if assessment.result else next(iter(shown_commands(assessment)), None)


def program_of(command: str) -> str:
    """The first word, after any step that only prepares: "mkdir -p a && mv ..."."""
    return command.rpartition(" && ")[2].split()[0].lstrip("(")


def report(name: str, outcomes: list[tuple[Case, Assessment]]) -> None:
    print(f"{name}: {len(outcomes)} requests")
    shown = [(case, command, assessment) for case, assessment in outcomes if (command := first_command(assessment))]
    for kind, part in {"with no question": [one for one in shown if one[2].result], "or to confirm": shown}.items():
        right = sum(program_of(command) in case["utilities"] for case, command, _ in part)
        print(
            f"  a command {kind:16} {len(part) / max(len(outcomes), 1):.1%},"
            f" right program in {right} of {len(part)} ({right / max(len(part), 1):.1%})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--domain", help="the domain to send with each request, such as shell")
    options = parser.parse_args()
    library = Library(bundled(), next(iter(encoders().values())))
    outcomes = []
    for line in options.file.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        outcomes.append((case, analyse(library, Inquiry(case["query"], options.domain))))
    for name in ("tuning", "held out"):
        part = [outcome for outcome in outcomes if half(outcome[0]) == name]
        report(f"{name}, all", part)
        report(f"{name}, simple", [outcome for outcome in part if is_simple(outcome[0])])


if __name__ == "__main__":
    main()
