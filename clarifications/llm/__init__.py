"""Asking the configured language model. pydantic-ai is slow to import, so it is loaded on the first call."""

from .call_pool import Busy, off_thread
from .configuration import is_configured
from .results import Call, Failure, Output
from .scores import LabelledRequest, ModelScore
from .sync_call import ask

__all__ = [
    "Busy",
    "Call",
    "Failure",
    "LabelledRequest",
    "ModelScore",
    "Output",
    "ask",
    "configuration",
    "encoder",
    "is_configured",
    "off_thread",
]
