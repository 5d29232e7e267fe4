"""How a view waits for the model without holding one of the few view threads."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar
from uuid import uuid4

from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from ..waiting import hub, waiter_of

Result = TypeVar("Result")

MOST_AT_ONCE = 32
_SCOPE_KEY = "askback.model_call"
_GRACE_SECONDS = 15  # Added to the timeout, for importing the model's client library.

_vacancies = threading.BoundedSemaphore(MOST_AT_ONCE)


class Busy(Exception):
    """Too many requests wait for the model already, or the server is stopping."""


def off_thread(request: HttpRequest, work: Callable[[], Result]) -> Result | None:
    """Run `work` on another thread, and return its result.

    None means that it is still running. The view may then return any response: the gateway drops it, and runs the view
    again once the result is there.
    """
    waiter = waiter_of(request)
    if waiter is None:
        return work()
    scope = request.META["asgi.scope"]
    if _SCOPE_KEY not in scope:
        if not _vacancies.acquire(blocking=False):
            raise Busy
        topic = f"model:{uuid4()}"
        waiter.watch(topic)
        scope[_SCOPE_KEY] = Future()
        # A daemon, since a server that is stopping has no one left to give the answer to.
        threading.Thread(target=_run, args=[work, scope[_SCOPE_KEY], topic], name="model", daemon=True).start()
    future: Future[Result] = scope[_SCOPE_KEY]
    if future.done():
        return future.result()
    if not waiter.park(settings.MODEL_TIMEOUT_SECONDS + _GRACE_SECONDS):
        raise Busy
    return None


def _run(work: Callable[[], Result], future: Future[Result], topic: str) -> None:
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)
    finally:
        _vacancies.release()
        hub.publish([topic])
        connection.close()
