"""The HTTP API: views that parse a request, call a service and return a document."""

from .downloads import download
from .problems import problem
from .waits import session_with_news

__all__ = ["download", "openapi", "problem", "session_with_news"]
