"""How whole messages are read: python -m benchmarks.dialogue [--show-tuning]

The rules are tuned on the cases in dialogue.yaml, and only those are ever printed. The others are in unseen.yaml.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Any

import django
import yaml

from clarifications.core import limits
from clarifications.core.answers import Answer
from clarifications.core.dialogue import Dialogue, Say, Setting, Turn, step
from clarifications.core.language.encoder import Encoder
from clarifications.core.session_bodies import NewSession

from .unseen import unseen

TODAY = date(2027, 2, 10)
OUTCOMES = ("right", "proposed", "re-asked", "wrong")
LONG_MESSAGES = ("Acme and Globex, mutual, 2 years. ", "word ", "1a ", "not ", "twenty one ", "Why? ", "1 March, ", "x")


@dataclass(frozen=True)
class Case:
    form: dict[str, Any]
    before: list[str]
    message: str
    expected: dict[str, str]
    set: str


def cases() -> Iterator[Case]:
    data = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    nda = yaml.safe_load((files("clarifications") / "playbooks" / "nda.yaml").read_text(encoding="utf-8"))
    questions = [{k: v for k, v in each.items() if not k.startswith("detect")} for each in nda["questions"]]
    forms = data["forms"] | {"nda": {"request": "Draft an NDA", "questions": questions}}
    for name, groups in {"tuning": data["groups"], "unseen": unseen("dialogue")}.items():
        for group in groups:
            for message, expected in group["cases"].items():
                yield Case(forms[group["form"]], group.get("before", []), message, expected, name)


def opening(case: Case, encoder: Encoder | None) -> tuple[Setting, Turn]:
    new = NewSession.parse(case.form)
    setting = Setting(new.questions or [], request=new.request, today=TODAY, confirm=True, encoder=encoder)
    turn = Turn(Dialogue(), {}, [], "", [])
    for message in case.before:
        turn = step(setting, turn.state, turn.answers, Say(message))
    return setting, turn


def play(case: Case, encoder: Encoder | None) -> tuple[dict[str, str], Turn]:
    """The answers before the case's message, and the turn that it gives."""
    setting, turn = opening(case, encoder)
    return _values(turn.answers.values()), step(setting, turn.state, turn.answers, Say(case.message))


def outcome(case: Case, before: dict[str, str], turn: Turn) -> str:
    """Wrong if anything committed is wrong. Else proposed if a yes gives just what was meant, and re-asked if not."""
    committed = {key: value for key, value in _values(turn.answers.values()).items() if before.get(key) != value}
    if any(not _fits(case, key, value) for key, value in committed.items()):
        return "wrong"
    proposed = _values(turn.proposed)
    if (committed | proposed).keys() != case.expected.keys() or not all(_fits(case, *p) for p in proposed.items()):
        return "re-asked"
    return "proposed" if proposed else "right"


def _fits(case: Case, key: str, value: str) -> bool:
    return value in case.expected.get(key, "").split("|")


def _values(answers: Iterable[Answer]) -> dict[str, str]:
    return {
        answer.question_id: answer.text
        or ",".join(f"other:{pick.details}" if pick.id == "other" else pick.id for pick in answer.picks)
        for answer in answers
    }


def _slowest_long_message(encoder: Encoder | None) -> float:
    """Against each opening of the NDA intake, in milliseconds of CPU."""
    openings = {tuple(case.before): case for case in cases() if case.form["request"] == "Draft an NDA"}
    times = []
    for case in openings.values():
        setting, turn = opening(case, encoder)
        for piece in LONG_MESSAGES:
            for length in (limits.TEXT_CHARACTERS, 2900, 400):
                started = time.process_time()
                step(setting, turn.state, turn.answers, Say((piece * length)[:length]))
                times.append(time.process_time() - started)
    return 1000 * max(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show-tuning", action="store_true", help="list the tuning cases that were not right")
    show = parser.parse_args().show_tuning
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from clarifications.llm.encoder import installed

    print("| Set | Encoder | Messages | Right | Proposed | Re-asked | Wrong |\n|---|---|---|---|---|---|---|")
    for encoder in dict.fromkeys([installed(), None]):
        counts: dict[str, Counter[str]] = {"tuning": Counter(), "unseen": Counter()}
        for case in cases():
            before, turn = play(case, encoder)
            counts[case.set][result := outcome(case, before, turn)] += 1
            if show and case.set == "tuning" and result != "right":
                print(f"{result}: {case.message!r} -> {turn.reply.split('Question ')[0]!r}")
        for part, count in counts.items():
            figures = " | ".join(str(count[name]) for name in OUTCOMES)
            print(f"| {part} | {'yes' if encoder else 'no'} | {count.total()} | {figures} |")
    print(f"Slowest long message: {_slowest_long_message(installed()):.0f} ms")


if __name__ == "__main__":
    main()
