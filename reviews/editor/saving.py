"""Saving drafts, so that no admin's work is lost to another's."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from clarifications.core.faults import Invalid
from clarifications.models import Playbook, Prompt
from clarifications.services.versions import AnyVersion, locked, save_version

from ..models.releases import Release
from .kinds import Kind, kind_of
from .merging import Clash, merge


@dataclass(frozen=True)
class Saved:
    version: AnyVersion
    rival: AnyVersion | None = None
    """What someone else saved while the form was open."""
    combined: AnyVersion | None = None


@transaction.atomic
def save_edit(owner: Playbook | Prompt, content: Any, *, seen: int, author: str, note: str) -> Saved:
    """`seen` is the newest version's number when the form was opened. The edit is always saved just as it was made."""
    newest = locked(owner).versions.latest("number")
    if newest.number > seen and newest.content == content:
        return Saved(newest)  # The same form, sent twice.
    mine = save_version(owner, content=content, author=author, note=note)
    if newest.number <= seen:
        return Saved(mine)
    try:
        merged = merge(owner.versions.get(number=seen).content, newest.content, content)
        merged = kind_of(owner).checked(owner.slug, merged)
    except (Clash, Invalid):
        return Saved(mine, newest)
    if merged == content:
        return Saved(mine, newest, combined=mine)
    note = f"Versions {newest.number} and {mine.number} combined"
    return Saved(mine, newest, combined=save_version(owner, content=merged, author=author, note=note))


def with_working_version(kind: Kind) -> QuerySet[Any]:
    """Each playbook or prompt, with `working_id`: the version that the next edit should start from.

    That is the newest draft, or else the published version. What a roll-back left behind is not a draft.
    """
    own = kind.versions.filter(owner=OuterRef("pk")).order_by("-number")
    rolled_back = Release.objects.filter(
        action=Release.Action.ROLLED_BACK,
        created_at__gt=OuterRef("created_at"),
        **{f"{kind.field}__owner": OuterRef("owner")},
    )
    drafts = own.filter(~Exists(rolled_back), number__gt=Coalesce(OuterRef("published__number"), 0))
    draft, newest = (Subquery(versions.values("pk")[:1]) for versions in (drafts, own))
    owners: QuerySet[Any] = kind.owners.annotate(working_id=Coalesce(draft, "published__id", newest))
    return owners


def working_version(owner: Playbook | Prompt) -> AnyVersion:
    return owner.versions.get(pk=with_working_version(kind_of(owner)).get(pk=owner.pk).working_id)
