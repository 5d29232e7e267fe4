"""Writing the core's questions and answers as rows, keeping the snapshot in step."""

from collections.abc import Sequence
from typing import Any

from ..core.answers import Answer
from ..core.questions import Choice, Question
from ..models import AnswerRow, ChoiceRow, QuestionRow, SelectionRow, plain_sql
from .snapshots import CHOICE_COLUMNS, QUESTION_COLUMNS, Snapshot


def store_questions(snapshot: Snapshot, questions: Sequence[Question]) -> None:
    session = snapshot.session
    rows = plain_sql.insert(
        QuestionRow(session=session, position=position, round=session.round, **_columns(question, QUESTION_COLUMNS))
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
    remove_answers(snapshot, [answer.question_id for answer in answers])
    plain_sql.insert(
        AnswerRow(
            question_id=snapshot.question_rows[answer.question_id],
            text=answer.text or "",
            skipped=answer.skipped,
            detected=detected,
        )
        for answer in answers
    )
    plain_sql.insert(
        SelectionRow(
            answer_id=snapshot.question_rows[answer.question_id],
            choice_id=snapshot.choice_rows[answer.question_id, pick.id],
            details=pick.details or "",
        )
        for answer in answers
        for pick in answer.picks
    )
    snapshot.answers.update({answer.question_id: answer for answer in answers})
    if detected:
        snapshot.detected.update(answer.question_id for answer in answers)


def remove_answers(snapshot: Snapshot, question_ids: Sequence[str]) -> None:
    if answered := [question_id for question_id in question_ids if question_id in snapshot.answers]:
        AnswerRow.objects.filter(pk__in=[snapshot.question_rows[question_id] for question_id in answered]).delete()
    for question_id in answered:
        del snapshot.answers[question_id]
        snapshot.detected.discard(question_id)


def _columns(item: Question | Choice, names: list[str]) -> dict[str, Any]:
    values = item.model_dump(include=set(names))
    return {"key": item.id} | {name: value for name, value in values.items() if value is not None}
