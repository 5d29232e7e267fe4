"""Changing what new sessions get, with a record of who did."""

from django.db import transaction
from django.db.models import QuerySet

from clarifications.models import Playbook, Prompt
from clarifications.services import versions
from clarifications.services.versions import AnyVersion

from ..models.releases import Release
from .kinds import kind_of


class Refused(Exception):
    """Nothing was changed. The message tells the admin why."""


@transaction.atomic
def publish(version: AnyVersion, *, author: str, replacing: int | None) -> Release:
    """`replacing` is the number that the admin saw as published."""
    live = versions.locked(version.owner).published
    if (live.number if live else None) != replacing:
        now = f"version {live.number} was published" if live else "it was unpublished"
        raise Refused(f"While you had this page open, {now}. Nothing was changed. Check the changes, then try again.")
    versions.publish(version)
    is_older = live is not None and version.number < live.number
    return _record(version, author, Release.Action.ROLLED_BACK if is_older else Release.Action.PUBLISHED)


@transaction.atomic
def withdraw(version: AnyVersion, *, author: str) -> None:
    if versions.locked(version.owner).published_id != version.pk:
        raise Refused(f"Version {version.number} is not the published one, so nothing was changed.")
    versions.withdraw(version)
    _record(version, author, Release.Action.WITHDRAWN)


@transaction.atomic
def split(version: AnyVersion, *, author: str, share: int) -> None:
    """A share of zero ends the split."""
    owner = versions.locked(version.owner)
    if owner.published_id in (None, version.pk):
        raise Refused("Traffic is split between the published version and one other.")
    if owner.challenger and owner.challenger_id != version.pk:
        raise Refused(f"Traffic is already split with version {owner.challenger.number}. End that split first.")
    versions.split_traffic(version, share=share)
    _record(version, author, Release.Action.SPLIT if share else Release.Action.SPLIT_ENDED)


def releases_of(owner: Playbook | Prompt) -> QuerySet[Release]:
    field = kind_of(owner).field
    return Release.objects.filter(**{f"{field}__owner": owner}).select_related(field)


def _record(version: AnyVersion, author: str, action: str) -> Release:
    return Release.objects.create(author=author, action=action, **{kind_of(version.owner).field: version})
