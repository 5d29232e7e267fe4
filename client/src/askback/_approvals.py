"""A tool call as a session with one approval. `approve`, `guard` and every adapter open theirs here."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from pydantic import BaseModel

from ._http import jsonable
from ._schemas import Schema, has_secret, sendable
from .errors import InvalidRequest
from .models import OnCounterQuestion, OnOpen, Questions, Session, SessionOptions

QUESTION_ID = "approval"

Create = Callable[[str, Questions, SessionOptions], Awaitable[Session]]

logger = logging.getLogger("askback")


class ApprovalOptions(SessionOptions, total=False):
    """The fields of a new session, its wording, and how to wait for it."""

    request: str
    question: str
    timeout: float | None
    on_open: OnOpen | None
    on_counter_question: OnCounterQuestion | None


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Mapping[str, Any] | BaseModel
    schema: Mapping[str, Any] | type[BaseModel] | None = None
    identity: str | None = None
    """The same after a restart, and never that of a later call. Without one, every asking is a new session."""
    context: str = ""


async def open_approval(create: Create, call: ToolCall, options: ApprovalOptions) -> Session:
    try:
        return await create(*_session(call, options))
    except InvalidRequest as error:
        if call.schema is None or not any(fault.pointer.startswith("/questions/0/action/") for fault in error.errors):
            raise
        # Models do send arguments that break the schema. A person can still say yes or no to them.
        logger.warning("The arguments of %s cannot be edited: %s", call.name, error)
        return await create(*_session(replace(call, schema=None), options))


def _session(call: ToolCall, options: ApprovalOptions) -> tuple[str, Questions, SessionOptions]:
    fields: dict[str, Any] = {"ask_back": options.get("on_counter_question") is not None, **options}
    for name in ("timeout", "on_open", "on_counter_question"):
        fields.pop(name, None)
    fields["context"] = "\n\n".join(filter(None, [fields.get("context"), call.context]))
    request = fields.pop("request", f"The agent wants to run {call.name}.")
    arguments = call.arguments
    if isinstance(arguments, BaseModel):
        arguments = arguments.model_dump(mode="json", by_alias=True)
    question = {
        "id": QUESTION_ID,
        "question": fields.pop("question", "May it run this?"),
        "question_type": "approval",
        "action": {"name": call.name, "arguments": arguments, "schema": _editable(call)},
    }
    if call.identity or fields.get("idempotency_key"):
        # All that is asked is part of the key, so a key that is used again cannot cover another action.
        asked = json.dumps([call.identity, request, question, fields], default=jsonable, sort_keys=True)
        fields["idempotency_key"] = f"approval:{hashlib.sha256(asked.encode()).hexdigest()}"
    return request, [question], cast(SessionOptions, fields)


def _editable(call: ToolCall) -> Schema | None:
    if call.schema is None:
        return None
    schema = dict(call.schema) if isinstance(call.schema, Mapping) else call.schema.model_json_schema()
    # An edit would hand back the mask that was shown, or a new secret that is then stored in clear.
    return None if has_secret(schema) else sendable(schema)
