from . import bundles, deliveries, model_calls, receipts
from .agents import Agent, ApiKey
from .assignments import Assignment, Response
from .events import Event
from .questions import AnswerRow, ChoiceRow, QuestionRow, SelectionRow
from .sessions import Draft, Session, Status
from .uploads import Upload
from .versions import Playbook, PlaybookVersion, Prompt, PromptVersion

__all__ = [
    "Agent",
    "AnswerRow",
    "ApiKey",
    "Assignment",
    "ChoiceRow",
    "Draft",
    "Event",
    "Playbook",
    "PlaybookVersion",
    "Prompt",
    "PromptVersion",
    "QuestionRow",
    "Response",
    "SelectionRow",
    "Session",
    "Status",
    "Upload",
    "bundles",
    "deliveries",
    "model_calls",
    "receipts",
]
