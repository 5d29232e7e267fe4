"""A decorator that lets a function run only once a person has approved the call."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar, Unpack, cast, overload
from uuid import uuid4

from pydantic import ValidationError

from ._adapters import ReviewOptions, apart
from ._approvals import ToolCall
from ._calls import Calls
from ._decision import Decision
from ._http import run_blocking
from ._signature import Parameters
from .client import calls_like
from .errors import AnswersRejected, AskbackError, NotApproved

F = TypeVar("F", bound=Callable[..., Any])


class GuardOptions(ReviewOptions, total=False):
    hide: Collection[str]
    key: Callable[..., object]
    otherwise: Callable[[Decision], Any]


@overload
def guard(function: F, /, **options: Unpack[GuardOptions]) -> F: ...


@overload
def guard(**options: Unpack[GuardOptions]) -> Callable[[F], F]: ...


def guard(function: Any = None, /, **options: Unpack[GuardOptions]) -> Any:
    """Ask before each call of a sync or async function, and run it with the approved or edited arguments.

    Anything but an approval raises `NotApproved`, or returns what `otherwise` makes of the decision. `hide` names
    parameters that the person does not see. `key` gets the call's arguments and names the job that it belongs to, so
    that a restarted process finds the session again.
    """
    if function is None:
        return functools.partial(guard, **options)
    if inspect.isasyncgenfunction(function):
        raise TypeError("An async generator cannot be guarded. Guard a coroutine that it awaits.")
    gate = _Gate(function, options.copy())

    @functools.wraps(function)
    async def awaited(*args: Any, **kwargs: Any) -> Any:
        return await gate.run(function, args, kwargs, blocking=False)

    @functools.wraps(function)
    def called(*args: Any, **kwargs: Any) -> Any:
        return run_blocking(gate.run(function, args, kwargs, blocking=True))

    return awaited if inspect.iscoroutinefunction(function) else called


class _Gate:
    def __init__(self, function: Callable[..., Any], options: GuardOptions) -> None:
        self._name = function.__name__
        self._parameters = Parameters(function, options.pop("hide", ()))
        self._key = options.pop("key", None)
        self._otherwise = options.pop("otherwise", None)
        self._client, self._options = apart(options)

    async def run(self, function: Callable[..., Any], args: Any, kwargs: Any, *, blocking: bool) -> Any:
        bound = self._parameters.signature.bind(*args, **kwargs)
        bound.apply_defaults()
        job = self._key(*bound.args, **bound.kwargs) if self._key else self._options.get("idempotency_key")
        identity = None if job is None else f"guard:{job}"
        call = ToolCall(self._name, self._parameters.shown(bound), self._parameters.model, identity)
        async with calls_like(self._client, blocking=blocking) as askback:
            decision = await self._unused_decision(askback, call)
            if decision.arguments is None:
                if self._otherwise is None:
                    raise NotApproved(decision)
                return self._otherwise(decision)
            if self._parameters.shown(bound) != call.arguments:
                raise AskbackError(f"The arguments of {self._name} changed while they were being approved.")
            if decision.edited:
                try:
                    self._parameters.apply(bound, decision.arguments)
                except ValidationError as error:
                    raise AnswersRejected(decision.session, error) from None
            result = function(*bound.args, **bound.kwargs)
            result = result if blocking else await cast(Awaitable[Any], result)
            if identity:
                with suppress(AskbackError):  # The function has run, and its result must not be lost.
                    await askback.report_outcome(decision.session.id, success=True)
            return result

    async def _unused_decision(self, askback: Calls, call: ToolCall) -> Decision:
        """A key cannot tell a restarted call from a later one, so each decision is used once, and then asked anew."""
        while True:
            [decision] = await askback._decide([call], self._options)
            if call.identity is None or await _is_first_to_use(askback, decision):
                return decision
            call = replace(call, identity=f"after:{decision.session.id}")


async def _is_first_to_use(askback: Calls, decision: Decision) -> bool:
    """The outcome marks a decision as used. Of two calls that mark it at once, the history says which came first."""
    if decision.session.outcome is not None:
        return False
    note = f"{'Started, and not known to have finished' if decision else 'Not run'} (call {uuid4().hex})."
    await askback.report_outcome(decision.session.id, success=False, note=note)
    first = next(event for event in await askback.events(decision.session.id) if event["kind"] == "outcome")
    return bool(first["data"]["note"] == note)
