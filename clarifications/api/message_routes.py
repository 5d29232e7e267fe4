"""The routes of the conversation: the respondent's messages and the agent's explanations."""

from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from ..core.dialogue import Explain, Explanation, Message
from ..documents import builders, shapes
from ..llm import off_thread
from ..services import dialogue
from .base_views import BaseView
from .json_reply import JsonReply
from .openapi import WRITE_PROBLEMS, responses
from .parsers import body_of
from .session_routes import CHANGED_SESSION


class Messages(BaseView):
    role = "respondent"

    @extend_schema(
        operation_id="send_message", request=Message, responses=responses(shapes.Exchange, *WRITE_PROBLEMS, 409)
    )
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Pass on what the respondent said: answers, a counter-question, a correction or a side request."""
        session, message = self.session(), Message.parse(body_of(request))
        wait = partial(off_thread, request)
        exchange = dialogue.send_message(session=session, message=message, actor=self.actor(), wait=wait)
        if exchange is None:
            return JsonReply()
        return JsonReply(
            {
                "reply": exchange.reply,
                "understood": builders.answers_json(exchange.snapshot, exchange.understood),
                "proposed": builders.answers_json(exchange.snapshot, exchange.proposed),
                "unused": exchange.unused,
                "session": self.present(exchange.snapshot),
            }
        )


class Explanations(BaseView):
    @extend_schema(operation_id="explain", request=Explanation, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Answer a counter-question. The explanation appears on the respondent's page at once."""
        session, explanation = self.session(), Explanation.parse(body_of(request))
        move = Explain(explanation.counter_question_id, explanation.text)
        return JsonReply(self.present(dialogue.explain(session=session, move=move, actor=self.actor())))
