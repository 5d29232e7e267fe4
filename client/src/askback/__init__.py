"""Ask a person what your agent needs to know, and get the answers back by ID."""

from .client import AsyncClient, Client
from .errors import (
    AlreadyClosed,
    AnswersRejected,
    ApiError,
    AskbackError,
    ConfigurationError,
    InvalidRequest,
    NotCompleted,
    NotFound,
    SessionCancelled,
    SessionDeclined,
    SessionExpired,
    SessionUnresolved,
    Unauthorized,
    Unreachable,
    WaitTimeout,
)
from .models import Answer, Choice, CounterQuestion, Question, Resolution, Selection, Session

__all__ = [
    "AlreadyClosed",
    "Answer",
    "AnswersRejected",
    "ApiError",
    "AskbackError",
    "AsyncClient",
    "Choice",
    "Client",
    "ConfigurationError",
    "CounterQuestion",
    "InvalidRequest",
    "NotCompleted",
    "NotFound",
    "Question",
    "Resolution",
    "Selection",
    "Session",
    "SessionCancelled",
    "SessionDeclined",
    "SessionExpired",
    "SessionUnresolved",
    "Unauthorized",
    "Unreachable",
    "WaitTimeout",
]
