"""How a command ends: its exit code, its JSON for scripts and its words for people."""

import json
from enum import IntEnum
from typing import Any

from .._text import one_line, tell
from ..models import Session


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    DECLINED = 3
    CANCELLED = 4
    EXPIRED = 5
    UNRESOLVED = 6
    STILL_OPEN = 7
    NO_TERMINAL = 8
    INTERRUPTED = 130


class BadInput(Exception):
    """An argument or a file cannot be used."""


_ENDINGS = {
    "completed": (Exit.OK, "Answered."),
    "declined": (Exit.DECLINED, "Declined."),
    "cancelled": (Exit.CANCELLED, "The agent withdrew these questions."),
    "expired": (Exit.EXPIRED, "These questions expired."),
    "unresolved": (Exit.UNRESOLVED, "These questions were closed without an answer."),
}
_OPEN = (Exit.STILL_OPEN, "Still waiting for an answer.")


def exit_code(session: Session) -> Exit:
    return _ENDINGS.get(session.status, _OPEN)[0]


def print_json(found: Session | list[Session]) -> None:
    """Sessions as the API gave them, and `values`. In ASCII, so that it is harmless in a terminal."""
    print(json.dumps(list(map(_plain, found)) if isinstance(found, list) else _plain(found), indent=2))


def _plain(session: Session) -> dict[str, Any]:
    answers = [answer.model_dump(exclude_none=True) for answer in session.answers]
    return {**session.model_dump(mode="json"), "answers": answers, "values": session.values}


def tell_ending(session: Session) -> None:
    tell(f"{_ENDINGS.get(session.status, _OPEN)[1]} {session.reason or ''}".strip())
    for question, answer in session.answered:
        tell(f"  {one_line(question.question)} {one_line(question.describe(answer))}")
    if result := session.result:
        paragraphs = [
            result.text,
            result.explanation,
            *(f"{other.label}: {other.text}" for other in result.alternatives),
        ]
        tell("".join(f"\n{paragraph}\n" for paragraph in paragraphs if paragraph).rstrip())
