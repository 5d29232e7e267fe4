"""The respondent's routes again, for a program that holds only the link, such as a terminal."""

from drf_spectacular.utils import extend_schema, extend_schema_view

from ..documents import shapes
from ..models import Session
from . import file_routes, message_routes, session_routes
from .base_views import ByLink
from .openapi import READ_PROBLEMS, WRITE_PROBLEMS, responses

CHANGED_SESSION = responses(shapes.RespondentSession, *WRITE_PROBLEMS, 409)


@extend_schema_view(
    get=extend_schema(operation_id="read_by_link", responses=responses(shapes.RespondentSession, *READ_PROBLEMS, 403))
)
class ReadByLink(ByLink, session_routes.Read):
    def is_ready(self, session: Session) -> bool:
        return session.is_final


@extend_schema_view(post=extend_schema(operation_id="submit_answers_by_link", responses=CHANGED_SESSION))
class AnswersByLink(ByLink, session_routes.Answers):
    pass


@extend_schema_view(
    post=extend_schema(
        operation_id="send_message_by_link", responses=responses(shapes.RespondentExchange, *WRITE_PROBLEMS, 409)
    )
)
class MessagesByLink(ByLink, message_routes.Messages):
    pass


@extend_schema_view(post=extend_schema(operation_id="decline_by_link", responses=CHANGED_SESSION))
class DeclineByLink(ByLink, session_routes.Decline):
    pass


@extend_schema_view(post=extend_schema(operation_id="upload_file_by_link"))
class FilesByLink(ByLink, file_routes.Files):
    pass
