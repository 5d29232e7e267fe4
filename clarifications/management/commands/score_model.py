import random
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from pydantic import ValidationError
from tqdm import tqdm

from ... import llm
from ...core.analysis import Inquiry, Library
from ...core.prompts import ProposedAnalysis, analysis_prompt, render
from ...llm import LabelledRequest, ModelScore
from ...services import prompt_for, published_shelf

ROW = "{:<16}{:>18}{:>19}{:>10}{:>10}"


class Command(BaseCommand):
    help = "Score the configured model and the published prompt on whether to ask, beside always asking."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help='JSON Lines with "query" and "needs_clarification", as in IN3.')
        parser.add_argument("--sample", type=int, help="Score only this many requests, drawn at random.")
        parser.add_argument("--seed", type=int, default=0, help="Which sample to draw.")

    def handle(self, *, file: Path, sample: int | None, seed: int, **options: Any) -> None:
        if not llm.is_configured():
            raise CommandError("No model is configured. Set ASKBACK_MODEL.")
        requests = _read(file)
        if sample is not None:
            requests = random.Random(seed).sample(requests, max(0, min(sample, len(requests))))
        if not requests:
            raise CommandError("There are no requests to score.")
        call_command("migrate", verbosity=0)
        if (version := prompt_for("analyse")) is None:
            raise CommandError("No version of the analyse prompt is published.")
        library = published_shelf().library
        outcomes = [_decide(version.content, library, request) for request in tqdm(requests, unit="request")]
        self.stdout.write(f"{settings.MODEL}, prompt version {version.number}, {len(requests)} requests\n\n")
        self.stdout.write(ROW.format("", "Asked when vague", "Silent when clear", "Accuracy", "Balanced"))
        self._write_row("The model", ModelScore.of(requests, [asks for asks, _ in outcomes]))
        self._write_row("Always asking", ModelScore.of(requests, [True] * len(requests)))
        self._write_costs([call for _, call in outcomes])

    def _write_row(self, name: str, score: ModelScore) -> None:
        counts = f"{score.asked_when_vague}/{score.vague}", f"{score.silent_when_clear}/{score.clear}"
        self.stdout.write(ROW.format(name, *counts, f"{score.accuracy:.0%}", f"{score.balanced_accuracy:.0%}"))

    def _write_costs(self, calls: list[llm.Call[ProposedAnalysis]]) -> None:
        failures = Counter(call.failure for call in calls if call.failure)
        lines = [
            f"\nFailed calls, counted as wrong: {', '.join(f'{n} {kind}' for kind, n in failures.items()) or 'none'}",
            f"Retries: {sum(call.retries for call in calls)}",
            f"Repairs: {sum(call.output.repairs for call in calls if call.output)}",
            f"Median latency: {median(call.latency_ms for call in calls) / 1000:.1f} s",
            f"Tokens: {sum(call.input_tokens for call in calls):,} in, {sum(c.output_tokens for c in calls):,} out",
        ]
        self.stdout.write("\n".join(lines))


def _decide(prompt: str, library: Library, request: LabelledRequest) -> tuple[bool | None, llm.Call[ProposedAnalysis]]:
    """Whether the model would ask. Playbooks serve only as its examples, and the safety gate is left out."""
    inquiry = Inquiry(request.query, threshold=settings.CONFIDENCE_THRESHOLD)
    call = llm.ask(render(prompt, analysis_prompt.values(inquiry, context="", library=library)), ProposedAnalysis)
    if call.failure == llm.Failure.MISCONFIGURED:
        raise CommandError(call.detail)
    return (not call.output.is_understood(inquiry) if call.output else None), call


def _read(file: Path) -> list[LabelledRequest]:
    try:
        lines = file.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise CommandError(f"Cannot read {file} as UTF-8 text: {error}") from None
    return [_parse(line, number) for number, line in enumerate(lines, 1) if line.strip()]


def _parse(line: str, number: int) -> LabelledRequest:
    try:
        return LabelledRequest.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        raise CommandError(": ".join([f"Line {number}", *map(str, fault["loc"]), fault["msg"]])) from None
