"""The whole answering form. It holds no rule of its own about what a valid answer is."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from ...core.answers import Answer
from ...core.faults import Fault, Invalid
from ...core.validation import is_asked, validate_submission
from ...services.drafts import Fields
from ...services.snapshots import Snapshot
from .entries import Entry
from .wording import errors_for, stray_details

QUESTIONS_WITHOUT_CHECK = 3
OWN_WORDS = "words"


def parts_of(posted: QueryDict) -> dict[str, Fields]:
    """Posted fields, grouped by the part of the form that they belong to: `q2-details-3` goes with `q2`."""
    parts: dict[str, Fields] = {part: {} for part in posted.getlist("part")}
    for name, values in posted.lists():
        if (part := name.partition("-")[0]) in parts:
            parts[part][name] = values
    return parts


class AnswerForm:
    def __init__(self, snapshot: Snapshot, parts: Mapping[str, Fields]) -> None:
        self.snapshot = snapshot
        self.parts = parts
        self.answers: dict[str, Answer] = {}
        """Filled by `is_valid`."""
        current = {question.id: n for n, question in enumerate(snapshot.current, 1)}
        self.entries = [
            Entry(n, question, is_detected=question.id in snapshot.detected, shown_number=current.get(question.id, 0))
            for n, question in enumerate(snapshot.questions, 1)
            if question.id in current or question.id in snapshot.detected
        ]
        for entry in self.entries:
            if entry.name in parts:
                entry.fields = parts[entry.name]
            elif committed := snapshot.answers.get(entry.question.id):
                entry.fields = entry.fields_for(committed)

    @property
    def asked(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.is_detected]

    @property
    def detected(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_detected]

    @property
    def has_errors(self) -> bool:
        return any(entry.errors for entry in self.entries)

    @property
    def always_checks(self) -> bool:
        return len(self.asked) > QUESTIONS_WITHOUT_CHECK or any(entry.question.high_stakes for entry in self.asked)

    @property
    def needs_check(self) -> bool:
        """Also when something filled in will not be sent, because an earlier answer rules its question out."""
        return self.always_checks or any(
            entry.is_filled and self.answers[entry.question.id].skipped for entry in self.asked
        )

    def draftable_parts(self) -> dict[str, Fields]:
        names = {"reason", OWN_WORDS, *(name for entry in self.entries for name in (entry.name, entry.ask_name))}
        return {part: fields for part, fields in self.parts.items() if part in names}

    def typed(self, part: str) -> str:
        """The text of a part that is one box."""
        return "".join(self.parts.get(part, {}).get(part, ())).replace("\r\n", "\n").strip()

    def drafted(self) -> dict[str, Answer]:
        """The answers as the form shows them just now, leaving out any that is incomplete or ruled out."""
        shown = {entry.question.id for entry in self.entries}
        answers = {key: answer for key, answer in self.snapshot.answers.items() if key not in shown}
        for entry in self.entries:
            if is_asked(entry.question, answers) and (answer := entry.valid_answer()):
                answers[entry.question.id] = answer
        return answers

    def submission(self) -> dict[str, Any]:
        return {"answers": [entry.as_answer() for entry in self.entries]}

    def is_valid(self) -> bool:
        faults: dict[str, list[Fault]] = defaultdict(list)
        try:
            self.answers = validate_submission(self.snapshot.questions, self.submission(), self.snapshot.answers)
        except Invalid as invalid:
            for fault in invalid.faults:
                # A pointer starts /answers/INDEX, unless a changed detected answer reopens an earlier round's question.
                faults[[*fault.pointer.split("/"), "0"][2]].append(fault)
        for index, entry in enumerate(self.entries):
            entry.errors = [*errors_for(entry, faults[str(index)]), *stray_details(entry)]
        return not self.has_errors
