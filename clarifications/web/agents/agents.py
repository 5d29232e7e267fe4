"""Agents and their keys."""

from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.db.models import Count, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from ...models import Agent, ApiKey, Session
from ...services.keys import issue_key, revoke_key, rotate_key
from ..access import admin_required
from .forms import NAME_TAKEN, AgentForm
from .snippets import snippets

NEW_KEY_COOKIE = "askback_new_key"
NEW_KEY_SECONDS = 60

require_form_methods = require_http_methods(["GET", "HEAD", "POST"])


@require_form_methods
@admin_required
def index(request: HttpRequest) -> HttpResponse:
    form = AgentForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with transaction.atomic():
                agent = form.save()
                return _reveal(agent, issue_key(agent))
        except IntegrityError:  # The same name arrived twice at once.
            form.add_error("name", NAME_TAKEN)
    newest = Session.objects.filter(agent=OuterRef("pk")).order_by("-created_at").values("created_at")[:1]
    agents = Agent.objects.annotate(
        key_count=Count("keys", filter=Q(keys__revoked_at=None)), last_asked=Subquery(newest)
    ).order_by("name")
    return render(request, "agents/index.html", {"agents": agents, "form": form}, status=422 if form.errors else 200)


@require_safe
@admin_required
def keys(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = get_object_or_404(Agent, pk=agent_id)
    new_key = request.get_signed_cookie(NEW_KEY_COOKIE, default=None, salt=request.path, max_age=NEW_KEY_SECONDS)
    context = {
        "agent": agent,
        "keys": sorted(agent.keys.order_by("-id"), key=lambda key: key.revoked_at is not None),
        "new_key": new_key,
        "snippets": snippets(new_key or "YOUR_KEY"),
    }
    response = render(request, "agents/keys.html", context)
    response.delete_cookie(NEW_KEY_COOKIE, path=request.path)
    return response


@require_POST
@admin_required
def create_key(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = get_object_or_404(Agent, pk=agent_id)
    return _reveal(agent, issue_key(agent))


@require_form_methods
@admin_required
def rotate(request: HttpRequest, key_id: int) -> HttpResponse:
    key = get_object_or_404(ApiKey, pk=key_id)
    if request.method != "POST":
        detail = (
            f"{key.agent} gets a new key, and this one stops working at once. "
            "To change keys without a gap, create a second key first and revoke this one later."
        )
        return confirm(request, "Rotate key", subject=str(key), detail=detail, back=_page_of(key.agent))
    if new_key := rotate_key(key):
        return _reveal(key.agent, new_key)
    messages.warning(request, f"The key {key} was revoked already, so no new key was made.")
    return redirect(_page_of(key.agent))


@require_form_methods
@admin_required
def revoke(request: HttpRequest, key_id: int) -> HttpResponse:
    key = get_object_or_404(ApiKey, pk=key_id)
    if request.method != "POST":
        detail = f"It stops working at once, for good. {key.agent} keeps its sessions, and their links still work."
        return confirm(request, "Revoke key", subject=str(key), detail=detail, back=_page_of(key.agent))
    revoke_key(key)
    messages.success(request, f"Revoked the key {key}")
    return redirect(_page_of(key.agent))


def confirm(request: HttpRequest, action: str, *, subject: str, detail: str, back: str) -> HttpResponse:
    context = {"action": action, "subject": subject, "detail": detail, "back": back}
    return render(request, "agents/confirm.html", context)


def _reveal(agent: Agent, key: str) -> HttpResponse:
    """A cookie carries the key over the redirect: it never enters the database, and a reload makes no second key."""
    page = _page_of(agent)
    response = redirect(page)
    response.set_signed_cookie(
        NEW_KEY_COOKIE,
        key,
        salt=page,
        path=page,
        max_age=NEW_KEY_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response


def _page_of(agent: Agent) -> str:
    return reverse("agent", args=[agent.pk])
