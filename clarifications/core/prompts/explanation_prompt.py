"""A model's explanation of what a respondent asked back."""

from ..strict import StrictModel
from .outputs import Passage


class ProposedExplanation(StrictModel):
    """A short explanation, or null if only the agent could know."""

    explanation: Passage | None = None
