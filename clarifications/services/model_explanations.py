"""Asking the model to explain a counter-question that the session's own text does not cover."""

from ..core.prompts import ProposedExplanation
from .model_calls import Consultation
from .shelves import prompt_for
from .snapshots import Snapshot


def explain_with_model(snapshot: Snapshot, *, counter_question: str, question_id: str | None) -> str | None:
    """The model's words, or None if it failed or does not know. It blocks, so call it from a job."""
    session = snapshot.session
    version = prompt_for("explain", session.pk)
    if version is None:
        return None
    question = next((question for question in snapshot.questions if question.id == question_id), None)
    values = {
        "counter_question": counter_question,
        "question": question and question.kind.for_model(question),
        "request": session.request,
        "context": session.context or None,
        "glossary": session.glossary,
    }
    consultation = Consultation(session, "explain", version, values, ProposedExplanation)
    call = consultation.ask()
    consultation.record(call)
    return call.output.explanation if call.output else None
