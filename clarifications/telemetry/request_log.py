"""Letting probes in, and counting and logging requests."""

import logging
import time
from collections.abc import Callable
from http import HTTPMethod

from django.http import HttpRequest, HttpResponse

from ..waiting import waiter_of
from .metrics import REQUEST_SECONDS

logger = logging.getLogger("clarifications.requests")

PROBED_PATHS = {"/healthz", "/metrics"}
View = Callable[[HttpRequest], HttpResponse]


def admit_probes(get_response: View) -> View:
    """A probe calls a machine by an address that no setting can foresee, and its answer holds no host name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info in PROBED_PATHS:
            request.META["HTTP_HOST"] = "localhost"
        return get_response(request)

    return middleware


class MonitoringMiddleware:
    """By route, since a path may hold a link's token."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = self.get_response(request)
        waiter = waiter_of(request)
        if waiter is None or waiter.parked_for is None:
            seconds = time.perf_counter() - began
            labels = {
                "method": request.method if request.method in HTTPMethod.__members__ else "other",
                "route": f"/{request.resolver_match.route}" if request.resolver_match else "other",
                "status": response.status_code,
            }
            REQUEST_SECONDS.labels(**labels).observe(seconds)
            logger.info("request", extra=labels | {"ms": round(seconds * 1000, 1)})
        return response
