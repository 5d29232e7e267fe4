"""Askback for pydantic-ai's tools that require approval."""

from ._extras import require

require("pydantic-ai", "pydantic_ai")

# ruff: noqa: E402
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, Unpack

from pydantic_ai import DeferredToolRequests, DeferredToolResults, RunContext, Tool, ToolApproved, ToolDenied
from pydantic_ai.capabilities import HandleDeferredToolCalls
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.tools import ToolDefinition

from ._adapters import ReviewOptions, adecide, decide
from ._approvals import ToolCall
from ._decision import Decision

__all__ = ["approvals", "areview", "review"]

Tools: TypeAlias = Sequence[Tool[Any] | Callable[..., Any]]


def approvals(**options: Unpack[ReviewOptions]) -> HandleDeferredToolCalls[Any]:
    """A capability with which a run waits for each approval, and then goes on."""

    async def handle(context: RunContext[Any], requests: DeferredToolRequests) -> DeferredToolResults | None:
        if not requests.approvals:
            return None
        return _results(requests, await adecide(_calls(requests, context.messages, context.tools), options))

    return HandleDeferredToolCalls(handler=handle)


def review(
    requests: DeferredToolRequests,
    messages: Sequence[ModelMessage],
    tools: Tools = (),
    **options: Unpack[ReviewOptions],
) -> DeferredToolResults:
    """Ask about the calls with which a run ended, and return the next run's `deferred_tool_results`.

    `messages` is the run's history. The arguments of `tools` can be edited.
    """
    return _results(requests, decide(_calls(requests, messages, _defined(tools)), options))


async def areview(
    requests: DeferredToolRequests,
    messages: Sequence[ModelMessage],
    tools: Tools = (),
    **options: Unpack[ReviewOptions],
) -> DeferredToolResults:
    """`review`, for async code."""
    return _results(requests, await adecide(_calls(requests, messages, _defined(tools)), options))


def _defined(tools: Tools) -> dict[str, ToolDefinition]:
    wrapped = [tool if isinstance(tool, Tool) else Tool(tool) for tool in tools]
    return {tool.name: tool.tool_def for tool in wrapped}


def _calls(
    requests: DeferredToolRequests, messages: Sequence[ModelMessage], tools: Mapping[str, ToolDefinition]
) -> list[ToolCall]:
    # Call IDs can repeat, so a call is known by the response that made it.
    made_in = {
        part.tool_call_id: f"pydantic-ai:{message.run_id}:{message.timestamp.timestamp()}:{part.tool_call_id}"
        for message in messages
        if isinstance(message, ModelResponse)
        for part in message.tool_calls
    }
    schemas = {name: tool.parameters_json_schema for name, tool in tools.items()}
    return [
        ToolCall(part.tool_name, part.args_as_dict(), schemas.get(part.tool_name), made_in.get(part.tool_call_id))
        for part in requests.approvals
    ]


def _results(requests: DeferredToolRequests, decisions: Sequence[Decision]) -> DeferredToolResults:
    results = DeferredToolResults()
    for part, decision in zip(requests.approvals, decisions, strict=True):
        approved = ToolApproved(override_args=decision.arguments if decision.edited else None)
        results.approvals[part.tool_call_id] = approved if decision else ToolDenied(decision.message)
    return results
