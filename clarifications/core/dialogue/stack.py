"""The questions under discussion."""

from collections.abc import Mapping, Sequence

from ..answers import Answer
from ..questions import Question
from ..validation import is_asked
from .state import Frame, is_live


def open_questions(questions: Sequence[Question], answers: Mapping[str, Answer]) -> list[Question]:
    return [question for question in questions if question.id not in answers and is_asked(question, answers)]


def visible_stack(
    frames: Sequence[Frame], questions: Sequence[Question], answers: Mapping[str, Answer]
) -> list[dict[str, str | None]]:
    """Bottom first. It is worked out from the answers, so it holds no answered question whoever gave them."""
    still_open = [question.id for question in open_questions(questions, answers)]
    if still_open:
        stack: list[tuple[str, str | None]] = [("question", still_open[0])]
    elif any(is_summary(frame) for frame in frames):
        stack = [("confirmation", None)]
    else:
        return []
    for frame in frames:
        if frame.question_id in still_open:
            if ("question", frame.question_id) not in stack:
                stack.append(("question", frame.question_id))
            if frame.kind != "question":
                stack.append((frame.kind, frame.question_id))
        elif frame.kind in {"counter_question", "reask"} or (frame.replaces and is_live(frame, answers)):
            # Talk about a settled question suspends whatever is being asked now.
            stack.append((frame.kind, stack[-1][1]))
    return [{"kind": kind, "question_id": question_id} for kind, question_id in stack]


def is_summary(frame: Frame) -> bool:
    return frame.kind == "confirmation" and frame.question_id is None


def dependents(questions: Sequence[Question], question_id: str) -> list[Question]:
    """The questions that depend on this one, directly or through others."""
    found: dict[str, Question] = {}
    for question in questions:
        if (condition := question.depends_on) and (
            condition.question_id in found or condition.question_id == question_id
        ):
            found[question.id] = question
    return list(found.values())
