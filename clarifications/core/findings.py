"""What analysing a request gives: what was understood, and sometimes a result."""

from typing import Literal

from pydantic import Field

from .strict import StrictModel

AmbiguityType = Literal[
    "platform_ambiguous",
    "scope_ambiguous",
    "action_ambiguous",
    "missing_context",
    "domain_unknown",
    "safety_concern",
    "none",
]


class Reasoning(StrictModel):
    what_i_understood: str
    what_is_unclear: list[str] = Field(default_factory=list)
    ambiguity_type: AmbiguityType = "none"
    knowledge_gap: str | None = None


class Analysis(StrictModel):
    understood: bool
    confidence: float = Field(ge=0, le=1)
    reasoning: Reasoning
    platform_detected: str | None = None
    source: Literal["playbook", "model", "fallback"]
    prompt_version: int | None = None
    playbook: str | None = Field(default=None, description="The slug of the playbook that was used.")


class Alternative(StrictModel):
    label: str
    text: str


class Result(StrictModel):
    text: str
    explanation: str = ""
    alternatives: list[Alternative] = Field(default_factory=list)
