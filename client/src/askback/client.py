"""The two clients. They have the same calls, which live in `_calls`."""

import functools
import os
import weakref
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Concatenate, Literal, ParamSpec, Self, TypeVar, Unpack, overload

from ._calls import Calls, ModelT, print_link
from ._http import RESPONSE_SECONDS, AsyncConnection, BlockingConnection, run_blocking
from .errors import ConfigurationError
from .models import OnCounterQuestion, OnOpen, Questions, Session, SessionOptions

P = ParamSpec("P")
T = TypeVar("T")
Channel = Literal["api", "mcp", "terminal"]

RETRY_SECONDS = 30.0


class AsyncClient(Calls):
    """`url` and `api_key` default to ASKBACK_URL and ASKBACK_API_KEY. A call is retried for `retry_for` seconds."""

    _connection: AsyncConnection

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        retry_for: float = RETRY_SECONDS,
        response_timeout: float = RESPONSE_SECONDS,
        channel: Channel = "api",
    ) -> None:
        self._settings = (*_settings(url, api_key, channel), retry_for, response_timeout)
        super().__init__(AsyncConnection(*self._settings))

    async def aclose(self) -> None:
        await self._connection.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()


def _blocking(call: Callable[Concatenate[Calls, P], Coroutine[Any, Any, T]]) -> Callable[Concatenate["Client", P], T]:
    @functools.wraps(call)
    def method(client: "Client", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return run_blocking(call(client._calls, *args, **kwargs))

    return method


class Client:
    """`url` and `api_key` default to ASKBACK_URL and ASKBACK_API_KEY. A call is retried for `retry_for` seconds."""

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        retry_for: float = RETRY_SECONDS,
        response_timeout: float = RESPONSE_SECONDS,
        channel: Channel = "api",
    ) -> None:
        self._settings = (*_settings(url, api_key, channel), retry_for, response_timeout)
        self._connection = BlockingConnection(*self._settings)
        self._calls = Calls(self._connection)
        # So that `Client().ask(...)` leaves no socket behind.
        self._finalizer = weakref.finalize(self, self._connection.http.close)

    # A ParamSpec cannot carry overloads, so only these signatures are spelt twice.
    @overload
    def ask(
        self,
        request: str,
        questions: type[ModelT],
        *,
        timeout: float | None = None,
        on_open: OnOpen | None = print_link,
        on_counter_question: OnCounterQuestion | None = None,
        **options: Unpack[SessionOptions],
    ) -> ModelT: ...

    @overload
    def ask(
        self,
        request: str,
        questions: Questions | None = None,
        *,
        timeout: float | None = None,
        on_open: OnOpen | None = print_link,
        on_counter_question: OnCounterQuestion | None = None,
        **options: Unpack[SessionOptions],
    ) -> Session: ...

    @functools.wraps(Calls.ask)
    def ask(self, *args: Any, **kwargs: Any) -> Any:
        return run_blocking(self._calls.ask(*args, **kwargs))

    clarify = _blocking(Calls.clarify)
    approve = _blocking(Calls.approve)
    resolve = _blocking(Calls.resolve)
    create = _blocking(Calls.create)
    get = _blocking(Calls.get)
    wait = _blocking(Calls.wait)
    sessions = _blocking(Calls.sessions)
    submit = _blocking(Calls.submit)
    upload = _blocking(Calls.upload)
    download = _blocking(Calls.download)
    assign = _blocking(Calls.assign)
    message = _blocking(Calls.message)
    explain = _blocking(Calls.explain)
    cancel = _blocking(Calls.cancel)
    decline = _blocking(Calls.decline)
    report_outcome = _blocking(Calls.report_outcome)
    events = _blocking(Calls.events)

    def close(self) -> None:
        self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


@asynccontextmanager
async def calls_like(client: Client | AsyncClient | None, *, blocking: bool) -> AsyncIterator[Calls]:
    """The calls on a connection of their own, so that either client, or none, serves both sync and async code."""
    settings = client._settings if client else (*_settings(None, None, "api"), RETRY_SECONDS, RESPONSE_SECONDS)
    if blocking:
        with (plain := BlockingConnection(*settings)).http:
            yield Calls(plain)
    else:
        async with (connection := AsyncConnection(*settings)).http:
            yield Calls(connection)


def _settings(url: str | None, api_key: str | None, channel: Channel) -> tuple[str, dict[str, str]]:
    url = url or os.environ.get("ASKBACK_URL")
    api_key = (api_key or os.environ.get("ASKBACK_API_KEY", "")).strip()
    if not url:
        raise ConfigurationError("Set ASKBACK_URL to the server's address, such as https://askback.example.com.")
    if not api_key:
        raise ConfigurationError("Set ASKBACK_API_KEY. `askback-server create_agent NAME` prints a new key.")
    if not (api_key.isascii() and api_key.isprintable()):
        raise ConfigurationError("The API key holds a character that no key has. Copy it again.")
    return url, {"Authorization": f"Bearer {api_key}", "Askback-Channel": channel}
