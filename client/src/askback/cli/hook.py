"""`askback claude-hook`. Printing nothing and exiting with 0 lets Claude Code show its normal prompt."""

import json
import math
import signal
import sys
import time
from argparse import Namespace
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel

from .. import claude_code
from .._calls import print_link
from .._text import tell
from .._waits import POLL_SECONDS
from ..client import Client
from ..errors import WaitTimeout
from ..models import Session, SessionOptions
from .commands import who_answers, withdraw
from .exits import Exit

# Claude Code stops a hook after 600 seconds unless told otherwise.
WAIT_SECONDS = 540
RETRY_SECONDS = 2
RESPONSE_SECONDS = 5
LINGER_SECONDS = 30


class QuestionCall(BaseModel):
    tool_name: str
    tool_input: dict[str, Any]
    tool_use_id: str
    cwd: str = ""


def run(options: Namespace) -> Exit:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        call = QuestionCall.model_validate_json(sys.stdin.buffer.read())
        if call.tool_name == "AskUserQuestion":
            print(json.dumps(_allow(call, _ask(call, options.timeout, who_answers(options)))))
    except (Exception, KeyboardInterrupt) as error:  # Whatever went wrong, the person must still get their prompt.
        tell(f"askback: stepping aside. {error}")
    return Exit.OK


def _ask(call: QuestionCall, timeout: float, who: SessionOptions) -> dict[str, str]:
    project = PurePath(call.cwd).name
    with Client(retry_for=RETRY_SECONDS, response_timeout=RESPONSE_SECONDS) as client:
        options = who | {
            # If this process is killed outright, the session still does not outlive it for long.
            "expires_in": math.ceil(timeout) + LINGER_SECONDS,
            # The hook can fire again for the same call.
            "idempotency_key": f"claude-code:{call.tool_use_id}",
        }
        request = f"Claude Code needs your input in {project}." if project else "Claude Code needs your input."
        session = client.create(request, claude_code.to_questions(call.tool_input), **options)
        try:
            session = wait_briefly(client, session, timeout)
        finally:
            if not session.is_final:
                withdraw(session, "Claude Code stopped waiting here, and asks in its own window instead.")
    return claude_code.to_answers(session)


def wait_briefly(client: Client, session: Session, timeout: float) -> Session:
    """Unlike `Client.wait`, this does not sit out an outage, since Claude Code is held up meanwhile."""
    deadline = time.monotonic() + timeout
    print_link(session)
    while not session.is_final:
        if (remaining := deadline - time.monotonic()) <= 0:
            raise WaitTimeout(session)
        session = client.get(session.id, wait=round(min(remaining, POLL_SECONDS), 3))
    return session


def _allow(call: QuestionCall, answers: dict[str, str]) -> dict[str, Any]:
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "updatedInput": {**call.tool_input, "answers": answers},
        }
    }
