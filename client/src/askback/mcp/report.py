"""A session as a tool's result: short, with labels beside IDs, and saying what to do next."""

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
    counter_questions: list[dict[str, Any]]
    side_requests: list[str]
    reason: str | None
    enhanced_request: str | None
    result: dict[str, Any] | None


def report(session: Session, note: str = "") -> Report:
    waiting = "needs_explanation" if session.unexplained else "pending"
    status = session.status if session.is_final else waiting
    questions = {question.id: question.question for question in session.questions}
    return Report.model_validate(
        {
            **session.model_dump(include={"answer_url", "side_requests", "reason", "enhanced_request", "result"}),
            "status": status,
            "next": f"{note} {_NEXT[status]}".strip(),
            "session_id": session.id,
            "answers": [
                answer.model_dump(exclude_none=True)
                | {"question": question.question, "said": question.describe(answer)}
                for question, answer in session.answered
            ],
            "counter_questions": [
                {"id": asked.id, "text": asked.text, "about": questions.get(asked.question_id or "")}
                for asked in session.unexplained
            ],
        }
    )
