"""Writing the audit log. Who acted, and from where, comes from the request under way."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.contrib.auth.models import User
from django.db.models import Model
from django.http import HttpRequest, HttpResponse

from .models import AuditAction, AuditEntry, Membership

__all__ = ["ActorMiddleware", "AuditAction", "changes", "record", "teams_of", "through"]

_request: ContextVar[HttpRequest | None] = ContextVar("audited_request", default=None)
_via: ContextVar[str] = ContextVar("audited_via", default="")


class ActorMiddleware:
    """Model signals see changes from every source, `/admin/` included, but are not told of the request."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        token = _request.set(request)
        try:
            return self.get_response(request)
        finally:
            _request.reset(token)


@contextmanager
def through(via: str) -> Iterator[None]:
    """Name the way by which the changes inside come about."""
    token = _via.set(via)
    try:
        yield
    finally:
        _via.reset(token)


def record(action: AuditAction, subject: object, detail: str = "", *, teams: Iterable[int | None] = ()) -> None:
    """Only the admins of `teams` can read the entry. With none, every admin can."""
    request = _request.get()
    ids = sorted({team for team in teams if team is not None})
    AuditEntry.objects.create(
        action=action,
        actor=request.user.get_username() if request else "",
        subject=str(subject),
        detail=detail,
        via=_via.get() or _way_of(request),
        address=request.META.get("REMOTE_ADDR", "")[:64] if request else "",
        scope=f",{','.join(map(str, ids))}," if ids else "",
    )


def teams_of(user: User) -> list[int]:
    return list(Membership.objects.filter(user=user.pk).values_list("team", flat=True))


def changes(old: Model, new: Model, fields: Iterable[str]) -> str:
    pairs = ((name.replace("_", " "), getattr(old, name), getattr(new, name)) for name in fields)
    return "; ".join(f"{name}: {_shown(was)} → {_shown(now)}" for name, was, now in pairs if was != now)


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value or "none")


def _way_of(request: HttpRequest | None) -> str:
    if request is None:
        return "command"
    return {"admin": "/admin/", "api": "API", "mcp": "API"}.get(request.path.split("/")[1], "page")
