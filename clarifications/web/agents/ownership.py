"""Who may manage an agent, a key or a destination, and on which page."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts import roles
from accounts.access import user_of

from ...models import Agent, ApiKey, Destination


def find_agent(request: HttpRequest, agent_id: int) -> Agent:
    return get_object_or_404(Agent.objects.visible_to(request.user), pk=agent_id)


def find_key(request: HttpRequest, key_id: int) -> ApiKey:
    return get_object_or_404(ApiKey, pk=key_id, agent__in=Agent.objects.visible_to(request.user))


def managed_by(request: HttpRequest) -> QuerySet[Destination]:
    """One's own and, for an admin, those of their department's agents. Nobody sees another user's."""
    owners = Q(user=user_of(request))
    if request.user.has_perm(roles.CONFIGURE):
        owners |= Q(agent__in=Agent.objects.visible_to(request.user))
    return Destination.objects.filter(owners)


def page_of(destination: Destination) -> str:
    if destination.agent_id is None:
        return reverse("notifications")
    return reverse("agent-webhooks" if destination.is_webhook else "agent-notifications", args=[destination.agent_id])
