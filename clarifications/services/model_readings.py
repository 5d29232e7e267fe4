"""Having the model read what the rules could not, while the respondent waits."""

import time
from collections.abc import Callable, Sequence
from contextvars import copy_context
from functools import partial

from django.conf import settings

from .. import llm
from ..core.dialogue import Doubt
from ..core.prompts import METHOD, model_may_help
from ..core.resolution import Resolution
from ..llm import Busy
from .model_resolution import resolve_with_model

Readings = dict[tuple[str, str], Resolution]
Wait = Callable[[Callable[[], Readings]], Readings | None]
"""Runs slow work. A view passes `partial(off_thread, request)`, which gives None until the work is done."""

MOST_CALLS = 3


def here(work: Callable[[], Readings]) -> Readings:
    return work()


def read_doubts(doubts: Sequence[Doubt], wait: Wait) -> Readings | None:
    """A model that is missing, busy or slow reads nothing, and the rules' own reading stands."""
    doubts = [doubt for doubt in doubts if model_may_help(doubt.question, doubt.text, doubt.by_rules)][:MOST_CALLS]
    if not doubts or not llm.is_configured():
        return {}
    try:
        return wait(partial(copy_context().run, _read, doubts))  # The locale goes along to the other thread.
    except Busy:
        return {}


def _read(doubts: Sequence[Doubt]) -> Readings:
    deadline = time.monotonic() + settings.MODEL_REPLY_TIMEOUT
    readings = {}
    for doubt in doubts:
        if (left := deadline - time.monotonic()) <= 0:
            break
        resolution = resolve_with_model(doubt.question, doubt.text, doubt.by_rules, timeout=left)
        if resolution.method != METHOD:
            break
        readings[doubt.question.id, doubt.text] = resolution
    return readings
