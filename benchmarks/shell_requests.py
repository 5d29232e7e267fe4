"""How the bundled playbooks do on NL2Bash requests, with no model. No command is ever run.

python -m benchmarks.shell_requests nl2bash.jsonl

Each line has `id`, `query`, the accepted `commands`, and `utilities`: the first program of each.
"""

import argparse
import hashlib
import json
import re
from pathlib import Path
from typing import Any

from clarifications.core.analysis import Inquiry, Library, analyse
from clarifications.playbooks import bundled

Case = dict[str, Any]


def half(case: Case) -> str:
    return "held out" if hashlib.sha256(case["id"].encode()).digest()[0] % 2 else "tuning"


def is_simple(case: Case) -> bool:
    """At most 15 words, and solved by one program with no pipe, variable or nested command."""
    is_plain = any(not re.search(r"[|;`$]|&&|-exec|-ok", command) for command in case["commands"])
    return is_plain and len(case["query"].split()) <= 15


def report(name: str, outcomes: list[tuple[Case, str | None]]) -> None:
    right = [command.split()[0] in case["utilities"] for case, command in outcomes if command]
    print(
        f"{name:18} {len(outcomes):5} requests, {len(right) / max(len(outcomes), 1):.1%} at once,"
        f" right program in {sum(right)} of {len(right)} ({sum(right) / max(len(right), 1):.1%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--domain", help="the domain to send with each request, such as shell")
    options = parser.parse_args()
    library = Library(bundled())
    outcomes = []
    for line in options.file.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        result = analyse(library, Inquiry(case["query"], options.domain)).result
        outcomes.append((case, result.text if result else None))
    for name in ("tuning", "held out"):
        part = [outcome for outcome in outcomes if half(outcome[0]) == name]
        report(f"{name}, all", part)
        report(f"{name}, simple", [outcome for outcome in part if is_simple(outcome[0])])


if __name__ == "__main__":
    main()
