"""What is said to a language model, and how what it says back is judged."""

from .analysis_prompt import OTHER_LABEL, ProposedAnalysis
from .explanation_prompt import ProposedExplanation
from .placeholders import PROMPTS, Placeholder, PromptKind, check, render
from .reply_prompt import METHOD, model_may_help, unavailable

__all__ = [
    "METHOD",
    "OTHER_LABEL",
    "PROMPTS",
    "Placeholder",
    "PromptKind",
    "ProposedAnalysis",
    "ProposedExplanation",
    "analysis_prompt",
    "check",
    "model_may_help",
    "render",
    "reply_prompt",
    "unavailable",
]
