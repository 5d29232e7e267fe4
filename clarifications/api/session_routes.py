"""The routes of a session."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request

from ..core.answers import Submission
from ..core.session_bodies import Closing, HandOver, NewSession, Outcome
from ..documents import builders, shapes
from ..models import Session
from ..services import (
    closure,
    expire_overdue,
    hand_over,
    load_responses,
    open_session,
    snapshot_to_read,
    snapshots_of,
    submissions,
    up_to_date,
    with_assignee,
    with_metadata,
)
from .base_views import BaseView
from .json_reply import JsonReply
from .openapi import READ_PROBLEMS, WRITE_PROBLEMS, responses
from .pagination import ignored, page_of
from .parsers import METADATA, ListQuery, WaitQuery, body_of, checked, metadata_filters
from .waits import session_with_news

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
    def post(self, request: Request) -> JsonReply:
        """Ask questions, or have a request analysed."""
        snapshot = open_session(
            agent=self.agent,
            body=body_of(request),
            idempotency_key=self.header("Idempotency-Key"),
            channel=self.header("Askback-Channel"),
        )
        return JsonReply(self.present(snapshot), 201, headers={"Location": f"/api/v1/sessions/{snapshot.session.pk}"})

    @extend_schema(
        operation_id="list_sessions",
        parameters=[ListQuery, CURSOR],
        responses=responses(shapes.SessionPage, *READ_PROBLEMS),
    )
    def get(self, request: Request) -> JsonReply:
        """Your sessions, newest first. `metadata.KEY=VALUE` keeps those whose metadata has that value."""
        query, metadata = checked(ListQuery, request.query_params), metadata_filters(request.query_params)
        sessions = Session.objects.filter(agent=self.agent)
        expire_overdue(sessions)
        if "status" in query:
            sessions = sessions.filter(status=query["status"])
        if "assignee" in query:
            sessions = with_assignee(sessions, query["assignee"])
        for key, value in metadata.items():
            sessions = with_metadata(sessions, key, value)
        page, following = page_of(
            sessions.select_related("agent", "assignee"), request, ordering="-created_at", size=25
        )
        load_responses(snapshots := snapshots_of(page))
        filters = [*ListQuery().fields, *(METADATA + key for key in metadata or ["KEY"])]
        results = [self.present(snapshot) for snapshot in snapshots]
        return JsonReply({"results": results, "next": following, "warnings": ignored(request, filters)})


class Read(BaseView):
    @extend_schema(
        operation_id="read_session", parameters=[WaitQuery], responses=responses(shapes.Session, *READ_PROBLEMS)
    )
    def get(self, request: Request, **route: Any) -> JsonReply:
        """The session, at once or after waiting for it to change."""
        query = checked(WaitQuery, request.query_params) if request.query_params else {"wait": 0}

        def has_news(session: Session) -> bool:
            return session.revision > query["after"] if "after" in query else self.is_ready(session)

        session = session_with_news(request, self.session(), seconds=query["wait"], has_news=has_news)
        return JsonReply(self.present(snapshot_to_read(session)) if session else None)

    def is_ready(self, session: Session) -> bool:
        return builders.needs_agent(session)


class Answers(BaseView):
    role = "respondent"

    @extend_schema(operation_id="submit_answers", request=Submission, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Submit the respondent's answers. The first submission wins."""
        snapshot = submissions.submit_answers(session=self.session(), body=body_of(request), actor=self.actor())
        return JsonReply(self.present(snapshot))


class Assign(BaseView):
    @extend_schema(operation_id="assign_session", request=HandOver, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Hand the session to other people."""
        return JsonReply(self.present(hand_over(session=self.session(), body=body_of(request), actor=self.actor())))


class Cancel(BaseView):
    @extend_schema(operation_id="cancel_session", request=Closing, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Withdraw the request."""
        session, reason = self.session(), Closing.parse(body_of(request)).reason
        return JsonReply(self.present(closure.cancel(session=session, reason=reason, actor=self.actor())))


class Decline(BaseView):
    role = "respondent"

    @extend_schema(operation_id="decline_session", request=Closing, responses=CHANGED_SESSION)
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Say that the respondent would rather not answer."""
        session, reason = self.session(), Closing.parse(body_of(request)).reason
        return JsonReply(self.present(closure.decline(session=session, reason=reason, actor=self.actor())))


class ReportOutcome(BaseView):
    @extend_schema(operation_id="report_outcome", request=Outcome, responses=responses(shapes.Session, *WRITE_PROBLEMS))
    def post(self, request: Request, **route: Any) -> JsonReply:
        """Say whether your task then worked."""
        session, outcome = self.session(), Outcome.parse(body_of(request))
        return JsonReply(self.present(closure.report_outcome(session=session, outcome=outcome, actor=self.actor())))


class Events(BaseView):
    @extend_schema(
        operation_id="list_events", parameters=[CURSOR], responses=responses(shapes.EventPage, *READ_PROBLEMS)
    )
    def get(self, request: Request, **route: Any) -> JsonReply:
        """Who did what, when and through which channel, oldest first."""
        page, following = page_of(up_to_date(self.session()).events.all(), request, ordering="id", size=500)
        results = [builders.event_json(event) for event in page]
        return JsonReply({"results": results, "next": following, "warnings": ignored(request)})
