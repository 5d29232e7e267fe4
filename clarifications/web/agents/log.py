"""The delivery log."""

import json
from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ...channels import outbox
from ...models import Delivery, Destination
from .ownership import managed_by, page_of

PAGE_SIZE = 20


def log_of(request: HttpRequest, destinations: QuerySet[Destination]) -> dict[str, Any]:
    deliveries = Delivery.objects.filter(destination__in=destinations).select_related("destination").defer("payload")
    if only_problems := request.GET.get("show") == "problems":
        deliveries = deliveries.exclude(state=Delivery.State.DELIVERED)
    page = Paginator(deliveries, PAGE_SIZE).get_page(request.GET.get("page"))
    return {"log": page, "only_problems": only_problems, "is_sending": any(row.is_sending for row in page)}


@require_safe
@never_cache
@login_required
def detail(request: HttpRequest, delivery_id: UUID) -> HttpResponse:
    delivery = _find(request, delivery_id)
    context = {
        "delivery": delivery,
        "back": page_of(delivery.destination),
        "attempts": [entry | {"at": datetime.fromisoformat(entry["at"])} for entry in reversed(delivery.attempts)],
        "content": _content(delivery),
    }
    return render(request, "agents/delivery.html", context)


@require_POST
@login_required
def redeliver(request: HttpRequest, delivery_id: UUID) -> HttpResponse:
    outbox.redeliver(_find(request, delivery_id))
    return redirect("delivery", delivery_id)


def _find(request: HttpRequest, delivery_id: UUID) -> Delivery:
    return get_object_or_404(Delivery, pk=delivery_id, destination__in=managed_by(request))


def _content(delivery: Delivery) -> str:
    message = json.loads(delivery.payload)
    if delivery.destination.is_webhook:
        return json.dumps(message, indent=2, ensure_ascii=False)
    return f"{message['text']}\n{message['link']}"
