"""A session as a tool's result: short, with labels beside IDs, and saying what to do next."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel

from ..models import Session

_NO_ANSWER = "There is no answer. Do not assume one: tell the user, or go on only where it does not matter."
_NEXT = {
    "pending": "Nobody has answered yet. Show answer_url to the user, then call wait with this session_id.",
    "needs_explanation": "The person asked back. Call explain for each of counter_questions, then wait.",
    "completed": "Go on with these answers.",
    "declined": f"The person would rather not say. {_NO_ANSWER}",
    "cancelled": "The questions were withdrawn.",
    "expired": f"Nobody answered in time. {_NO_ANSWER}",
    "unresolved": f"The replies could not be understood. {_NO_ANSWER}",
}


class Report(BaseModel):
    status: Literal["pending", "needs_explanation", "completed", "declined", "cancelled", "expired", "unresolved"]
    next: str
    session_id: str
    answer_url: str
    answers: list[dict[str, Any]]
    answered_by: list[dict[str, Any]]
    fallback_answers: list[dict[str, Any]]
    counter_questions: list[dict[str, Any]]
    side_requests: list[str]
    reason: str | None
    enhanced_request: str | None
    result: dict[str, Any] | None


def _next(session: Session, status: str) -> str:
    if session.fallback_answers:
        return "Nobody answered in time. Go on with fallback_answers, and tell the user that nobody chose them."
    return _NEXT[status]


def _advice(session: Session) -> Iterator[str]:
    for question, answer in session.answered:
        if question.action and session.status == "completed" and answer.arguments is not None:
            yield f"Run {question.action.name} once, with exactly the arguments in the answer to {question.id}."
        elif question.action:
            yield f"Do not run {question.action.name}: {question.id} was not approved."
        elif question.has_secret and not answer.skipped:
            yield f"{question.id} holds a secret that you are not shown. A program with the key can read the session."
        elif answer.files:
            yield f"To save a file of {question.id}, run: askback download {session.id} FILE_ID PATH"
            yield "Without that command, GET the file's url with the agent's key."


def report(session: Session, note: str = "") -> Report:
    waiting = "needs_explanation" if session.unexplained else "pending"
    status = session.status if session.is_final else waiting
    questions = {question.id: question.question for question in session.questions}
    return Report.model_validate(
        {
            **session.model_dump(include={"answer_url", "side_requests", "reason", "enhanced_request", "result"}),
            "status": status,
            "next": " ".join(filter(None, [note, _next(session, status), *_advice(session)])),
            "session_id": session.id,
            "answers": [
                question.concealed(answer).model_dump(exclude_none=True)
                | {"question": question.question, "said": question.describe(answer)}
                for question, answer in session.answered
            ],
            "answered_by": [each.model_dump(exclude_none=True) for each in session.answered_by],
            "fallback_answers": [answer.model_dump(exclude_none=True) for answer in session.fallback_answers],
            "counter_questions": [
                {"id": asked.id, "text": asked.text, "about": questions.get(asked.question_id or "")}
                for asked in session.unexplained
            ],
        }
    )
