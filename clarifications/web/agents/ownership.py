"""Who may manage a destination, and on which page."""

from typing import cast

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from ... import roles
from ...models.deliveries import Destination


def managed_by(request: HttpRequest) -> QuerySet[Destination]:
    """One's own and, for an admin, every agent's. Nobody sees another user's."""
    owners = Q(user=cast(User, request.user))
    if request.user.has_perm(roles.CONFIGURE):
        owners |= Q(agent__isnull=False)
    return Destination.objects.filter(owners)


def page_of(destination: Destination) -> str:
    if destination.agent_id is None:
        return reverse("notifications")
    return reverse("agent-webhooks" if destination.is_webhook else "agent-notifications", args=[destination.agent_id])
