"""A session with its questions and answers as the core's objects, read in two queries however many there are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..core.answers import Answer, Selection
from ..core.questions import Choice, Question
from ..core.validation import choose
from ..models import ChoiceRow, QuestionRow, Session

QUESTION_COLUMNS = [name for name in Question.model_fields if name not in {"id", "choices"}]
CHOICE_COLUMNS = [name for name in Choice.model_fields if name != "id"]


@dataclass
class Snapshot:
    session: Session
    questions: list[Question] = field(default_factory=list)
    answers: dict[str, Answer] = field(default_factory=dict)
    detected: set[str] = field(default_factory=set)
    """IDs of the questions that the request itself answered. They are in `questions` and `answers` too."""
    rounds: dict[str, int] = field(default_factory=dict)
    question_rows: dict[str, int] = field(default_factory=dict)
    choice_rows: dict[tuple[str, str], int] = field(default_factory=dict)

    @property
    def asked(self) -> list[Question]:
        return [question for question in self.questions if question.id not in self.detected]

    @property
    def current(self) -> list[Question]:
        """What this round asks."""
        return [question for question in self.asked if self.rounds[question.id] == self.session.round]


def snapshot_of(session: Session) -> Snapshot:
    return snapshots_of([session])[0]


def snapshots_of(sessions: Sequence[Session]) -> list[Snapshot]:
    snapshots = {session.pk: Snapshot(session) for session in sessions}
    rows = list(
        QuestionRow.objects.filter(session__in=snapshots).values(
            "id", "session", "key", "round", *QUESTION_COLUMNS, "answer__text", "answer__skipped", "answer__detected"
        )
    )
    choices = defaultdict(list)
    for choice in ChoiceRow.objects.filter(question__session__in=snapshots).values(
        "id", "question", "key", *CHOICE_COLUMNS, "selection__details"
    ):
        choices[choice["question"]].append(choice)
    for row in rows:
        _add(snapshots[row["session"]], row, choices[row["id"]])
    return list(snapshots.values())


def _add(snapshot: Snapshot, row: dict[str, Any], choices: list[dict[str, Any]]) -> None:
    question = Question.model_validate(
        _fields(row, QUESTION_COLUMNS) | {"choices": [_fields(choice, CHOICE_COLUMNS) for choice in choices]}
    )
    snapshot.questions.append(question)
    snapshot.rounds[question.id] = row["round"]
    snapshot.question_rows[question.id] = row["id"]
    snapshot.choice_rows.update({(question.id, choice["key"]): choice["id"] for choice in choices})
    if row["answer__skipped"] is None:
        return
    picks = [
        Selection(id=choice["key"], details=choice["selection__details"] or None)
        for choice in choices
        if choice["selection__details"] is not None
    ]
    snapshot.answers[question.id] = (
        choose(question, picks)
        if picks
        else Answer(question_id=question.id, text=row["answer__text"] or None, skipped=not row["answer__text"])
    )
    if row["answer__detected"]:
        snapshot.detected.add(question.id)


def _fields(row: dict[str, Any], columns: list[str]) -> dict[str, Any]:
    """A text column holds "" for absent. A choice's `value` is opaque, so there "" is a value."""
    present = {name: row[name] for name in columns if row[name] is not None and (row[name] != "" or name == "value")}
    return {"id": row["key"], **present}
