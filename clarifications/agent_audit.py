"""Changes to agents reach the audit log through signals, whether a page, a command or `/admin/` makes them."""

from typing import Any

from django.db.models.signals import post_save, pre_delete, pre_save
from django.dispatch import receiver

from accounts.audit import AuditAction, changes, record

from .models import Agent, Destination

_AUDITED = ["name", "team", "requires_sign_in", "display_name", "accent", "logo", "embed_origins"]


@receiver(pre_save, sender=Agent)
def agent_changes(instance: Agent, **kwargs: Any) -> None:
    old = Agent.objects.filter(pk=instance.pk).first()
    if old and (detail := changes(old, instance, _AUDITED)):
        # Every admin can see an agent with no team, so every admin may read that it gained or lost one.
        teams = [old.team_id, instance.team_id] if old.team_id and instance.team_id else []
        record(AuditAction.AGENT_CHANGED, instance, detail, teams=teams)


@receiver(post_save, sender=Agent)
def agent_created(instance: Agent, created: bool, **kwargs: Any) -> None:
    if created:
        record(AuditAction.AGENT_CREATED, instance, teams=[instance.team_id])


@receiver(pre_delete, sender=Agent)
def agent_deleted(instance: Agent, **kwargs: Any) -> None:
    record(AuditAction.AGENT_DELETED, instance, teams=[instance.team_id])


@receiver([post_save, pre_delete], sender=Destination)
def destination_changed(instance: Destination, created: bool | None = None, **kwargs: Any) -> None:
    """An agent's destinations receive its sessions, so they matter as much as its keys."""
    if instance.agent and created is not False:
        action = AuditAction.DESTINATION_ADDED if created else AuditAction.DESTINATION_REMOVED
        record(action, instance.agent, instance.kind, teams=[instance.agent.team_id])
