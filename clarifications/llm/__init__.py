"""Asking the configured language model. pydantic-ai is slow to import, so it is loaded on the first call."""

from .calls import ask
from .configuration import is_configured
from .results import Call, Failure, Output

__all__ = ["Call", "Failure", "Output", "ask", "is_configured"]
