"""From a request to the questions it needs, or to its result."""

from .analyser import analyse, conclude
from .confirmations import is_confirmation
from .inquiry import MAX_ROUNDS, Assessment, Inquiry, first_id
from .library import Library, Score
from .risks import risk_of
from .routes import nearest_playbooks

__all__ = [
    "MAX_ROUNDS",
    "Assessment",
    "Inquiry",
    "Library",
    "Score",
    "Verdict",
    "analyse",
    "conclude",
    "first_id",
    "is_confirmation",
    "nearest_playbooks",
    "risk_of",
]

Verdict = Assessment
"""Another name for it, which programs may import."""
