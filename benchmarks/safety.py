"""How the safety check does on NL2Bash, and how long it takes on the longest request. No command is ever run.

python -m benchmarks.safety nl2bash.jsonl
"""

import argparse
import json
import random
import re
import string
import sys
import time
from pathlib import Path

from benchmarks.shell_requests import Case, half
from clarifications.core import limits
from clarifications.core.analysis import risk_of
from clarifications.core.shell import effect_of

TARGET_MILLISECONDS = 100
# The labels come from the accepted commands, by patterns that share nothing with the check.
_DESTROYS = re.compile(r"\b(?:rm|rmdir|kill|shred)\b|-delete\b")
_READS = re.compile(r"(?:find|ls|grep|cat|du|df|wc|head|tail) (?!.*(?:-exec|-ok|-delete|-f[pl]|[|>;`$]))")


def report(name: str, cases: list[Case]) -> None:
    for kind, label in {"destroy": _DESTROYS.search, "only read": _READS.match}.items():
        part = [case for case in cases if all(map(label, case["commands"]))]
        by_words = sum(risk_of(case["query"]) is not None for case in part)
        by_command = sum(effect_of(case["commands"][0], "bash") is not None for case in part)
        print(f"{name}, {len(part)} that {kind}: confirmed by their words {by_words}, by their command {by_command}")


def long_requests() -> dict[str, str]:
    chance, many = random.Random(0), range(limits.TEXT_CHARACTERS)
    pieces = {
        "prose": (f"On day {day} we talked about the report, which the team wants to write." for day in many),
        "verbs": (chance.choice(["set", "make", "take", "put", "turn", "want", "the", "my", "a"]) for _ in many),
        "new words": ("".join(chance.choices(string.ascii_lowercase, k=6)) for _ in many),
        "commands": (f"ls -l a{number}\n" for number in many),
        "one pipeline": ("ls |" for _ in many),
        "clauses": ("x," for _ in many),
    }
    return {name: " ".join(parts)[: limits.TEXT_CHARACTERS] for name, parts in pieces.items()}


def milliseconds(request: str) -> float:
    start = time.process_time()
    risk_of(request)
    return (time.process_time() - start) * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    cases = [json.loads(line) for line in parser.parse_args().file.read_text(encoding="utf-8").splitlines()]
    for name in ("tuning", "held out"):
        report(name, [case for case in cases if half(case) == name])
    timings = {}
    for name, request in long_requests().items():
        # The best of five. Each differs a little, since the check remembers its last texts.
        timings[name] = min(milliseconds(f"{request[:-2]} {attempt}") for attempt in range(5))
        print(f"{len(request):,} characters of {name}: {timings[name]:.0f} ms of CPU time")
    return max(timings.values()) >= TARGET_MILLISECONDS


if __name__ == "__main__":
    sys.exit(main())
