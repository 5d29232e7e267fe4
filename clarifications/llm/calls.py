"""One call to the model. It is bounded in time, and a failure is a value, never an exception."""

import asyncio
import logging
import time
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.conf import settings
from django.db import connection
from pydantic import BaseModel

from ..models.model_calls import Failure

__all__ = ["Call", "Failure", "Output", "ask", "is_configured"]

logger = logging.getLogger(__name__)

Output = TypeVar("Output", bound=BaseModel)


@dataclass
class Call(Generic[Output]):
    """Either `output` or `failure` is set. `detail` is for the operator, and holds nobody's words."""

    output: Output | None = None
    failure: Failure | None = None
    detail: str = ""
    cached: bool = False
    latency_ms: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    retries: int = 0


def is_configured() -> bool:
    return bool(settings.MODEL)


def ask(prompt: str, shape: type[Output]) -> Call[Output]:
    """Blocks until the model answers or times out, so call it from a job and never inside a transaction."""
    call: Call[Output] = Call()
    try:
        from .client import run
    except ImportError:
        call.failure, call.detail = Failure.MISCONFIGURED, MISSING_EXTRA
    else:
        if not connection.in_atomic_block:
            connection.close()  # A slow model must not hold one of the pool's few connections.
        began = time.monotonic()
        asyncio.run(run(prompt, shape, call))
        call.latency_ms = round((time.monotonic() - began) * 1000)
    if call.failure:
        logger.warning("The model call failed (%s). %s", call.failure, call.detail)
    return call


MISSING_EXTRA = 'ASKBACK_MODEL is set, but the model extra is missing. Run: pip install "askback-server[model]"'
