"""What the pages that update themselves have in common."""

from django.http import HttpResponse

WAIT_SECONDS = 25
"""Short enough for any proxy's read timeout."""


def no_news() -> HttpResponse:
    """htmx leaves the page alone, and asks again."""
    return HttpResponse(status=204)
