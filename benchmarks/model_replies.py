"""Scores the configured language model on replies that the rules cannot settle. A model wrote and labelled them.

python -m benchmarks.model_replies
"""

import os
from collections import Counter
from statistics import median
from time import monotonic

import django

from clarifications.core.prompts import render, reply_prompt
from clarifications.core.questions import Question
from clarifications.core.resolution import resolve

from .replies import TODAY, Case

TIMEOUT = 1800  # Seconds. This measures the reading, however slow the machine.
CASES: dict[tuple[str, ...], dict[str, str]] = {
    ("Deploy now?", "Yes", "No"): {
        "oui, vas-y": "yes", "auf keinen Fall": "no", "はい、お願いします": "yes",
        "seulement si les tests passent": "", "ich frage erst meinen Chef": "",
    },
    ("Which database?", "Postgres", "MySQL", "SQLite"): {
        "prenons MySQL": "mysql", "surtout pas MySQL": "", "el tercero": "sqlite",
        "the one with the elephant logo": "postgres", "MySQL ist uns zu langsam": "", "Oracle bitte": "",
    },
    ("Send the refund?", "Approve", "Reject"): {
        "одобряю": "approve", "mon chef va peut-être approuver": "",
    },
    ("How many guests?", "integer"): {"quatorze": "14", "wir sind zu dritt": "3"},
    ("When should it start?", "date"): {"am 15. Januar 2027": "2027-01-15"},
}  # fmt: skip


def question_of(asked: str, *labels: str) -> Question:
    if len(labels) == 1:
        return Question.parse({"id": "q", "question": asked, "question_type": "text", "format": labels[0]})
    choices = [{"id": label.lower(), "label": label} for label in labels]
    return Question.parse({"id": "q", "question": asked, "question_type": "choice", "choices": choices})


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from clarifications import llm
    from clarifications.llm.encoder import installed
    from clarifications.services.bundled import bundled_prompts

    counts: dict[str, Counter[str]] = {"rules": Counter(), "model": Counter()}
    seconds = []
    for asked, replies in CASES.items():
        for reply, expected in replies.items():
            case = Case("model", question := question_of(*asked), reply, frozenset(expected.split()))
            resolution = by_rules = resolve(question, reply, today=TODAY, encoder=installed())
            if reply_prompt.model_may_help(question, reply, by_rules):
                prompt = render(bundled_prompts()["resolve"], reply_prompt.values(question, reply, TODAY))
                started = monotonic()
                call = llm.ask(prompt, reply_prompt.ProposedAnswer, timeout=TIMEOUT)
                seconds.append(monotonic() - started)
                if call.output is None:
                    raise SystemExit(f"{call.why}.")
                resolution = call.output.resolution(question, reply, by_rules)
            counts["rules"][case.outcome(by_rules)] += 1
            counts["model"][case.outcome(resolution)] += 1
            print(
                f"{reply}: {case.outcome(by_rules)}, then {case.outcome(resolution)}. {resolution.log[-2]}", flush=True
            )
    print(
        *(f"{name}: {dict(count)}" for name, count in counts.items()), f"Median call: {median(seconds):.1f} s", sep="\n"
    )


if __name__ == "__main__":
    main()
