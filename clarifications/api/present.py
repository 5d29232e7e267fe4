"""Sessions and events as JSON."""

from typing import Any

from ..core.dialogue import CounterQuestion, visible_stack
from ..core.questions import Question
from ..core.validation import is_asked
from ..models import Event, Session
from ..services.dialogue import dialogue_of, setting_of
from ..services.snapshots import Snapshot


def for_agent(snapshot: Snapshot) -> dict[str, Any]:
    session = snapshot.session
    outcome = {"success": session.outcome_success, "note": session.outcome_note or None}
    return for_respondent(snapshot) | {
        "metadata": session.metadata,
        "assignee": session.assignee.username if session.assignee else None,
        "follows": session.follows_id,
        "outcome": None if session.outcome_success is None else outcome,
        "is_sample": session.is_sample,
    }


def for_respondent(snapshot: Snapshot) -> dict[str, Any]:
    session, answers = snapshot.session, snapshot.answers
    asked, dialogue = snapshot.asked, dialogue_of(session)
    return {
        "id": session.pk,
        "status": session.status,
        "reason": session.reason or None,
        "revision": session.revision,
        "round": session.round,
        "agent": session.agent.name,
        "request": session.request,
        "context": session.context,
        "glossary": session.glossary,
        "ask_back": session.ask_back,
        "confirm": session.confirm,
        "answer_url": session.answer_url,
        "questions": [_question(question, snapshot) for question in asked],
        "current_question_ids": [question.id for question in setting_of(snapshot).numbered],
        "answers": [answers[question.id].to_json() for question in asked if question.id in answers],
        "detected": [
            {"question": question.model_dump(), "answer": answers[question.id].to_json()}
            for question in snapshot.questions
            if question.id in snapshot.detected
        ],
        "stack": [] if session.is_final else visible_stack(dialogue.frames, snapshot.questions, answers),
        "counter_questions": [_counter_question(each, session) for each in dialogue.counter_questions],
        "side_requests": dialogue.side_requests,
        "analysis": session.analysis,
        "enhanced_request": session.enhanced_request or None,
        "result": session.result,
        "created_at": session.created_at,
        "expires_at": session.expires_at,
        "closed_at": session.closed_at,
    }


def needs_agent(session: Session) -> bool:
    """Whether a plain `wait` should return."""
    return session.is_final or bool(dialogue_of(session).awaiting("agent"))


def event_json(event: Event) -> dict[str, Any]:
    return {
        "id": event.pk,
        "revision": event.revision,
        "kind": event.kind,
        "actor": event.actor,
        "actor_name": event.actor_name or None,
        "channel": event.channel,
        "data": event.data,
        "created_at": event.created_at,
    }


def _question(question: Question, snapshot: Snapshot) -> dict[str, Any]:
    condition = question.depends_on
    if condition and condition.question_id in snapshot.detected and is_asked(question, snapshot.answers):
        # A program that reads only `questions` could not see that this condition is already met.
        return question.model_dump() | {"depends_on": None}
    return question.model_dump()


def _counter_question(asked: CounterQuestion, session: Session) -> dict[str, Any]:
    return asked.model_dump() | ({"awaits": None} if session.is_final else {})
