"""One call to the model, from synchronous code."""

import asyncio
import logging

from django.conf import settings
from django.db import connection

from .configuration import problems
from .results import Call, Failure, Output

logger = logging.getLogger(__name__)


def ask(prompt: str, shape: type[Output], *, timeout: float | None = None) -> Call[Output]:
    """Blocks until the model answers or times out, so never call it from a view's thread or in a transaction."""
    call: Call[Output]
    if problem := next(problems(), None):
        call = Call(failure=Failure.MISCONFIGURED, detail=problem)
    else:
        if not connection.in_atomic_block:
            connection.close()  # A slow model must not hold one of the pool's few connections.
        from .pydantic_agent import converse

        call = asyncio.run(converse(prompt, shape, timeout or settings.MODEL_TIMEOUT_SECONDS))
    if call.failure:
        logger.warning("The model call failed (%s). %s", call.failure, call.detail)
    return call
