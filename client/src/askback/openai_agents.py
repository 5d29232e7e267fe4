"""Askback for the tool approvals of the OpenAI Agents SDK, which has no way to edit a call."""

from ._extras import require

require("openai-agents", "agents")

# ruff: noqa: E402
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeAlias, Unpack

from agents import RunResult, RunResultStreaming, RunState, ToolApprovalItem
from pydantic_core import to_jsonable_python

from ._adapters import ReviewOptions, adecide, decide
from ._approvals import ToolCall
from ._decision import Decision

__all__ = ["areview", "review"]

State: TypeAlias = RunState[Any, Any]
Paused: TypeAlias = RunResult | RunResultStreaming | State


def review(paused: Paused, *, run_id: str | None = None, **options: Unpack[ReviewOptions]) -> State:
    """Ask about each call that interrupted this run, and return the state to run on with.

    `run_id` is your own name for this one run. With it, a restarted process finds the same sessions again.
    """
    state, items = _interrupted(paused)
    return _settled(state, items, decide([_call(item, run_id) for item in items], options))


async def areview(paused: Paused, *, run_id: str | None = None, **options: Unpack[ReviewOptions]) -> State:
    """`review`, for async code."""
    state, items = _interrupted(paused)
    return _settled(state, items, await adecide([_call(item, run_id) for item in items], options))


def _interrupted(paused: Paused) -> tuple[State, list[ToolApprovalItem]]:
    state = paused if isinstance(paused, RunState) else paused.to_state()
    if not (items := state.get_interruptions()):
        raise ValueError("This run is not waiting for an approval.")
    return state, items


def _call(item: ToolApprovalItem, run_id: str | None) -> ToolCall:
    # Some providers number their calls, so a call's ID alone could name one in an earlier run.
    identity = f"openai-agents:{run_id}:{item.agent.name}:{item.call_id}" if run_id and item.call_id else None
    raw = to_jsonable_python(item.raw_item, exclude_none=True)
    name = item.qualified_name or raw["type"]
    if raw.get("type") == "function_call":
        with suppress(ValueError):
            if isinstance(arguments := json.loads(item.arguments or "{}"), dict):
                return ToolCall(name, arguments, identity=identity)
    # A shell command, a patch or a hosted MCP call has fields of its own, so all of it is shown.
    return ToolCall(name, raw, identity=identity)


def _settled(state: State, items: Sequence[ToolApprovalItem], decisions: Sequence[Decision]) -> State:
    for item, decision in zip(items, decisions, strict=True):
        if decision:
            state.approve(item)
        else:
            state.reject(item, rejection_message=decision.message)
    return state
