"""Letting a view admit a request, which an ASGI application then answers without a thread."""

from collections import deque
from collections.abc import Awaitable, Callable, Collection

from django.http import HttpRequest, HttpResponse

from .bodies import Receive
from .threads import Message, Scope, Send

Application = Callable[[Scope, Receive, Send], Awaitable[None]]

_SCOPE_KEY = "askback.relay"


def relay_to(request: HttpRequest, application: Application) -> HttpResponse:
    """For a view to return. Only logs and metrics see this response."""
    request.META.get("asgi.scope", {})[_SCOPE_KEY] = application
    return HttpResponse(status=202)


class Relay:
    """Ahead of the gateway. Only for `paths`, since it keeps a copy of each body."""

    def __init__(self, gateway: Application, paths: Collection[str]) -> None:
        self._gateway = gateway
        self._paths = paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") not in self._paths:
            await self._gateway(scope, receive, send)
            return
        received: deque[Message] = deque()

        async def record() -> Message:
            received.append(await receive())
            return received[-1]

        async def replay() -> Message:
            return received.popleft() if received else await receive()

        async def send_unless_relayed(message: Message) -> None:
            if _SCOPE_KEY not in scope:
                await send(message)

        await self._gateway(scope, record, send_unless_relayed)
        if application := scope.get(_SCOPE_KEY):
            await application(scope, replay, send)
