"""Sessions and events as JSON, built field by field from their shapes. Nothing is validated again, for speed."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any

from ..core.answers import Answer
from ..models import Event, Session
from ..services import Snapshot, dialogue_of
from . import shapes
from .subject import JSON, Subject, answer_json


def for_agent(snapshot: Snapshot, *, with_secrets: bool = False) -> JSON:
    """`with_secrets` is for a reply to the agent's key, and nothing else."""
    return _built(shapes.Session, Subject(snapshot, with_secrets=with_secrets), default="session.")


def for_respondent(snapshot: Snapshot) -> JSON:
    return _built(shapes.RespondentSession, Subject(snapshot), default="session.")


def event_json(event: Event) -> JSON:
    return _built(shapes.Event, event)


def answers_json(snapshot: Snapshot, answers: Iterable[Answer]) -> list[JSON]:
    """Answers that have not been through storage, and so may still hold their secrets."""
    questions = {question.id: question for question in snapshot.questions}
    pairs = ((questions[answer.question_id], answer) for answer in answers)
    return [answer_json(each, each.kind.concealed(each, answer), snapshot.session) for each, answer in pairs]


def needs_agent(session: Session) -> bool:
    """Whether a plain `wait` should return."""
    return session.is_final or bool(dialogue_of(session).awaiting("agent"))


def _built(shape: type[shapes.Shape], source: object, default: str = "") -> JSON:
    return {name: read(source) for name, read in _readers(shape, default)}


@cache
def _readers(shape: type[shapes.Shape], default: str) -> list[tuple[str, Callable[[Any], Any]]]:
    readers = []
    for name, field in shape.model_fields.items():
        own = [each.read for each in field.metadata if isinstance(each, shapes.From)]
        readers.append((name, own[0] if own else attrgetter(default + name)))
    return readers
