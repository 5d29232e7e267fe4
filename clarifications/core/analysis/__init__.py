"""From a request to the questions it needs, or to its result."""

from .analyser import analyse, conclude
from .inquiry import MAX_ROUNDS, Inquiry, Verdict
from .library import Library, Score
from .risks import risk_of

__all__ = ["MAX_ROUNDS", "Inquiry", "Library", "Score", "Verdict", "analyse", "conclude", "risk_of"]
