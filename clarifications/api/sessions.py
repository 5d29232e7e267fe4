"""The routes of a session."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from ..core.answers import Submission
from ..core.sessions import Closing, NewSession, Outcome
from ..models import Session
from ..services import answering, closing
from ..services.expiry import expire_overdue, up_to_date
from ..services.opening import open_session
from ..services.snapshots import snapshot_of, snapshots_of
from ..waiting.views import session_with_news
from . import present, shapes
from .base import BaseView
from .openapi import READ_PROBLEMS, WRITE_PROBLEMS, responses
from .pages import ignored, page_of
from .parsing import ListQuery, WaitQuery, body_of, checked

CURSOR = OpenApiParameter("cursor", str, description="From the previous page's `next`.")
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": 255},
    OpenApiParameter.HEADER,
    description="A repeat with this key and the same body gives the same session.",
)
EXAMPLE = {
    "request": "Set up the database",
    "questions": [
        {
            "id": "engine",
            "question": "Which engine?",
            "question_type": "choice",
            "choices": [{"id": "pg", "label": "PostgreSQL"}, {"id": "other", "label": "Another", "is_other": True}],
        }
    ],
}
CHANGED_SESSION = responses(shapes.Session, *WRITE_PROBLEMS, 409)


class Sessions(BaseView):
    @extend_schema(
        operation_id="create_session",
        request=NewSession,
        parameters=[IDEMPOTENCY_KEY],
        examples=[OpenApiExample("One question", EXAMPLE, request_only=True)],
        responses=responses(shapes.Session, *WRITE_PROBLEMS, status=201),
    )
    def post(self, request: Request) -> Response:
        """Ask questions, or have a request analysed."""
        snapshot = open_session(
            agent=self.agent,
            body=body_of(request),
            idempotency_key=self.header("Idempotency-Key"),
            channel=self.header("Askback-Channel"),
        )
        return Response(self.present(snapshot), 201, headers={"Location": f"/api/v1/sessions/{snapshot.session.pk}"})

    @extend_schema(
        operation_id="list_sessions",
        parameters=[ListQuery, CURSOR],
        responses=responses(shapes.SessionPage, *READ_PROBLEMS),
    )
    def get(self, request: Request) -> Response:
        """Your sessions, newest first."""
        query = checked(ListQuery, request.query_params)
        sessions = self.agent.sessions.all()
        expire_overdue(sessions)
        chosen = sessions.filter(**query).select_related("assignee")
        page, following = page_of(chosen, request, ordering="-created_at", size=25)
        results = [self.present(snapshot) for snapshot in snapshots_of(page)]
        return Response({"results": results, "next": following, "warnings": ignored(request, ListQuery().fields)})


class Read(BaseView):
    @extend_schema(
        operation_id="read_session", parameters=[WaitQuery], responses=responses(shapes.Session, *READ_PROBLEMS)
    )
    def get(self, request: Request, **route: Any) -> Response:
        """The session, at once or after waiting for it to change."""
        query = checked(WaitQuery, request.query_params) if request.query_params else {"wait": 0}

        def has_news(session: Session) -> bool:
            return session.revision > query["after"] if "after" in query else self.is_ready(session)

        session = session_with_news(request, self.session(), seconds=query["wait"], has_news=has_news)
        return Response(self.present(snapshot_of(session)) if session else None)

    def is_ready(self, session: Session) -> bool:
        return present.needs_agent(session)


class Answers(BaseView):
    role = "respondent"

    @extend_schema(operation_id="submit_answers", request=Submission, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> Response:
        """Submit the respondent's answers. The first submission wins."""
        snapshot = answering.submit_answers(session=self.session(), body=body_of(request), actor=self.actor())
        return Response(self.present(snapshot))


class Cancel(BaseView):
    @extend_schema(operation_id="cancel_session", request=Closing, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> Response:
        """Withdraw the request."""
        session, reason = self.session(), Closing.parse(body_of(request)).reason
        return Response(self.present(closing.cancel(session=session, reason=reason, actor=self.actor())))


class Decline(BaseView):
    role = "respondent"

    @extend_schema(operation_id="decline_session", request=Closing, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> Response:
        """Say that the respondent would rather not answer."""
        session, reason = self.session(), Closing.parse(body_of(request)).reason
        return Response(self.present(closing.decline(session=session, reason=reason, actor=self.actor())))


class ReportOutcome(BaseView):
    @extend_schema(operation_id="report_outcome", request=Outcome, responses=responses(shapes.Session, *WRITE_PROBLEMS))
    def post(self, request: Request, **route: Any) -> Response:
        """Say whether your task then worked."""
        session, outcome = self.session(), Outcome.parse(body_of(request))
        return Response(self.present(closing.report_outcome(session=session, outcome=outcome, actor=self.actor())))


class Events(BaseView):
    @extend_schema(
        operation_id="list_events", parameters=[CURSOR], responses=responses(shapes.EventPage, *READ_PROBLEMS)
    )
    def get(self, request: Request, **route: Any) -> Response:
        """Who did what, when and through which channel, oldest first."""
        page, following = page_of(up_to_date(self.session()).events.all(), request, ordering="id", size=500)
        results = [present.event_json(event) for event in page]
        return Response({"results": results, "next": following, "warnings": ignored(request)})
