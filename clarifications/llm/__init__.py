"""Asking the configured language model. pydantic-ai is slow to import, so it is loaded on the first call."""

from .calls import Call, Failure, ask, is_configured

__all__ = ["Call", "Failure", "ask", "is_configured"]
