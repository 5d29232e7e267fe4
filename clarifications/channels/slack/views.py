from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from .transport import is_set_up


@csrf_exempt
@require_POST
def events(request: HttpRequest) -> HttpResponse:
    """Bolt checks each request's signature and age."""
    if not (is_set_up() and settings.SLACK_SIGNING_SECRET):
        raise Http404
    from .app import handler  # It imports Slack's library.

    try:
        return handler(settings.SLACK_SIGNING_SECRET).handle(request)
    except (ValueError, TypeError, AttributeError):  # Bolt parses the body and the timestamp before it checks them.
        return HttpResponse("This is not a request from Slack.", "text/plain", 400)
