"""The page behind a session's link, where a respondent answers, asks back or declines."""

from .answer_form import AnswerForm
from .conversation_panel import Transcript
from .entries import Entry, Error
from .seals import sealed

__all__ = ["AnswerForm", "Entry", "Error", "Transcript", "captions", "sealed", "typed_values"]
