from typing import cast
from uuid import UUID

from django.contrib.auth.models import User
from django.http import Http404, HttpRequest

from clarifications.models import Session

from ..filters import SessionFilter
from ..history import History, histories_of
from ..sight import sight_of


def analyst_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def filter_of(request: HttpRequest) -> SessionFilter:
    return SessionFilter(request.GET, sight_of(request))


def history_or_404(request: HttpRequest, session_id: UUID) -> History:
    for history in histories_of(sight_of(request).of(Session).filter(pk=session_id)):
        return history
    raise Http404
