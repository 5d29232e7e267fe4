"""/mcp. A view admits each request as the API would, and the client package's MCP server then answers it.

This joins the two packages, neither of which imports the other.
"""

from functools import cache, partial
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.crypto import salted_hmac
from rest_framework.exceptions import ParseError, PermissionDenied
from rest_framework.request import Request
from rest_framework.views import APIView

from clarifications.api import problem
from clarifications.waiting import relay_to

if TYPE_CHECKING:
    from askback.mcp.remote import RemoteServer

NOT_INSTALLED = (
    "This server needs Askback's client package with its mcp extra. In Askback's source folder, run "
    'pip install "./client[mcp]" with the server\'s own pip, and restart the server.'
)


class Mcp(APIView):
    schema = None  # MCP describes itself.

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if request.headers.get("Origin", settings.BASE_URL).lower() != settings.BASE_URL.lower():
            raise PermissionDenied("A page of another origin may not call /mcp.")
        super().initial(request, *args, **kwargs)

    def post(self, request: Request) -> HttpResponse:
        options = request.query_params
        if options.keys() - {"form", "to"} or options.get("form", "off") != "off" or "" in options.getlist("to"):
            raise ParseError("The address may end in form=off and to=WHO, and nothing else.")
        try:
            server = _server()
        except ImportError:
            return problem(501, NOT_INSTALLED)
        respond = partial(
            server.respond,
            api_key=request.headers["Authorization"].partition(" ")[2],
            forms="form" not in options,
            who={"assignees": options.getlist("to")} if "to" in options else {},
        )
        return relay_to(request, respond)


@cache
def _server() -> "RemoteServer":
    """On first use, and on a view's thread, since the import is slow."""
    from askback.mcp.remote import RemoteServer

    from .asgi import gateway

    return RemoteServer(gateway, settings.BASE_URL, salted_hmac("askback.mcp", "", algorithm="sha256").digest())
