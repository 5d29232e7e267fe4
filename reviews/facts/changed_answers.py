"""Which answers a respondent changed, by whatever way."""

from collections.abc import Iterator
from typing import Literal

from clarifications.core.answers import Answer
from clarifications.core.validation import is_asked, tidy

from ..history import History


def changed_questions(history: History) -> set[str]:
    """Those whose answer was replaced by a different one, or taken back for good."""
    first: dict[str, object] = {}
    replaced: set[str] = set()
    taken_back: set[str] = set()
    for question_id, step in _steps(history):
        if step == "reset":
            first.pop(question_id, None)
        elif step == "taken_back":
            taken_back.add(question_id)
        else:
            taken_back.discard(question_id)
            meaning = _meaning(tidy(history.questions[question_id], step))
            if first.setdefault(question_id, meaning) != meaning:
                replaced.add(question_id)
    return replaced | taken_back


def _steps(history: History) -> Iterator[tuple[str, Answer | Literal["taken_back", "reset"]]]:
    """A question is reset when the one that it depends on moves, which is no fault of its own."""
    moved_at: dict[str, int] = {}
    for event in history.events_of("understood", "corrected", "reopened", "answered"):
        data = event.data
        if event.kind == "answered":
            for answer in map(Answer.model_validate, data["answers"]):
                if is_asked(history.questions[answer.question_id], history.snapshot.answers):
                    yield answer.question_id, answer
            continue
        question = history.questions[data["question_id"]]
        moved_at[question.id] = event.revision
        parent_moved = question.depends_on and moved_at.get(question.depends_on.question_id) == event.revision
        if event.kind == "reopened" and parent_moved:
            yield question.id, "reset"
            continue
        # What it had before may be on no other event: a form's draft, or an answer found in the request.
        if data.get("previous"):
            yield question.id, Answer.model_validate(data["previous"])
        yield question.id, "taken_back" if event.kind == "reopened" else Answer.model_validate(data["answer"])


def _meaning(answer: Answer) -> object:
    """A form sends a reply's text back with other line ends and outer spaces."""
    picks = [(pick.id, (pick.details or "").split()) for pick in answer.picks]
    return (answer.text or "").split(), picks, answer.arguments, answer.data, answer.files
