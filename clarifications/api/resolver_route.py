"""Turning a free-text reply into an answer. Nothing is stored."""

from typing import Literal

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from pydantic import Field, field_validator
from rest_framework.request import Request

from .. import llm
from ..core.prompts import model_may_help, unavailable
from ..core.questions import Question
from ..core.resolution import Resolution, resolve
from ..core.strict import StrictModel, Text
from ..llm import Busy, off_thread
from ..llm.encoder import installed
from ..services import resolve_with_model
from .base_views import BaseView
from .json_reply import JsonReply
from .openapi import WRITE_PROBLEMS, responses
from .parsers import body_of


class ReplyToResolve(StrictModel):
    question: Question
    reply: Text
    strategy: Literal["rules", "model"] = Field(
        default="rules", description="`model` tries the rules first, and then the configured language model."
    )

    @field_validator("question")
    @classmethod
    def _identified(cls, question: Question) -> Question:
        return question if question.id else question.changed(id="q1")


class Resolve(BaseView):
    @extend_schema(
        operation_id="resolve_reply", request=ReplyToResolve, responses=responses(Resolution, *WRITE_PROBLEMS)
    )
    def post(self, request: Request) -> JsonReply:
        """Read a reply as an answer to a question, or say why it is not one."""
        asked = ReplyToResolve.parse(body_of(request))
        by_rules = resolve(asked.question, asked.reply, today=timezone.localdate(), encoder=installed())
        if asked.strategy == "rules" or not model_may_help(asked.question, asked.reply, by_rules):
            return JsonReply(by_rules.to_json(asked.question))
        resolution = _by_model(request, asked, by_rules)
        return JsonReply(resolution and resolution.to_json(asked.question))


def _by_model(request: Request, asked: ReplyToResolve, by_rules: Resolution) -> Resolution | None:
    if not llm.is_configured():
        return unavailable(asked.question, by_rules, "No model is configured.")
    try:
        return off_thread(request, lambda: resolve_with_model(asked.question, asked.reply, by_rules))
    except Busy:
        return unavailable(asked.question, by_rules, "The model is busy.")
