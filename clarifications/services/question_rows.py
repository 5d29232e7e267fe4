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
    question_rows = plain_sql.insert_rows(
        QuestionRow,
        (
            _question_row(question) | {"session_id": session.pk, "position": position, "round": session.round}
            for position, question in enumerate(questions, len(snapshot.questions))
        ),
    )
    choice_rows = plain_sql.insert_rows(
        ChoiceRow,
        (
            _choice_row(choice) | {"question_id": row, "position": position}
            for row, question in zip(question_rows, questions, strict=True)
            for position, choice in enumerate(question.choices)
        ),
    )
    ids = [question.id for question in questions]
    choice_ids = [(question.id, choice.id) for question in questions for choice in question.choices]
    snapshot.questions += questions
    snapshot.rounds.update(dict.fromkeys(ids, session.round))
    snapshot.question_rows.update(zip(ids, question_rows, strict=True))
    snapshot.choice_rows.update(zip(choice_ids, choice_rows, strict=True))


def store_answers(snapshot: Snapshot, answers: Sequence[Answer], *, detected: bool = False) -> None:
    """The snapshot, like every column but one, gets the answers with their secrets masked."""
    remove_answers(snapshot, [answer.question_id for answer in answers])
    questions = {question.id: question for question in snapshot.questions}
    plain_sql.insert_rows(
        AnswerRow, (_answer_row(snapshot, questions[answer.question_id], answer, detected) for answer in answers)
    )
    plain_sql.insert_rows(
        SelectionRow,
        (
            {
                "answer_id": snapshot.question_rows[answer.question_id],
                "choice_id": snapshot.choice_rows[answer.question_id, pick.id],
                "details": pick.details or "",
            }
            for answer in answers
            for pick in answer.picks
        ),
    )
    if detected:
        snapshot.detected.update(answer.question_id for answer in answers)


def _answer_row(snapshot: Snapshot, question: Question, given: Answer, detected: bool) -> plain_sql.Row:
    answer = snapshot.answers[question.id] = question.kind.concealed(question, given)
    picked = [snapshot.choice_rows[question.id, pick.id] for pick in answer.picks]
    whole = answer.to_json()
    fits_rows = whole.keys() <= _FIELDS_WITH_ROWS and picked == sorted(picked)  # Rows keep no order.
    return {
        "question_id": snapshot.question_rows[question.id],
        "text": answer.text or "",
        "extras": "" if fits_rows else _json(whole),
        "secret": "" if answer == given else _json(given.to_json()),
        "skipped": answer.skipped,
        "detected": detected,
    }


def remove_answers(snapshot: Snapshot, question_ids: Sequence[str]) -> None:
    if answered := [question_id for question_id in question_ids if question_id in snapshot.answers]:
        AnswerRow.objects.filter(pk__in=[snapshot.question_rows[question_id] for question_id in answered]).delete()
    for question_id in answered:
        del snapshot.answers[question_id]
        snapshot.detected.discard(question_id)


def _question_row(question: Question) -> plain_sql.Row:
    fields = question.model_dump(exclude={"id", "choices"})
    columns = {name: value for name in QUESTION_COLUMNS if (value := fields.pop(name)) is not None}
    return columns | {"key": question.id, "extras": _json(fields)}


def _choice_row(choice: Choice) -> plain_sql.Row:
    columns = {name: value for name in CHOICE_COLUMNS if (value := getattr(choice, name)) is not None}
    return columns | {"key": choice.id}


def _json(fields: dict[str, Any]) -> str:
    return json.dumps(fields) if fields else ""
