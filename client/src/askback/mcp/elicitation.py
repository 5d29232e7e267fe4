"""Offering a session's questions in the MCP client's own form, a limited number of times."""

import logging
from typing import Any, Self

import anyio
from mcp import MCPError
from mcp.server.mcpserver import Context
from mcp.types import ElicitRequest, ElicitRequestFormParams, ElicitResult, InputRequiredResult
from mcp.types.version import is_version_at_least
from pydantic import BaseModel, ValidationError

from .._calls import Calls
from ..errors import AlreadyClosed, AskbackError, InvalidRequest
from ..models import Session
from .form import Form
from .form_fields import Misfilled

MAX_FORMS = 3
_FORM = "answers"

logger = logging.getLogger("askback")


class Offer(BaseModel):
    """One showing of the form. It is also the state that the client carries between the rounds of a call."""

    session_id: str
    round: int
    basic: bool = False
    number: int = 1
    complaint: str = ""
    earlier: dict[str, Any] = {}

    def params(self, session: Session) -> ElicitRequestFormParams:
        form = Form(session, basic=self.basic)
        return ElicitRequestFormParams(message=form.message(self.complaint), requested_schema=form.schema(self.earlier))

    def as_result(self, session: Session) -> InputRequiredResult:
        requests = {_FORM: ElicitRequest(params=self.params(session))}
        return InputRequiredResult(input_requests=dict(requests), request_state=self.model_dump_json())

    async def take(self, client: Calls, reply: object) -> Self | None:
        """Submit what the form gave. Returns the next offer if another try is due."""
        session = await client.get(self.session_id)
        # A refused form says nothing about the questions: some clients refuse every form unseen.
        accepted = isinstance(reply, ElicitResult) and reply.action == "accept"
        if not accepted or session.status != "open" or session.round != self.round or session.needs_sign_in:
            return None
        content = getattr(reply, "content", None) or {}
        try:
            await client.submit(session.id, Form(session, basic=self.basic).read(content))
        except Misfilled as error:
            return self._again(str(error), content)
        except InvalidRequest as error:
            return self._again(" ".join(fault.detail for fault in error.errors) or error.detail, content)
        except AlreadyClosed:
            logger.info("Session %s ended while its form was open.", session.id)
        return None

    def _again(self, complaint: str, content: dict[str, Any]) -> Self | None:
        changes = {"number": self.number + 1, "complaint": complaint, "earlier": content or self.earlier}
        return self.model_copy(update=changes) if self.number < MAX_FORMS else None


def can_show_forms(context: Context[Any, Any]) -> bool:
    elicitation = context.client_capabilities and context.client_capabilities.elicitation
    # Before there were modes, an empty capability meant forms.
    takes_forms = elicitation and (elicitation.form is not None or elicitation.url is None)
    return bool(takes_forms) and _speaks(context, "2025-06-18")


def carries_forms_in_results(context: Context[Any, Any]) -> bool:
    return _speaks(context, "2026-07-28")


def _speaks(context: Context[Any, Any], revision: str) -> bool:
    return is_version_at_least(context.protocol_version or "", revision)


def returned_form(context: Context[Any, Any]) -> tuple[Offer, object] | None:
    """The offer and the reply to it, if this call is the client coming back with a form."""
    if context.request_state is None:
        return None
    return Offer.model_validate_json(context.request_state), (context.input_responses or {}).get(_FORM)


async def show_beside_the_call(context: Context[Any, Any], client: Calls, session: Session) -> None:
    """For older revisions, where a form is a request to the client. It may outlive the call that started it."""

    async def close_when_answered_elsewhere() -> None:
        await client.wait(session.id)
        forms.cancel_scope.cancel()

    try:
        async with anyio.create_task_group() as forms:
            forms.start_soon(close_when_answered_elsewhere)
            basic = not _speaks(context, "2025-11-25")
            offer: Offer | None = Offer(session_id=session.id, round=session.round, basic=basic)
            while offer:
                params = offer.params(session)
                offer = await offer.take(
                    client, await context.session.elicit_form(params.message, params.requested_schema)
                )
            forms.cancel_scope.cancel()
    except* (MCPError, AskbackError, ValidationError) as errors:
        logger.warning("The form for session %s failed, which leaves the link: %r", session.id, errors.exceptions)
