"""Changing what new sessions get, with a record of who did."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from accounts import audit
from clarifications.models import Playbook, Prompt
from clarifications.services import AnyVersion, versions

from ..models import Release
from .editables import kind_of

PUBLISHING = (Release.Action.PUBLISHED, Release.Action.ROLLED_BACK)


class ReleaseRefused(Exception):
    """Nothing was changed. The message tells the admin why."""


@transaction.atomic
def publish(version: AnyVersion, *, author: str, replacing: int | None) -> Release:
    """`replacing` is the number that the admin saw as published."""
    live = versions.locked(version.owner).published
    if (live.number if live else None) != replacing:
        now = f"version {live.number} was published" if live else "it was unpublished"
        raise ReleaseRefused(
            f"While you had this page open, {now}. Nothing was changed. Check the changes, then try again."
        )
    is_roll_back = live is not None and version.number < live.number and was_published(version)
    versions.publish(version)
    return _record(version, author, Release.Action.ROLLED_BACK if is_roll_back else Release.Action.PUBLISHED)


def was_published(version: AnyVersion) -> bool:
    """A version that came with Askback was published as it arrived, with no record."""
    return (
        not version.author
        or version.pk == version.owner.published_id
        or Release.objects.filter(action__in=PUBLISHING, **{kind_of(version.owner).field: version}).exists()
    )


def publications(owner: Playbook | Prompt) -> list[tuple[datetime, AnyVersion]]:
    """When each version went live, oldest first."""
    arrivals = [(version.created_at, version) for version in owner.versions.filter(author="")]
    releases = [(each.created_at, each.version) for each in releases_of(owner).filter(action__in=PUBLISHING)]
    return sorted([*arrivals, *reversed(releases)], key=lambda publication: publication[0])


def last_published(owner: Playbook | Prompt) -> AnyVersion | None:
    return next((version for _, version in reversed(publications(owner))), None)


def is_passed_over(version: AnyVersion) -> bool:
    """A draft that was never published, and is older than what is."""
    live = version.owner.published
    return live is not None and version.number < live.number and not was_published(version)


@transaction.atomic
def withdraw(version: AnyVersion, *, author: str) -> None:
    if versions.locked(version.owner).published_id != version.pk:
        raise ReleaseRefused(f"Version {version.number} is not the published one, so nothing was changed.")
    versions.withdraw(version)
    _record(version, author, Release.Action.WITHDRAWN)


@transaction.atomic
def split(version: AnyVersion, *, author: str, share: int) -> None:
    """A share of zero ends the split."""
    owner = versions.locked(version.owner)
    if owner.published_id in (None, version.pk):
        raise ReleaseRefused("Traffic is split between the published version and one other.")
    if owner.challenger and owner.challenger_id != version.pk:
        raise ReleaseRefused(f"Traffic is already split with version {owner.challenger.number}. End that split first.")
    if share == owner.challenger_share:
        return  # Recording it again would restart the split's counts.
    versions.split_traffic(version, share=share)
    if share:
        _record(version, author, Release.Action.SPLIT, f", at {share}%")
    else:
        _record(version, author, Release.Action.SPLIT_ENDED)


@transaction.atomic
def archive(version: AnyVersion, *, author: str) -> None:
    playbook = Playbook.objects.select_for_update().get(pk=version.owner_id)
    if not playbook.archived:
        versions.archive(version)
        _record(playbook.published or version, author, Release.Action.ARCHIVED)


@transaction.atomic
def restore(version: AnyVersion, *, author: str) -> None:
    if Playbook.objects.select_for_update().get(pk=version.owner_id).archived:
        versions.restore(version)
        _record(version, author, Release.Action.RESTORED)


def why_it_stays(playbook: Playbook | Prompt) -> str:
    """The reason why it cannot be deleted, or "" if it can."""
    if playbook.versions.filter(author="").exists():
        return "It came with Askback, so it can only be archived."
    if playbook.versions.filter(sessions__isnull=False).exists():
        return "Sessions have used it, and their records need it, so it can only be archived."
    return "It is published. Archive it first." if playbook.published_id else ""


@transaction.atomic
def delete(playbook: Playbook | Prompt) -> None:
    if reason := why_it_stays(versions.locked(playbook)):
        raise ReleaseRefused(f"Nothing was deleted. {reason}")
    audit.record(audit.AuditAction.PUBLISHED, named(playbook), "Deleted")
    playbook.delete()


def releases_of(owner: Playbook | Prompt) -> QuerySet[Release]:
    field = kind_of(owner).field
    return Release.objects.filter(**{f"{field}__owner": owner}).select_related(field)


def named(owner: Playbook | Prompt) -> str:
    return f"{type(owner).__name__} {owner.slug}"


def _record(version: AnyVersion, author: str, action: Release.Action, more: str = "") -> Release:
    done = action.value.replace("_", " ")
    audit.record(audit.AuditAction.PUBLISHED, named(version.owner), f"Version {version.number}: {done}{more}")
    return Release.objects.create(author=author, action=action, **{kind_of(version.owner).field: version})
