"""Writing the core's questions and answers as rows, keeping the snapshot in step."""

import json
from collections.abc import Sequence
from typing import Any

from ..core.answers import Answer
from ..core.questions import Choice, Question
from ..models import AnswerRow, ChoiceRow, QuestionRow, SelectionRow, plain_sql
from .snapshots import CHOICE_COLUMNS, QUESTION_COLUMNS, Snapshot

_FIELDS_WITH_ROWS = {"question_id", "text", "selection", "selections", "skipped"}


def store_questions(snapshot: Snapshot, questions: Sequence[Question]) -> None:
    session = snapshot.session
    rows = plain_sql.insert(
        QuestionRow(
            session=session,
            position=position,
            round=session.round,
            extras=_json(question.model_dump(exclude={"id", "choices", *QUESTION_COLUMNS})),
            **_columns(question, QUESTION_COLUMNS),
        )
        for position, question in enumerate(questions, len(snapshot.questions))
    )
    choices = plain_sql.insert(
        ChoiceRow(question_id=row.pk, position=position, **_columns(choice, CHOICE_COLUMNS))
        for row, question in zip(rows, questions, strict=True)
        for position, choice in enumerate(question.choices)
    )
    snapshot.questions += questions
    snapshot.rounds.update({row.key: row.round for row in rows})
    snapshot.question_rows.update({row.key: row.pk for row in rows})
    keys = {row.pk: row.key for row in rows}
    snapshot.choice_rows.update({(keys[choice.question_id], choice.key): choice.pk for choice in choices})


def store_answers(snapshot: Snapshot, answers: Sequence[Answer], *, detected: bool = False) -> None:
    """The snapshot, like every column but one, gets the answers with their secrets masked."""
    remove_answers(snapshot, [answer.question_id for answer in answers])
    questions = {question.id: question for question in snapshot.questions}
    plain_sql.insert(_answer_row(snapshot, questions[answer.question_id], answer, detected) for answer in answers)
    plain_sql.insert(
        SelectionRow(
            answer_id=snapshot.question_rows[answer.question_id],
            choice_id=snapshot.choice_rows[answer.question_id, pick.id],
            details=pick.details or "",
        )
        for answer in answers
        for pick in answer.picks
    )
    if detected:
        snapshot.detected.update(answer.question_id for answer in answers)


def _answer_row(snapshot: Snapshot, question: Question, given: Answer, detected: bool) -> AnswerRow:
    answer = snapshot.answers[question.id] = question.kind.concealed(question, given)
    picked = [snapshot.choice_rows[question.id, pick.id] for pick in answer.picks]
    fits_rows = answer.to_json().keys() <= _FIELDS_WITH_ROWS and picked == sorted(picked)  # Rows keep no order.
    return AnswerRow(
        question_id=snapshot.question_rows[question.id],
        text=answer.text or "",
        extras="" if fits_rows else _json(answer.to_json()),
        secret="" if answer == given else _json(given.to_json()),
        skipped=answer.skipped,
        detected=detected,
    )


def remove_answers(snapshot: Snapshot, question_ids: Sequence[str]) -> None:
    if answered := [question_id for question_id in question_ids if question_id in snapshot.answers]:
        AnswerRow.objects.filter(pk__in=[snapshot.question_rows[question_id] for question_id in answered]).delete()
    for question_id in answered:
        del snapshot.answers[question_id]
        snapshot.detected.discard(question_id)


def _columns(item: Question | Choice, names: list[str]) -> dict[str, Any]:
    values = item.model_dump(include=set(names))
    return {"key": item.id} | {name: value for name, value in values.items() if value is not None}


def _json(fields: dict[str, Any]) -> str:
    return json.dumps(fields) if fields else ""
