"""Setting up webhooks and notifications."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.access import admin_required, require_form_methods, user_of
from accounts.audit import AuditAction, record
from accounts.views import confirm

from ...channels import (
    DestinationForm,
    NotificationForm,
    WebhookForm,
    channel_name,
    follow_account,
    for_people,
    is_demo,
    outbox,
)
from ...models import Agent, Destination, Disclosure, shows_questions
from .log import log_of
from .ownership import find_agent, managed_by, page_of

PAUSED_REASON = "Nothing is sent here until you resume it."


@require_form_methods
@admin_required
def agent_webhooks(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = find_agent(request, agent_id)
    existing = agent.destinations.filter(kind=Destination.WEBHOOK)
    return _page(request, "agents/webhooks.html", WebhookForm, Destination(agent=agent), existing)


@require_form_methods
@admin_required
def agent_notifications(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = find_agent(request, agent_id)
    if "shows_questions" in request.POST:
        return _set_disclosure(request, agent)
    existing = agent.destinations.exclude(kind=Destination.WEBHOOK)
    return _page(request, "agents/notifications.html", NotificationForm, Destination(agent=agent), existing)


@require_form_methods
@never_cache
@login_required
def own_notifications(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    follow_account(user)
    existing = Destination.objects.filter(user=user)
    return _page(request, "agents/notifications.html", NotificationForm, Destination(user=user), existing)


@require_POST
@login_required
def send_test(request: HttpRequest, destination_id: int) -> HttpResponse:
    destination = get_object_or_404(managed_by(request), pk=destination_id)
    outbox.queue_test(destination)
    messages.success(request, "A test is queued. The delivery log shows how it went.")
    return redirect(page_of(destination))


@require_POST
@login_required
def pause(request: HttpRequest, destination_id: int) -> HttpResponse:
    return _set_paused(request, destination_id, PAUSED_REASON)


@require_POST
@login_required
def resume(request: HttpRequest, destination_id: int) -> HttpResponse:
    return _set_paused(request, destination_id, "")


@require_form_methods
@never_cache
@login_required
def remove(request: HttpRequest, destination_id: int) -> HttpResponse:
    destination = get_object_or_404(managed_by(request), pk=destination_id, from_account=False)
    page = page_of(destination)
    if request.method != "POST":
        detail = "Nothing more is sent there, and its delivery log is erased."
        action = "Remove webhook" if destination.is_webhook else "Remove address"
        return confirm(request, action, subject=str(destination), detail=detail, back=page)
    destination.delete()
    messages.success(request, "Removed, with its delivery log.")
    return redirect(page)


def _set_disclosure(request: HttpRequest, agent: Agent) -> HttpResponse:
    if request.POST["shows_questions"] == "on":
        Disclosure.objects.get_or_create(agent=agent)
        outcome = "Email and Slack show the questions"
    else:
        Disclosure.objects.filter(agent=agent).delete()
        outcome = "Email and Slack carry only the link"
    record(AuditAction.AGENT_CHANGED, agent, outcome, teams=[agent.team_id])
    messages.success(request, f"{outcome} from now on.")
    return redirect("agent-notifications", agent.pk)


def _set_paused(request: HttpRequest, destination_id: int, reason: str) -> HttpResponse:
    destination = get_object_or_404(managed_by(request), pk=destination_id)
    Destination.objects.filter(pk=destination.pk).update(paused_reason=reason)
    return redirect(page_of(destination))


def _page(
    request: HttpRequest,
    template: str,
    form_class: type[DestinationForm],
    new: Destination,
    existing: QuerySet[Destination],
) -> HttpResponse:
    form = form_class(request.POST if request.method == "POST" else None, new)
    if form.is_valid():
        new.save()
        messages.success(request, "Added. Send a test to see that it works.")
        return redirect(page_of(new))
    context = {
        "agent": new.agent,
        "form": form,
        "destinations": [(each, channel_name(each.kind)) for each in existing],
        "is_demo": is_demo(),
        "examples": [example for each in for_people().values() for example in each.examples(new)],
        "shows_questions": new.agent_id and shows_questions(new.agent_id),
    }
    return render(request, template, context | log_of(request, existing), status=422 if form.errors else 200)
