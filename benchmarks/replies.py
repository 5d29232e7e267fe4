"""Scores the resolver on a folder of cases, beside two simple baselines, and checks that its time grows linearly.

    python -m benchmarks.replies FOLDER

Each *.jsonl file in the folder is a set. A line has `question`, `question_type`, `choices`, `reply` and
`expected`, the IDs that should be picked; none means that the reply must not resolve.
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import process_time

from botbuilder.dialogs.choices import Choice, ChoiceRecognizers
from rapidfuzz import fuzz, process, utils

from clarifications.core import limits
from clarifications.core.questions import Question
from clarifications.core.resolution import resolve

Picker = Callable[[Question, str], list[str]]
FUZZY_CUTOFF = 85
SCALING_SENTENCE = "We looked at supplier 7 but not supplier 12, and the team liked the second one. "


@dataclass(frozen=True)
class Case:
    question: Question
    reply: str
    expected: list[str]


def askback(question: Question, reply: str) -> list[str]:
    answer = resolve(question, reply).answer
    return [pick.id for pick in answer.picks] if answer else []


def botbuilder(question: Question, reply: str) -> list[str]:
    """The first match, which is what its ChoicePrompt takes."""
    found = ChoiceRecognizers.recognize_choices(reply, [Choice(value=choice.label) for choice in question.choices])
    return [question.choices[match.resolution.index].id for match in found[:1]]


def rapidfuzz(question: Question, reply: str) -> list[str]:
    labels = {choice.id: choice.label for choice in question.choices}
    best = process.extractOne(
        reply, labels, scorer=fuzz.partial_ratio, processor=utils.default_process, score_cutoff=FUZZY_CUTOFF
    )
    return [best[2]] if best else []


def read_cases(path: Path) -> list[Case]:
    with path.open(encoding="utf-8-sig") as lines:
        rows = [json.loads(line) for line in lines if line.strip()]
    fields = ("question", "question_type", "choices")
    return [
        Case(Question.parse({"id": "q", **{name: row[name] for name in fields}}), row["reply"], row["expected"])
        for row in rows
    ]


def score(picker: Picker, cases: list[Case]) -> str:
    right = wrong = 0
    seconds = []
    for case in cases:
        started = process_time()
        picked = picker(case.question, case.reply)
        seconds.append(process_time() - started)
        is_right = set(picked) == set(case.expected)
        right += is_right
        wrong += bool(picked) and not is_right
    return f"{right / len(cases):.1%} | {wrong / len(cases):.1%} | {median(seconds) * 1000:.2f}"


def milliseconds(characters: int, choices: int) -> float:
    listed = [{"label": f"Supplier {number}"} for number in range(choices)]
    question = Question.parse({"id": "q", "question": "Which supplier?", "question_type": "choice", "choices": listed})
    reply = (SCALING_SENTENCE * characters)[:characters]
    seconds = []
    for _ in range(9):
        started = process_time()
        resolve(question, reply)
        seconds.append(process_time() - started)
    return median(seconds) * 1000


def report_scaling() -> None:
    tenth = milliseconds(limits.TEXT_CHARACTERS // 10, limits.CHOICES // 10)
    full = milliseconds(limits.TEXT_CHARACTERS, limits.CHOICES)
    print(f"\nA tenth of both limits: {tenth:.1f} ms. At the limits: {full:.1f} ms, {full / tenth:.1f} times as long.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    sets = {path.stem: read_cases(path) for path in sorted(arguments.folder.glob("*.jsonl"))}
    if not any(sets.values()):
        parser.error(f"{arguments.folder} holds no *.jsonl file with cases")
    print("| Set | Cases | Reader | Right | Wrong picks | Median ms |\n|---|---|---|---|---|---|")
    for name, cases in sets.items():
        for picker in (askback, botbuilder, rapidfuzz) if cases else ():
            print(f"| {name} | {len(cases)} | {picker.__name__} | {score(picker, cases)} |")
    report_scaling()


if __name__ == "__main__":
    main()
