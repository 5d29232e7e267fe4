"""What the adapters for agent libraries share: their options, and deciding a batch of calls from sync or async code."""

from collections.abc import Sequence
from typing import Any, cast

from ._approvals import ApprovalOptions, ToolCall
from ._decision import Decision
from ._http import run_blocking
from .client import AsyncClient, Client, calls_like


class ReviewOptions(ApprovalOptions, total=False):
    client: Client | AsyncClient | None


def decide(calls: Sequence[ToolCall], options: ReviewOptions) -> list[Decision]:
    return run_blocking(adecide(calls, options, blocking=True))


async def adecide(calls: Sequence[ToolCall], options: ReviewOptions, *, blocking: bool = False) -> list[Decision]:
    client, rest = apart(options)
    rest.pop("idempotency_key", None)  # A key shared by the batch would let two equal calls share one approval.
    async with calls_like(client, blocking=blocking) as askback:
        return await askback._decide(calls, rest)


def apart(options: ReviewOptions) -> tuple[Client | AsyncClient | None, ApprovalOptions]:
    rest: dict[str, Any] = dict(options)
    return rest.pop("client", None), cast(ApprovalOptions, rest)
