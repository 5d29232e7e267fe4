"""A session with its questions and answers as the core's objects, read in two queries however many there are."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import connection

from ..core.answers import Answer, Selection
from ..core.kinds import MASK
from ..core.questions import ALREADY_ASKED, Choice, Question
from ..core.validation import choose
from ..models import ChoiceRow, QuestionRow, Response, Session, Status, plain_sql

QUESTION_COLUMNS = [
    column.name for column in QuestionRow._meta.fields if column.name in Question.model_fields.keys() - {"id"}
]
CHOICE_COLUMNS = [name for name in Choice.model_fields if name != "id"]

_QUESTIONS = """
    SELECT question.*, answer.text, answer.extras AS answer_extras, answer.detected
    FROM clarifications_question question
    LEFT JOIN clarifications_answer answer ON answer.question_id = question.id
    WHERE question.session_id IN ({}) ORDER BY question.position
"""
_CHOICES = """
    SELECT choice.*, selection.details
    FROM clarifications_question question
    JOIN clarifications_choice choice ON choice.question_id = question.id
    LEFT JOIN clarifications_selection selection ON selection.choice_id = choice.id
    WHERE question.session_id IN ({}) ORDER BY choice.position
"""
_RESPONSES = "SELECT * FROM clarifications_response WHERE session_id IN ({}) ORDER BY id"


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

    def renewed(self, newer: Session) -> "Snapshot":
        """For a newer copy of its session: this same object if nothing has changed, or else one that is read afresh."""
        # The time too, since a revision that was rolled back is given out again.
        if (newer.revision, newer.updated_at) != (self.session.revision, self.session.updated_at):
            return snapshot_of(newer)
        self.session = newer
        vars(self).pop("responses", None)  # Deleting an account changes them, and raises no revision.
        return self

    @cached_property
    def responses(self) -> list[Response]:
        return _responses_of([self.session])[self.session.pk]

    @property
    def answered_by(self) -> list[Response]:
        """One response for each of those who settled the session."""
        if self.session.status not in {Status.COMPLETED, Status.DECLINED}:
            return []
        return list({(each.kind, each.username): each for each in self.responses if each.decisive}.values())

    @property
    def fallback_answers(self) -> dict[str, Answer]:
        """What `on_expiry` holds. They are never the session's answers."""
        return {each["question_id"]: Answer.model_validate(each) for each in json.loads(self.session.fallback or "[]")}

    @property
    def asked(self) -> list[Question]:
        return [question for question in self.questions if question.id not in self.detected]

    @property
    def settled(self) -> set[str]:
        """IDs of the questions that were asked and answered in earlier rounds."""
        return {key for key in self.answers if self.rounds[key] < self.session.round} - self.detected

    @property
    def with_secrets(self) -> list[str]:
        """IDs of the questions whose answers are masked here."""
        may = (each.id for each in self.questions if each.id in self.answers and each.kind.has_secret(each))
        return [question_id for question_id in may if MASK in self.answers[question_id].model_dump_json()]

    @property
    def current(self) -> list[Question]:
        """What this round asks."""
        return [question for question in self.asked if self.rounds[question.id] == self.session.round]


def find_session(session_id: UUID, *, lock: bool = False) -> Session:
    """Raises `Session.DoesNotExist`. On SQLite, being in a transaction is the lock."""
    locking = "FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    sql = f"SELECT * FROM clarifications_session WHERE id = %s {locking}"
    for row in plain_sql.select(Session, sql, [session_id.hex]):
        return plain_sql.instance(Session, row)
    raise Session.DoesNotExist


def snapshot_of(session: Session) -> Snapshot:
    return snapshots_of([session])[0]


def snapshots_of(sessions: Sequence[Session]) -> list[Snapshot]:
    snapshots = {session.pk: Snapshot(session) for session in sessions}
    if not snapshots:
        return []
    ids, marks = [session_id.hex for session_id in snapshots], ", ".join(["%s"] * len(snapshots))
    rows = plain_sql.select(QuestionRow, _QUESTIONS.format(marks), ids)
    choices = defaultdict(list)
    for choice in plain_sql.select(ChoiceRow, _CHOICES.format(marks), ids):
        choices[choice["question_id"]].append(choice)
    for row in rows:
        _add(snapshots[row["session_id"]], row, choices[row["id"]])
    return list(snapshots.values())


def load_responses(snapshots: Sequence[Snapshot]) -> None:
    """In one query, where each snapshot would otherwise make its own."""
    found = _responses_of([snapshot.session for snapshot in snapshots])
    for snapshot in snapshots:
        snapshot.responses = found[snapshot.session.pk]


def _responses_of(sessions: Sequence[Session]) -> dict[UUID, list[Response]]:
    found = defaultdict(list)
    # Without a quorum a response ends its round, so a session that is open in its first has none.
    if ids := [each.pk.hex for each in sessions if each.has_quorum or (each.status, each.round) != (Status.OPEN, 1)]:
        for row in plain_sql.select(Response, _RESPONSES.format(", ".join(["%s"] * len(ids))), ids):
            found[row["session_id"]].append(plain_sql.instance(Response, row))
    return found


def _add(snapshot: Snapshot, row: dict[str, Any], choices: list[dict[str, Any]]) -> None:
    fields = _fields(row, QUESTION_COLUMNS) | json.loads(row["extras"] or "{}")
    fields["choices"] = [_fields(choice, CHOICE_COLUMNS) for choice in choices]
    question = Question.model_validate(fields, context=ALREADY_ASKED)
    snapshot.questions.append(question)
    snapshot.rounds[question.id] = row["round"]
    snapshot.question_rows[question.id] = row["id"]
    snapshot.choice_rows.update({(question.id, choice["key"]): choice["id"] for choice in choices})
    if row["text"] is None:
        return
    picks = [
        Selection(id=each["key"], details=each["details"] or None) for each in choices if each["details"] is not None
    ]
    if row["answer_extras"]:
        answer = Answer.model_validate(json.loads(row["answer_extras"]))
    elif picks:
        answer = choose(question, picks)
    else:
        answer = Answer(question_id=question.id, text=row["text"] or None, skipped=not row["text"])
    snapshot.answers[question.id] = answer
    if row["detected"]:
        snapshot.detected.add(question.id)


def _fields(row: dict[str, Any], columns: list[str]) -> dict[str, Any]:
    """A text column holds "" for absent. A choice's `value` is opaque, so there "" is a value."""
    fields = {name: value for name in columns if (value := row[name]) is not None and (value != "" or name == "value")}
    return fields | {"id": row["key"]}
