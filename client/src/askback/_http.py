"""Requests and retries, written once as coroutines.

The two connections differ only in how they send, sleep and take a callback's result. The blocking one never suspends,
so `run_blocking` can drive the same coroutines with no event loop, and also inside someone else's.
"""

import inspect
import json
import logging
import math
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Coroutine, Mapping
from typing import Any, TypeVar, cast

import anyio
import httpx
from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from .errors import ApiError, ConfigurationError, Unreachable, refusal
from .models import File, Problem, Shape

T = TypeVar("T")
ShapeT = TypeVar("ShapeT", bound=BaseModel)

RESPONSE_SECONDS = 60.0
CONNECT_SECONDS = 5.0
GRACE_SECONDS = 2.0
FIRST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 3.0

_NOT_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_TURNED_AWAY = {429, 503}
_LOST_BY_A_PROXY = {502, 504}

logger = logging.getLogger("askback")


class Connection(ABC):
    http: httpx.Client | httpx.AsyncClient

    def __init__(
        self, url: str, headers: Mapping[str, str], retry_for: float, response_timeout: float = RESPONSE_SECONDS
    ) -> None:
        self.url = _server_address(url)
        self.retry_for = retry_for
        self.response_timeout = response_timeout
        # Each waiting call holds a connection, so a cap would queue the rest behind them.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
        self.http = self._open(base_url=f"{self.url}/api/v1", headers=headers, limits=limits)

    @abstractmethod
    def _open(self, **settings: Any) -> httpx.Client | httpx.AsyncClient: ...

    @abstractmethod
    async def _send(self, request: httpx.Request) -> httpx.Response: ...

    @abstractmethod
    async def sleep(self, seconds: float) -> None: ...

    @abstractmethod
    async def settle(self, result: T | Awaitable[T]) -> T:
        """The value that a user's callback gave."""

    async def call(
        self,
        shape: type[ShapeT],
        path: str,
        body: Mapping[str, Any] | None = None,
        *,
        params: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
        repeatable: bool = True,
        deadline: float = math.inf,
    ) -> ShapeT:
        """GET, or POST a body. A call that is not `repeatable` is sent again only if it surely had no effect."""
        params = {name: value for name, value in (params or {}).items() if value is not None}
        patience = min(
            params.get("wait", 0) + self.response_timeout, max(deadline - time.monotonic(), 0) + GRACE_SECONDS
        )
        request = self.http.build_request(
            "GET" if body is None else "POST",
            path,
            params=params,
            content=None if body is None else json.dumps(body, default=jsonable),
            headers={"Content-Type": "application/json", **(headers or {})},
            timeout=httpx.Timeout(patience, connect=min(patience, CONNECT_SECONDS)),
        )
        return self._read(shape, await self._persist(request, repeatable, deadline))

    async def upload(self, path: str, name: str, content: bytes) -> File:
        request = self.http.build_request("POST", path, files={"file": (name, content)}, timeout=self.response_timeout)
        # A second copy does no harm: uploads that no answer names are erased.
        return self._read(File, await self._persist(request, True, math.inf))

    async def download(self, path: str) -> bytes:
        request = self.http.build_request("GET", path, timeout=self.response_timeout)
        return self._accepted(await self._persist(request, True, math.inf)).content

    async def _persist(self, request: httpx.Request, repeatable: bool, deadline: float) -> httpx.Response:
        pause = FIRST_PAUSE_SECONDS
        while True:
            delay = pause * random.uniform(0.5, 1)
            try:
                response = await self._send(request)
            except httpx.RequestError as error:
                trouble, harmless = str(error) or type(error).__name__, isinstance(error, _NOT_SENT)
            else:
                if response.status_code not in _TURNED_AWAY | _LOST_BY_A_PROXY:
                    return response
                trouble, harmless = self._problem(response).detail, response.status_code in _TURNED_AWAY
                delay = max(delay, _retry_after(response))
            now = time.monotonic()
            deadline = min(deadline, now + self.retry_for)
            if now + delay > deadline or not (repeatable or harmless):
                raise Unreachable(f"Askback at {self.url} is not available: {trouble}")
            logger.info("Askback at %s is not available (%s); trying again in %.1f s", self.url, trouble, delay)
            await self.sleep(delay)
            pause = min(pause * 2, LONGEST_PAUSE_SECONDS)

    def _accepted(self, response: httpx.Response) -> httpx.Response:
        if not response.is_success:
            raise refusal(response.status_code, self._problem(response))
        return response

    def _read(self, shape: type[ShapeT], response: httpx.Response) -> ShapeT:
        try:
            return shape.model_validate_json(self._accepted(response).content)
        except ValidationError as error:
            raise ApiError(response.status_code, self._foreign(response)) from error

    def _problem(self, response: httpx.Response) -> Problem:
        try:
            return Problem.model_validate_json(response.content)
        except ValidationError:
            return self._foreign(response)

    def _foreign(self, response: httpx.Response) -> Problem:
        status = f"{response.status_code} {response.reason_phrase}"
        return Problem(detail=f"{self.url} gave {status}, which is not a reply from Askback's API. Check the address.")


class AsyncConnection(Connection):
    http: httpx.AsyncClient

    def _open(self, **settings: Any) -> httpx.AsyncClient:
        return httpx.AsyncClient(**settings)

    async def _send(self, request: httpx.Request) -> httpx.Response:
        return await self.http.send(request)

    async def sleep(self, seconds: float) -> None:
        await anyio.sleep(seconds)

    async def settle(self, result: T | Awaitable[T]) -> T:
        return cast(T, await result if inspect.isawaitable(result) else result)


class BlockingConnection(Connection):
    http: httpx.Client

    def _open(self, **settings: Any) -> httpx.Client:
        return httpx.Client(**settings)

    async def _send(self, request: httpx.Request) -> httpx.Response:
        return self.http.send(request)

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    async def settle(self, result: T | Awaitable[T]) -> T:
        if inspect.isawaitable(result):
            raise TypeError("An async callback needs askback.AsyncClient.")
        return result


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as finished:
        return cast(T, finished.value)
    raise RuntimeError("A blocking call tried to suspend.")


def _server_address(url: str) -> str:
    url = url.strip().rstrip("/").removesuffix("/api/v1")
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL as error:
        raise ConfigurationError(f"{url!r} is not a usable address: {error}") from None
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise ConfigurationError(f"{url!r} is not a usable address: it must start with http:// or https://.")
    return url


def _retry_after(response: httpx.Response) -> int:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else 0


def jsonable(value: object) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_defaults=isinstance(value, Shape))
    return dict(value) if isinstance(value, Mapping) else to_jsonable_python(value)
