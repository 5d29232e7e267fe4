"""The tables. Only the services change what they hold about a session."""

from . import bundles, deliveries, model_calls, receipts
from .agents import Agent, ApiKey, Logo, Visitor
from .assignments import Assignment, Response
from .bundles import Bundle
from .deliveries import Delivery, Destination, Disclosure, SlackInput, SlackPost, shows_questions
from .encryption import reencrypt
from .events import Event
from .model_calls import Failure, ModelCall
from .ordered_json import OrderedJSONField
from .questions import AnswerRow, ChoiceRow, QuestionRow, SelectionRow
from .receipts import FormReceipt
from .request_counts import RequestCount
from .sessions import UNFINISHED, WITH_TIMERS, Draft, Session, SessionQuerySet, Status, has_response_of
from .uploads import Upload, download_url
from .versions import Playbook, PlaybookVersion, Prompt, PromptVersion

__all__ = [
    "UNFINISHED",
    "WITH_TIMERS",
    "Agent",
    "AnswerRow",
    "ApiKey",
    "Assignment",
    "Bundle",
    "ChoiceRow",
    "Delivery",
    "Destination",
    "Disclosure",
    "Draft",
    "Event",
    "Failure",
    "FormReceipt",
    "Logo",
    "ModelCall",
    "OrderedJSONField",
    "Playbook",
    "PlaybookVersion",
    "Prompt",
    "PromptVersion",
    "QuestionRow",
    "RequestCount",
    "Response",
    "SelectionRow",
    "Session",
    "SessionQuerySet",
    "SlackInput",
    "SlackPost",
    "Status",
    "Upload",
    "Visitor",
    "bundles",
    "deliveries",
    "download_url",
    "has_response_of",
    "model_calls",
    "plain_sql",
    "receipts",
    "reencrypt",
    "shows_questions",
]
