"""`askback claude-approve`, a PreToolUse or PermissionRequest hook. Anything but an approval denies the call."""

import difflib
import json
import math
import re
import signal
import sys
from argparse import Namespace
from pathlib import PurePath
from typing import Any, cast

from pydantic import BaseModel

from .._approvals import ApprovalOptions, ToolCall, open_approval
from .._decision import Decision
from .._http import run_blocking
from .._text import tell
from ..client import Client
from .commands import who_answers, withdraw
from .exits import Exit
from .hook import LINGER_SECONDS, RESPONSE_SECONDS, RETRY_SECONDS, wait_briefly

LONGEST_DIFF = 40_000
_JSON_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", dict: "object"}


class HookInput(BaseModel):
    hook_event_name: str
    tool_name: str
    tool_input: dict[str, Any]
    tool_use_id: str | None = None
    session_id: str = ""
    cwd: str = ""


def run(options: Namespace) -> Exit:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        hooked = HookInput.model_validate_json(sys.stdin.buffer.read())
    except (Exception, KeyboardInterrupt) as error:
        tell(f"askback: this is not the input of a tool hook. {error}")
        return Exit.BAD_INPUT  # To Claude Code, 2 means "block the tool". Any other failure would let it run.
    if hooked.tool_name == "AskUserQuestion":  # That tool asks questions, which `claude-hook` handles.
        return Exit.OK
    try:
        decision = _decide(hooked, options)
        arguments, message = decision.arguments, decision.message
        if decision and not decision.edited:
            arguments = hooked.tool_input
    except (Exception, KeyboardInterrupt) as error:
        arguments, message = None, f"No approval came from Askback, so this was not run. {error}".strip()
    print(json.dumps({"hookSpecificOutput": _output(hooked.hook_event_name, arguments, message)}))
    return Exit.OK


def _decide(hooked: HookInput, flags: Namespace) -> Decision:
    fields = {
        name: {"type": _JSON_TYPES[type(value)]} if value is not None else {}
        for name, value in hooked.tool_input.items()
    }
    schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    # A PermissionRequest has no ID, and without one a repeat cannot be told from a later call.
    identity = hooked.tool_use_id and f"claude-code:{hooked.session_id}:{hooked.tool_use_id}"
    call = ToolCall(hooked.tool_name, hooked.tool_input, schema, identity, _diff(hooked.tool_input))
    place = f" in {project}" if (project := PurePath(hooked.cwd).name) else ""
    options = cast(ApprovalOptions, who_answers(flags)) | {
        "request": f"Claude Code wants to use {hooked.tool_name}{place}.",
        "expires_in": math.ceil(flags.timeout) + LINGER_SECONDS,
    }
    with Client(retry_for=RETRY_SECONDS, response_timeout=RESPONSE_SECONDS) as client:
        session = run_blocking(open_approval(client._calls._create, call, options))
        try:
            return Decision(wait_briefly(client, session, flags.timeout))
        except BaseException as error:
            # A hook that was stopped may fire again for the same call, and then finds its session.
            if not (identity and isinstance(error, KeyboardInterrupt)):
                withdraw(session, "Claude Code stopped waiting, and did not run this.")
            raise


def _diff(tool_input: dict[str, Any]) -> str:
    match tool_input:
        case {"old_string": str(old), "new_string": str(new)} if len(old) + len(new) < LONGEST_DIFF:
            diff = "\n".join(difflib.unified_diff(old.split("\n"), new.split("\n"), "before", "after", lineterm=""))
            fence = "```" + max(re.findall("`+", diff), key=len, default="")
            return f"{fence}diff\n{diff}\n{fence}"
    return ""


def _output(event: str, arguments: dict[str, Any] | None, message: str) -> dict[str, Any]:
    behaviour, updated = ("deny", {}) if arguments is None else ("allow", {"updatedInput": arguments})
    if event == "PermissionRequest":
        told = {"message": message} if arguments is None else {}
        return {"hookEventName": event, "decision": {"behavior": behaviour, **updated, **told}}
    return {"hookEventName": event, "permissionDecision": behaviour, "permissionDecisionReason": message, **updated}
