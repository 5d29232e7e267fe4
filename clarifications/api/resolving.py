"""Turning a free-text reply into an answer. Nothing is stored."""

from typing import Literal

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from pydantic import field_validator
from rest_framework.request import Request
from rest_framework.response import Response

from ..core.questions import Question
from ..core.resolution import Resolution, resolve
from ..core.strict import StrictModel, Text
from .base import BaseView
from .openapi import WRITE_PROBLEMS, responses
from .parsing import body_of


class ReplyToResolve(StrictModel):
    question: Question
    reply: Text
    strategy: Literal["rules"] = "rules"

    @field_validator("question")
    @classmethod
    def _identified(cls, question: Question) -> Question:
        return question if question.id else question.changed(id="q1")


class Resolve(BaseView):
    @extend_schema(
        operation_id="resolve_reply", request=ReplyToResolve, responses=responses(Resolution, *WRITE_PROBLEMS)
    )
    def post(self, request: Request) -> Response:
        """Read a reply as an answer to a question, or say why it is not one."""
        asked = ReplyToResolve.parse(body_of(request))
        return Response(resolve(asked.question, asked.reply, today=timezone.localdate()).to_json())
