"""The two ways to reach a session: an agent's key and its ID, or its link alone."""

from contextlib import suppress
from typing import Any, ClassVar, Literal, cast
from uuid import UUID

from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..documents import builders
from ..models import Agent, ApiKey, Session
from ..services import Actor, Snapshot, find_session, require_may_respond
from .parsers import header_of


class BaseView(APIView):
    role: ClassVar[Literal["agent", "respondent"]] = "agent"
    """On whose behalf the route acts."""

    @property
    def agent(self) -> Agent:
        return cast(ApiKey, self.request.auth).agent

    def header(self, name: str) -> str:
        return header_of(self.request, name)

    def actor(self) -> Actor:
        name = self.agent.name if self.role == "agent" else ""
        return Actor(self.role, self.header("Askback-Channel"), name, has_key=self.request.auth is not None)

    def session(self) -> Session:
        with suppress(Session.DoesNotExist, ValueError):
            if (session := find_session(UUID(self.kwargs["id"]))).agent_id == self.agent.pk:
                session.agent = self.agent
                return session
        raise NotFound("You have no session with this ID.")

    def present(self, snapshot: Snapshot) -> dict[str, Any]:
        return builders.for_agent(snapshot, with_secrets=True)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Response:
        response["Cache-Control"] = "no-store"
        return super().finalize_response(request, response, *args, **kwargs)


class ByLink(BaseView):
    """Put ahead of a view to serve it to whoever holds the link."""

    authentication_classes = ()
    permission_classes = ()

    def session(self) -> Session:
        session = Session.objects.select_related("agent").filter(token=self.kwargs["token"]).first()
        if session is None:
            raise NotFound("This link is not valid. Check that it was copied whole.")
        require_may_respond(session, Actor("respondent", "api"))  # Reading by link needs what responding does.
        return session

    def present(self, snapshot: Snapshot) -> dict[str, Any]:
        return builders.for_respondent(snapshot)
