"""How well a way of deciding whether to ask agrees with labelled requests."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from pydantic import BaseModel, Field


class LabelledRequest(BaseModel):
    query: str = Field(min_length=1)
    needs_clarification: bool


@dataclass(frozen=True)
class ModelScore:
    """Counts of right decisions, and of all."""

    asked_when_vague: int
    vague: int
    silent_when_clear: int
    clear: int

    @classmethod
    def of(cls, requests: Sequence[LabelledRequest], decisions: Sequence[bool | None]) -> "ModelScore":
        """A decision is whether to ask. None, for a failed call, is never right."""
        pairs = [(request.needs_clarification, asked) for request, asked in zip(requests, decisions, strict=True)]
        vague = sum(request.needs_clarification for request in requests)
        return cls(pairs.count((True, True)), vague, pairs.count((False, False)), len(pairs) - vague)

    @property
    def accuracy(self) -> float:
        return (self.asked_when_vague + self.silent_when_clear) / (self.vague + self.clear)

    @property
    def balanced_accuracy(self) -> float:
        """The mean over vague and clear requests, so that always asking scores a half however many are vague."""
        kinds = [(self.asked_when_vague, self.vague), (self.silent_when_clear, self.clear)]
        return fmean(right / total for right, total in kinds if total)
