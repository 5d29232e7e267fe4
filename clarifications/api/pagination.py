"""Long lists, a page at a time."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request

from ..core.faults import quoted


def page_of(rows: QuerySet, request: Request, *, ordering: str, size: int) -> tuple[list[Any], str | None]:
    """The rows at the request's cursor, and the address of the next page."""
    pagination = CursorPagination()
    pagination.ordering, pagination.page_size = ordering, size
    try:
        page = pagination.paginate_queryset(rows, request) or []
    except (ValidationError, ValueError, OverflowError):
        # DRF checks a cursor's encoding, but not the position inside it.
        raise NotFound(pagination.invalid_cursor_message) from None
    pagination.base_url = settings.BASE_URL + request.get_full_path()
    return page, pagination.get_next_link()


def ignored(request: Request, filters: Iterable[str] = ()) -> list[str]:
    """What in the query had no effect. Refusing it would break callers that send it today."""
    known, warnings = [*filters, CursorPagination.cursor_query_param], []
    for name, values in request.query_params.lists():
        if name not in known:
            warnings.append(f"{quoted(name)} is not a known parameter, and was ignored. Use: {', '.join(known)}.")
        elif len(set(values)) > 1:
            warnings.append(f"{quoted(name)} takes one value, so all but the last were ignored.")
    return warnings
