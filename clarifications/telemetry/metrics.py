"""What Prometheus scrapes. Requests and waiters are this process's; sessions and jobs are the whole database's."""

from collections.abc import Iterator

from django.conf import settings
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_tasks_db.models import DBTaskResult
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from accounts import roles

from ..api import problem
from ..models import Session, Status
from ..waiting import hub

REQUEST_SECONDS = Histogram(
    "askback_request_seconds",
    "Time spent on a request, not counting its wait.",
    ["method", "route", "status"],
    buckets=[0.005, 0.02, 0.1, 0.5, 2.5],
)


class DatabaseGauges(Collector):
    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("askback_waiting_requests", "Agents and pages waiting on this process.", len(hub))

        sessions = GaugeMetricFamily("askback_sessions", "Stored sessions.", labels=["status"])
        counts = dict(Session.objects.values_list("status").annotate(Count("id")))
        for status in Status.values:
            sessions.add_metric([status], counts.get(status, 0))
        yield sessions

        jobs = GaugeMetricFamily("askback_jobs", "Stored background jobs.", labels=["queue", "status"])
        for queue, status, count in DBTaskResult.objects.values_list("queue_name", "status").annotate(Count("id")):
            jobs.add_metric([queue, status.lower()], count)
        yield jobs


@require_safe
@never_cache
def scrape(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    has_token = token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")
    if not has_token and not request.user.has_perm(roles.CONFIGURE):
        refusal = problem(401, "Send ASKBACK_METRICS_TOKEN as a bearer token, or sign in as an admin.")
        refusal["WWW-Authenticate"] = "Bearer"
        return refusal
    return HttpResponse(generate_latest(REGISTRY) + generate_latest(DatabaseGauges()), content_type=CONTENT_TYPE_LATEST)
