"""Agents and their keys."""

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.db.models import Count, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_required, require_form_methods, user_of
from accounts.views import confirm, hand_over, handed_over, secret_of

from ...models import Agent, Session
from ...services import issue_key, revoke_key, rotate_key
from .forms import NAME_TAKEN, AgentForm
from .ownership import find_agent, find_key
from .snippets import snippets


@require_form_methods
@admin_required
def index(request: HttpRequest) -> HttpResponse:
    form = AgentForm(request.POST if request.method == "POST" else None, user_of(request))
    if form.is_valid():
        try:
            with transaction.atomic():
                agent = form.save()
                return _reveal(agent, issue_key(agent))
        except IntegrityError:  # The same name arrived twice at once.
            form.add_error("name", NAME_TAKEN)
    newest = Session.objects.filter(agent=OuterRef("pk")).order_by("-created_at").values("created_at")[:1]
    agents = (
        Agent.objects.visible_to(request.user)
        .select_related("team")
        .annotate(key_count=Count("keys", filter=Q(keys__revoked_at=None)), last_asked=Subquery(newest))
        .order_by("name")
    )
    return render(request, "agents/index.html", {"agents": agents, "form": form}, status=422 if form.errors else 200)


@require_safe
@admin_required
def keys(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = find_agent(request, agent_id)
    new_key = secret_of(request)
    context = {
        "agent": agent,
        "keys": sorted(agent.keys.order_by("-id"), key=lambda key: key.revoked_at is not None),
        "snippets": snippets(new_key or "YOUR_KEY"),
    }
    return handed_over(request, "agents/keys.html", context)


@require_form_methods
@admin_required
def settings(request: HttpRequest, agent_id: int) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = AgentForm(data, user_of(request), instance=find_agent(request, agent_id))
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("agent-settings", agent_id)
    context = {"agent": find_agent(request, agent_id), "form": form}
    return render(request, "agents/settings.html", context, status=422 if form.errors else 200)


@require_POST
@admin_required
def create_key(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = find_agent(request, agent_id)
    return _reveal(agent, issue_key(agent))


@require_form_methods
@admin_required
def rotate(request: HttpRequest, key_id: int) -> HttpResponse:
    key = find_key(request, key_id)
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
    key = find_key(request, key_id)
    if request.method != "POST":
        detail = f"It stops working at once, for good. {key.agent} keeps its sessions, and their links still work."
        return confirm(request, "Revoke key", subject=str(key), detail=detail, back=_page_of(key.agent))
    revoke_key(key)
    messages.success(request, f"Revoked the key {key}")
    return redirect(_page_of(key.agent))


def _reveal(agent: Agent, key: str) -> HttpResponse:
    return hand_over(_page_of(agent), key)


def _page_of(agent: Agent) -> str:
    return reverse("agent", args=[agent.pk])
