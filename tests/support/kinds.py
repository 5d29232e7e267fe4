"""One question of each kind, with an answer to it. Each surface's contract test runs through all of them."""

from collections.abc import Callable
from dataclasses import dataclass

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clarifications.core.kinds import KINDS


@dataclass
class Example:
    question: dict
    """Its ID is the name of its kind."""
    fields: dict
    """The answer, less its question's ID."""
    words: str
    """Stands in the answer's description."""
    fill_in: Callable
    """Enters the answer on the page. `Tab.fill` finds a control by the start of its label."""
    reply: str | None = None
    """A message that gives the answer, or None if only the form can."""

    def __post_init__(self):
        self.question = {"id": self.question["question_type"], **self.question}

    @property
    def answer(self):
        return {"question_id": self.question["id"], **self.fields}


GOALS = [{"id": "cost", "label": "Cost"}, {"id": "speed", "label": "Speed"}, {"id": "safety", "label": "Safety"}]
REFUND = {
    "name": "issue_refund",
    "arguments": {"order": "A-1042", "amount": 120},
    "schema": {
        "type": "object",
        "required": ["order", "amount"],
        "properties": {"order": {"type": "string"}, "amount": {"type": "number", "maximum": 500}},
    },
}
SERVICE = {
    "type": "object",
    "required": ["name"],
    "properties": {"name": {"type": "string"}, "ports": {"type": "array", "items": {"type": "integer"}}},
}

_EXAMPLES = [
    Example(
        {"question": "What is it called?", "question_type": "text"},
        fields={"text": "Apollo"},
        words="Apollo",
        fill_in=lambda tab: tab.fill("What is it called?", "Apollo"),
        reply="Apollo",
    ),
    Example(
        {"question": "What matters most?", "question_type": "choice", "choices": GOALS},
        fields={"selection": {"id": "speed"}},
        words="Speed",
        fill_in=lambda tab: tab.fill("Speed"),
        reply="speed, please",
    ),
    Example(
        {"question": "What matters?", "question_type": "multi_choice", "choices": GOALS},
        fields={"selections": [{"id": "cost"}, {"id": "safety"}]},
        words="Safety",
        fill_in=lambda tab: tab.fill("Cost").fill("Safety"),
        reply="safety and cost",
    ),
    Example(
        {"question": "Send this refund?", "question_type": "approval", "action": REFUND},
        fields={"selection": {"id": "approve"}},
        words="Approve",
        fill_in=lambda tab: tab.fill("Approve"),
        reply="Yes.",
    ),
    Example(
        {"question": "Describe the service", "question_type": "object", "schema": SERVICE},
        fields={"data": {"name": "Gateway", "ports": [80]}},
        words="Gateway",
        fill_in=lambda tab: tab.fill("name", "Gateway").fill("Item 1", "80"),
        reply='{"name": "Gateway", "ports": [80]}',
    ),
    Example(
        {"question": "Rank the goals", "question_type": "ranking", "choices": GOALS},
        fields={"selections": [{"id": "safety"}, {"id": "cost"}, {"id": "speed"}]},
        words="Safety",
        fill_in=lambda tab: tab.fill("Place of Safety", "1").fill("Place of Cost", "2").fill("Place of Speed", "3"),
        reply="safety, then cost, then speed",
    ),
    Example(
        {"question": "Attach the notes", "question_type": "file", "accept": [".txt", "image/*"]},
        fields={"files": [{"id": "notes"}]},
        words="notes",
        fill_in=lambda tab: tab.fill("Attach the notes", SimpleUploadedFile("notes.txt", b"Remember")),
    ),
]
EXAMPLES = {example.question["id"]: example for example in _EXAMPLES}
FIRST_KINDS = ["text", "choice", "multi_choice", "approval", "object", "ranking", "file"]
"""Those that the demo shows, and that the browser tests fill in side by side."""

# By the registry, so that a kind with no example fails every contract test.
every_kind = pytest.mark.parametrize("kind", KINDS)
