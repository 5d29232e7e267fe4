"""From a request to the questions it needs, or to its result."""

from .analyser import analyse, conclude
from .inquiry import MAX_ROUNDS, Inquiry, Verdict
from .matching import Library
from .risks import risk_of

__all__ = ["MAX_ROUNDS", "Inquiry", "Library", "Verdict", "analyse", "conclude", "risk_of"]
