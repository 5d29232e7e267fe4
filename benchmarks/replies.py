"""Scores the resolver with and without the encoder, and times it.

    python -m benchmarks.replies [FOLDER]

The set "own" is replies.yaml, beside this file, and "unseen", which is never halved, is in unseen.yaml. Each *.jsonl
file in FOLDER is another set. A line has `question`, `question_type`, `reply`, and either `choices` and `expected`, the
IDs that should be picked, or `format` and `expected_text`. Nothing expected means that nothing may be committed. A
`kind` other than "plain" marks a trap.
"""

import argparse
import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import django
import yaml

from clarifications.core import limits
from clarifications.core.answers import Answer
from clarifications.core.language.encoder import Encoder
from clarifications.core.questions import Question
from clarifications.core.resolution import Resolution, resolve

from .unseen import unseen

TODAY = date(2026, 12, 27)
OUTCOMES = ("right", "proposed", "needless", "misproposed", "re-asked", "wrong")
FILLING = "We looked at supplier 7 but not supplier 12, and on 3 May the team liked the second one for 2 years. "


@dataclass(frozen=True)
class Case:
    set: str
    question: Question
    reply: str
    expected: frozenset[str]

    @property
    def half(self) -> str:
        return "held-out" if sha256(self.reply.encode()).digest()[0] % 2 else "tuning"

    def outcome(self, resolution: Resolution) -> str:
        """Where nothing may be committed, to ask again is right, and a proposal is needless."""
        if resolution.answer:
            return "right" if _values(resolution.answer) == self.expected else "wrong"
        if resolution.proposal:
            unwanted = "misproposed" if self.expected else "needless"
            return "proposed" if _values(resolution.proposal) == self.expected else unwanted
        return "re-asked" if self.expected else "right"


def _values(answer: Answer) -> set[str]:
    return {answer.text} if answer.text else {pick.id for pick in answer.picks}


def public_cases(path: Path) -> Iterator[Case]:
    for row in map(json.loads, filter(str.strip, path.read_text(encoding="utf-8-sig").split("\n"))):
        fields = {name: row[name] for name in ("question", "question_type", "choices", "format") if row.get(name)}
        name = path.stem + {None: "", "plain": ", plain"}.get(row.get("kind"), ", traps")
        expected = row.get("expected") or filter(None, [row.get("expected_text")])
        yield Case(name, Question.parse({"id": "q", **fields}), row["reply"], frozenset(expected))


def bundled_cases(name: str, entries: list[dict[str, Any]]) -> Iterator[Case]:
    for entry in entries:
        labels = entry.get("choices", [])
        fields: dict[str, Any] = {"id": "q", "question": entry["question"], "format": entry.get("format")}
        fields["question_type"] = "multi_choice" if entry.get("several") else "choice" if labels else "text"
        question = Question.parse({**fields, "choices": [{"label": label} for label in labels]})
        ids = {choice.label: choice.id for choice in question.choices}
        for answer, replies in entry["plain"].items():
            expected = frozenset(ids.get(part, part) for part in answer.split(" + "))
            yield from (Case(f"{name}, plain", question, reply, expected) for reply in replies)
        for reply, answer in (dict.fromkeys(entry["traps"]) | entry.get("tricky", {})).items():
            yield Case(f"{name}, traps", question, reply, frozenset([answer] if answer else []))


def report_accuracy(cases: list[Case], encoder: Encoder | None, *, show: list[str]) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = defaultdict(list)
    for case in cases:
        started = process_time()
        resolution = resolve(case.question, case.reply, today=TODAY, encoder=encoder)
        seconds[case.set].append(process_time() - started)
        counts[case.set][outcome := case.outcome(resolution)] += 1
        if outcome in show:
            print(f"{outcome}: {case.question.question[-50:]!r} {case.reply[:200]!r} {resolution.log[1:-1]}")
    print(f"\n| {'With' if encoder else 'Without'} the encoder | Cases | {' | '.join(OUTCOMES)} | Median ms |")
    print("|---" * (len(OUTCOMES) + 3) + "|")
    for name, count in sorted(counts.items()):
        shares = " | ".join(f"{100 * count[outcome] / count.total():.1f}" for outcome in OUTCOMES)
        print(f"| {name} | {count.total()} | {shares} | {median(seconds[name]) * 1000:.1f} |")


def report_scaling(encoder: Encoder | None) -> None:
    print("\n| Question | A tenth of the limits, ms | At the limits, ms |\n|---|---|---|")
    for kind in ("choice", "multi_choice", "text", "number", "date"):
        tenth, full = (_milliseconds(kind, share, encoder) for share in (10, 1))
        print(f"| {kind} | {tenth:.0f} | {full:.0f} |")


def _milliseconds(kind: str, share: int, encoder: Encoder | None) -> float:
    fields: dict[str, Any] = {"question_type": "text", "format": None if kind == "text" else kind}
    if "choice" in kind:
        fields = {
            "question_type": kind,
            "choices": [{"label": f"Supplier {n}"} for n in range(limits.CHOICES // share)],
        }
    question = Question.parse({"id": "q", "question": "Which supplier?", **fields})
    reply = (FILLING * limits.TEXT_CHARACTERS)[: limits.TEXT_CHARACTERS // share]
    seconds = []
    for _ in range(5):
        started = process_time()
        resolve(question, reply, today=TODAY, encoder=encoder)
        seconds.append(process_time() - started)
    return median(seconds) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--half", choices=["tuning", "held-out"], help="Only this half, split by a hash of the reply.")
    parser.add_argument("--show", nargs="+", choices=OUTCOMES, default=[], help="Print the cases with these outcomes.")
    arguments = parser.parse_args()
    paths = sorted(arguments.folder.glob("*.jsonl")) if arguments.folder else []
    if arguments.folder and not paths:
        parser.error(f"{arguments.folder} holds no *.jsonl file")
    own = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    halved = [*bundled_cases("own", own), *(case for path in paths for case in public_cases(path))]
    cases = [case for case in halved if arguments.half in {None, case.half}]
    cases += bundled_cases("unseen", unseen("replies"))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from clarifications.llm.encoder import installed

    for encoder in dict.fromkeys([installed(), None]):
        report_accuracy(cases, encoder, show=arguments.show)
    report_scaling(installed())


if __name__ == "__main__":
    main()
