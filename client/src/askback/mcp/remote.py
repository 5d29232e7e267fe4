"""The tools over Streamable HTTP, inside an Askback server. Nothing outlives a request, so any process takes one."""

from typing import Any

import anyio
import httpx
from mcp.server.transport_security import TransportSecuritySettings

from .._calls import Calls
from .._http import AsyncConnection
from ..client import _settings
from ..models import SessionOptions
from .server import RETRY_SECONDS, Tools, build, current_tools


class _InProcess(AsyncConnection):
    def __init__(self, api: Any, url: str, api_key: str) -> None:
        self._transport = httpx.ASGITransport(api)
        super().__init__(*_settings(url, api_key, "mcp"), RETRY_SECONDS)

    def _open(self, **settings: Any) -> httpx.AsyncClient:
        return super()._open(transport=self._transport, **settings)


class RemoteServer:
    """The tools call `api`, the ASGI application that serves `url`, so every rule of the HTTP API holds for them."""

    def __init__(self, api: Any, url: str, state_key: bytes) -> None:
        self._api = api
        self._url = url
        self._server = build(state_key)

    async def respond(
        self, scope: Any, receive: Any, send: Any, *, api_key: str, forms: bool, who: SessionOptions
    ) -> None:
        """Answer one ASGI request, whose key, host and origin have been checked."""
        self._server.streamable_http_app(
            stateless_http=True,
            json_response=True,  # No call is long enough to need a stream, which a proxy might hold back.
            json_cancel_on_disconnect=True,
            transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
        )
        manager = self._server.session_manager  # The call above made a new one for this request.
        connection = _InProcess(self._api, self._url, api_key)
        async with connection.http, anyio.create_task_group() as tasks:
            token = current_tools.set(Tools(Calls(connection), tasks, forms=forms, who=who))
            try:
                async with manager.run():
                    await manager.handle_request(scope, receive, send)
            finally:
                current_tools.reset(token)
