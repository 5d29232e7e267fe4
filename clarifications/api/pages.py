"""Long lists, a page at a time."""

from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request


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
