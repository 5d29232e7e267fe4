"""Askback as the human in LangChain's `HumanInTheLoopMiddleware`, in either of its interrupt modes."""

from ._extras import require

require("langchain")

# ruff: noqa: E402
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Unpack

from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.types import Command, Interrupt

from ._adapters import ReviewOptions, adecide, decide
from ._approvals import ToolCall
from ._decision import Decision
from .errors import NotApproved
from .langgraph import Paused, interrupts_of

__all__ = ["areview", "review"]


def review(result: Paused, tools: Sequence[Any] = (), **options: Unpack[ReviewOptions]) -> Command[Any]:
    """Ask about each tool call that interrupted this result, and return the command that resumes the agent.

    The arguments of `tools` can be edited, where the middleware allows that.
    """
    pending = _pending(result, tools)
    return _command(pending, decide([each.call for each in pending], options))


async def areview(result: Paused, tools: Sequence[Any] = (), **options: Unpack[ReviewOptions]) -> Command[Any]:
    """`review`, for async code."""
    pending = _pending(result, tools)
    return _command(pending, await adecide([each.call for each in pending], options))


@dataclass(frozen=True)
class _Pending:
    pause: Interrupt[Any]
    call: ToolCall
    allowed: Sequence[str]


def _pending(result: Paused, tools: Sequence[Any]) -> list[_Pending]:
    schemas = {(tool := convert_to_openai_tool(each)["function"])["name"]: tool.get("parameters") for each in tools}
    pending = []
    for pause in interrupts_of(result):
        for place, (action, config) in enumerate(_actions(pause)):
            name, allowed = action["name"], config["allowed_decisions"]
            schema = config.get("args_schema", schemas.get(name)) if "edit" in allowed else None
            # The default description ends with the arguments, which the approval shows better.
            context = action.get("description", "").partition(f"\n\nTool: {name}\nArgs: ")[0]
            # An interrupt's ID is that of one step of one thread, whereas a model's call IDs can repeat.
            call = ToolCall(name, action["args"], schema, f"langchain:{pause.id}:{place}", context)
            pending.append(_Pending(pause, call, allowed))
    if not pending:
        raise ValueError("This result was not interrupted by HumanInTheLoopMiddleware.")
    return pending


def _actions(pause: Interrupt[Any]) -> Iterator[tuple[Mapping[str, Any], Mapping[str, Any]]]:
    match pause.value, pause.response_schema:
        case {"action_requests": actions, "review_configs": configs}, _:
            yield from zip(actions, configs, strict=True)
        case {"type": "tool_approval"}, {"discriminator": {"mapping": allowed}}:
            yield pause.value, {"allowed_decisions": list(allowed)}
        case {"type": "tool_approval"}, {"properties": {"type": {"const": only}}}:
            yield pause.value, {"allowed_decisions": [only]}


def _command(pending: Sequence[_Pending], decisions: Sequence[Decision]) -> Command[Any]:
    resume: dict[str, Any] = {}
    for each, decision in zip(pending, decisions, strict=True):
        if "action_requests" in each.pause.value:
            resume.setdefault(each.pause.id, {"decisions": []})["decisions"].append(_resume_value(each, decision))
        else:
            resume[each.pause.id] = _resume_value(each, decision)
    return Command(resume=resume)


def _resume_value(pending: _Pending, decision: Decision) -> dict[str, Any]:
    if not decision:
        if "reject" not in pending.allowed:
            raise NotApproved(decision)
        return {"type": "reject", "message": decision.message}
    if decision.edited or "approve" not in pending.allowed:
        return {"type": "edit", "edited_action": {"name": pending.call.name, "args": decision.arguments}}
    return {"type": "approve"}
