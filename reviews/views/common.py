from typing import cast
from uuid import UUID

from django.contrib.auth.models import User
from django.http import Http404, HttpRequest

from ..filters import SessionFilter
from ..history import History, histories_of


def analyst_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def filter_of(request: HttpRequest) -> SessionFilter:
    return SessionFilter(request.GET, analyst_of(request))


def history_or_404(session_id: UUID) -> History:
    for history in histories_of([session_id]):
        return history
    raise Http404
