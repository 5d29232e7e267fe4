"""Addresses that carry the current filter along."""

from collections.abc import Mapping
from urllib.parse import urlencode

from django.urls import reverse


def query(applied: Mapping[str, object], /, **changes: object) -> str:
    """A query string with its "?", or "". A change to None or "" drops that parameter."""
    kept = {name: value for name, value in {**applied, **changes}.items() if value is not None and value != ""}
    return f"?{urlencode(kept)}" if kept else ""


def sessions_link(applied: Mapping[str, object], /, **changes: object) -> str:
    return reverse("reviews:list") + query(applied, **changes)


def files_link(session_id: object) -> str:
    """A file's ID completes it."""
    return reverse("reviews:session", args=[session_id]) + "files/"


def session_link(session_id: object, applied: Mapping[str, object]) -> str:
    return reverse("reviews:session", args=[session_id]) + query(applied)
