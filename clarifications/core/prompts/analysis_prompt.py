"""A model's analysis of a request: what it is told, the shape it must answer in, and the assessment that follows."""

import re
from typing import Any, Self

from pydantic import Field, TypeAdapter, model_validator

from ..analysis import Assessment, Inquiry, Library, conclude, is_confirmation, nearest_playbooks
from ..findings import AmbiguityType, Analysis, Result
from ..playbooks import PlainType, Playbook
from ..questions import Question, Questions
from ..strict import StrictModel
from ..validation import is_asked
from .outputs import PASSAGE_CHARACTERS, SENTENCE_CHARACTERS, FilledWords, Passage, Words, answer_for_model

MOST_QUESTIONS = 4
MOST_CHOICES = 8
MOST_EXAMPLES = 2

_QUESTIONS: TypeAdapter[list[Question]] = TypeAdapter(Questions)
OTHER_LABEL = re.compile(
    r"(?i)\W*(?:(?:an)?others?(?: (?:option|choice|answer|one|type|kind|reason)s?)?|something (?:else|different)"
    r"|none of (?:these|those|the above)|not listed)\s*(?:\W*$|[(\[:,.…/–—-]|please\b|specify\b)"
)
_ASKS_FOR_DETAILS = re.compile(r"(?i)(?:\(|\bplease )\s*(?:specify|describe|explain)\b")


class ProposedChoice(StrictModel):
    id: Words | None = None
    label: FilledWords
    description: Words | None = None
    requires_details: bool = False
    details_prompt: Words | None = None
    is_other: bool = False

    @property
    def missing_flags(self) -> dict[str, bool]:
        """The only place where a label has meaning: models often write "Other (please specify)" and no flag."""
        if not self.is_other and OTHER_LABEL.match(self.label):
            return {"is_other": True, "requires_details": True}
        if not (self.is_other or self.requires_details) and _ASKS_FOR_DETAILS.search(self.label):
            return {"requires_details": True}
        return {}


class ProposedQuestion(StrictModel):
    id: Words | None = None
    question: FilledWords
    question_type: PlainType
    choices: list[ProposedChoice] = Field(default_factory=list, max_length=MOST_CHOICES)
    reason: Words | None = None
    required: bool = True

    def repaired(self) -> dict[str, Any]:
        choices = [choice.model_dump() | choice.missing_flags | {"id": choice.id or None} for choice in self.choices]
        if choices and not any(choice["is_other"] for choice in choices):
            is_taken = any(choice.id == "other" for choice in self.choices)
            choices.append({"id": None if is_taken else "other", "label": "Something else", "is_other": True})
        return self.model_dump() | {"id": self.id or None, "choices": choices}


class ProposedReasoning(StrictModel):
    what_i_understood: FilledWords
    what_is_unclear: list[FilledWords] = Field(max_length=MOST_QUESTIONS)
    ambiguity_type: AmbiguityType
    knowledge_gap: Words | None = None


class ProposedResult(StrictModel):
    text: Passage
    explanation: Words = ""

    def whole(self) -> Result | None:
        """None if the schema's limit cut it short. Half a command can do what the whole one would not."""
        return None if len(self.text) == PASSAGE_CHARACTERS else Result.parse(self.model_dump())


class ProposedAnalysis(StrictModel):
    """What a request means, and what must be asked before acting on it."""

    reasoning: ProposedReasoning
    questions: list[ProposedQuestion] = Field(max_length=MOST_QUESTIONS)
    confidence: float = Field(ge=0, le=1)
    platform_detected: Words | None = None
    result: ProposedResult | None = None

    @model_validator(mode="after")
    def _questions_meet_the_contract(self) -> Self:
        self.to_ask()
        return self

    @property
    def repairs(self) -> int:
        return sum(bool(choice.missing_flags) for question in self.questions for choice in question.choices)

    def to_ask(self) -> list[Question]:
        repaired = [question.repaired() for question in self.questions]
        return _QUESTIONS.validate_python(repaired) if repaired else []

    def is_understood(self, inquiry: Inquiry) -> bool:
        return self.confidence >= inquiry.threshold and self.reasoning.ambiguity_type != "domain_unknown"

    def assessment(self, inquiry: Inquiry, *, prompt_version: int | None) -> Assessment:
        analysis = Analysis.parse(
            self.model_dump(include={"reasoning", "confidence", "platform_detected"})
            | {"understood": self.is_understood(inquiry), "source": "model", "prompt_version": prompt_version}
        )
        return conclude(inquiry, analysis, self.to_ask(), self.result.whole() if self.result else None)


def values(inquiry: Inquiry, *, context: str, library: Library | None = None) -> dict[str, object]:
    # Without the confirmation the prompt is the same as last round's, so the cache returns the confirmed result.
    answered = [
        question
        for question in inquiry.questions
        if question.id in inquiry.answers and is_asked(question, inquiry.answers) and not is_confirmation(question)
    ]
    return {
        "request": inquiry.request,
        "answers": [answer_for_model(question, inquiry.answers) for question in answered],
        "context": context or None,
        "domain": inquiry.domain,
        "known": dict(sorted(inquiry.known.items())),
        "examples": [_example(book) for book in nearest_playbooks(library, inquiry)[:MOST_EXAMPLES]] if library else [],
        "threshold": inquiry.threshold,
    }


def _example(playbook: Playbook) -> dict[str, object]:
    """Briefly, since a local model's time goes mostly on reading."""
    asks = []
    for question in playbook.questions[:MOST_QUESTIONS]:
        labels = [choice.label for choice in question.choices if not choice.is_other][:MOST_CHOICES]
        asks.append(f"{question.question} {' / '.join(labels)}".strip()[:SENTENCE_CHARACTERS])
    return {"task": playbook.title[:SENTENCE_CHARACTERS], "asks": asks}
