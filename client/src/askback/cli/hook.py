"""`askback claude-hook`. Printing nothing and exiting with 0 lets Claude Code show its normal prompt."""

import json
import math
import signal
import sys
from argparse import Namespace
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel

from .. import claude_code
from .._calls import print_link
from .._text import tell
from ..client import Client
from .commands import withdraw
from .outcomes import Exit

# Claude Code stops a hook after 600 seconds unless told otherwise.
WAIT_SECONDS = 540
RETRY_SECONDS = 2
LINGER_SECONDS = 30


class ToolCall(BaseModel):
    tool_name: str
    tool_input: dict[str, Any]
    tool_use_id: str
    cwd: str = ""


def run(options: Namespace) -> Exit:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        call = ToolCall.model_validate_json(sys.stdin.buffer.read())
        if call.tool_name == "AskUserQuestion":
            print(json.dumps(_allow(call, _ask(call, options.timeout, options.assignee))))
    except (Exception, KeyboardInterrupt) as error:  # Whatever went wrong, the person must still get their prompt.
        tell(f"askback: stepping aside. {error}")
    return Exit.OK


def _ask(call: ToolCall, timeout: float, assignee: str | None) -> dict[str, str]:
    project = PurePath(call.cwd).name
    with Client(retry_for=RETRY_SECONDS) as client:
        session = client.create(
            f"Claude Code needs your input in {project}." if project else "Claude Code needs your input.",
            claude_code.to_questions(call.tool_input),
            assignee=assignee,
            # If this process is killed outright, the session still does not outlive it for long.
            expires_in=math.ceil(timeout) + LINGER_SECONDS,
            # The hook can fire again for the same call.
            idempotency_key=f"claude-code:{call.tool_use_id}",
        )
        try:
            session = client.wait(session.id, timeout=timeout, on_open=print_link)
        finally:
            if not session.is_final:
                withdraw(session, "Claude Code stopped waiting here, and asks in its own window instead.")
    return claude_code.to_answers(session)


def _allow(call: ToolCall, answers: dict[str, str]) -> dict[str, Any]:
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "updatedInput": {**call.tool_input, "answers": answers},
        }
    }
