"""One question of each kind, with an answer to it. Each surface's contract test runs through all of them."""

from dataclasses import dataclass

import pytest

from clarifications.core.kinds import KINDS


@dataclass(frozen=True)
class Example:
    question: dict
    fields: dict
    """The answer, less its question's ID."""
    words: str
    """Stands in any description of the answer."""

    @property
    def answer(self):
        return {"question_id": self.question["id"], **self.fields}


def example(kind, question, answer, words, **fields):
    return kind, Example({"id": kind, "question": question, "question_type": kind, **fields}, answer, words)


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

EXAMPLES = dict(
    [
        example("text", "What is it called?", {"text": "Apollo"}, "Apollo"),
        example("choice", "What matters most?", {"selection": {"id": "speed"}}, "Speed", choices=GOALS),
        example(
            "multi_choice", "What matters?", {"selections": [{"id": "cost"}, {"id": "safety"}]}, "Safety", choices=GOALS
        ),
        example("approval", "Send this refund?", {"selection": {"id": "approve"}}, "Approve", action=REFUND),
        example(
            "object", "Describe the service", {"data": {"name": "Gateway", "ports": [80]}}, "Gateway", schema=SERVICE
        ),
        example(
            "ranking",
            "Rank the goals",
            {"selections": [{"id": "safety"}, {"id": "cost"}, {"id": "speed"}]},
            "Safety",
            choices=GOALS,
        ),
        example("file", "Attach the notes", {"files": [{"id": "notes"}]}, "notes", accept=[".txt", "image/*"]),
    ]
)

# By the registry, so that a kind with no example fails every contract test.
every_kind = pytest.mark.parametrize("kind", KINDS)
