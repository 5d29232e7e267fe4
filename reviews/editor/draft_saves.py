"""Saving drafts, so that no admin's work is lost to another's."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from clarifications.core.faults import Invalid
from clarifications.models import Playbook, Prompt
from clarifications.services import AnyVersion, locked, save_version

from ..models import Release
from .editables import Editable, kind_of
from .merges import Clash, merge


@dataclass(frozen=True)
class Saved:
    version: AnyVersion
    rival: AnyVersion | None = None
    """What someone else saved while the form was open."""
    combined: AnyVersion | None = None


@transaction.atomic
def save_edit(opened: AnyVersion, content: Any, *, seen: int, author: str, note: str) -> Saved:
    """`seen` is the newest version's number when the form was opened. The edit is always saved just as it was made."""
    owner = opened.owner
    newest = locked(owner).versions.latest("number")
    if newest.number > seen and newest.content == content:
        return Saved(newest)  # The same form, sent twice.
    mine = save_version(owner, content=content, author=author, note=note, parents=[opened.number])
    if newest.number <= seen:
        return Saved(mine)
    merged = combine(common_ancestor(mine, newest), newest, content)
    return Saved(mine, newest, None if merged is None else save_combination(mine, newest, merged))


def combine(base: AnyVersion, theirs: AnyVersion, mine: Any) -> Any:
    """Content with what both changed since `base`, or None if that clashes or is not valid."""
    kind, slug = kind_of(base.owner), base.owner.slug
    try:
        # Checking fills in the fields that were added to the schema after a version was stored.
        return kind.checked(slug, merge(kind.checked(slug, base.content), kind.checked(slug, theirs.content), mine))
    except (Clash, Invalid):
        return None


def save_combination(mine: AnyVersion, theirs: AnyVersion, merged: Any) -> AnyVersion:
    if merged == mine.content:
        return mine
    note, parents = f"Versions {theirs.number} and {mine.number} combined", [theirs.number, mine.number]
    version: AnyVersion = save_version(mine.owner, content=merged, author=mine.author, note=note, parents=parents)
    return version


def common_ancestor(first: AnyVersion, second: AnyVersion) -> AnyVersion:
    """The newest version that both descend from. Against any other, what one side never had looks like its removal."""
    versions = first.owner.versions
    lines = [{first.number}, {second.number}]
    for number, parents in versions.order_by("-number").values_list("number", "parents"):
        if all(number in line for line in lines):
            break
        for line in lines:
            if number in line:
                line.update(parents or [number - 1])
    return versions.get(number=number)


def with_working_version(kind: Editable) -> QuerySet[Any]:
    """Each playbook or prompt, with `working_id`: the version that the next edit should start from.

    That is the newest draft, or else the published version. What a later release left behind is not a draft.
    """
    own = kind.versions.filter(owner=OuterRef("pk")).order_by("-number")
    overtaken = Release.objects.filter(
        Q(action=Release.Action.ROLLED_BACK, created_at__gt=OuterRef("created_at"))
        | Q(action=Release.Action.PUBLISHED, **{f"{kind.field}__number__gte": OuterRef("number")}),
        **{f"{kind.field}__owner": OuterRef("owner")},
    )
    drafts = own.filter(~Exists(overtaken), number__gt=Coalesce(OuterRef("published__number"), 0))
    draft, newest = (Subquery(versions.values("pk")[:1]) for versions in (drafts, own))
    owners: QuerySet[Any] = kind.owners.annotate(working_id=Coalesce(draft, "published__id", newest))
    return owners


def working_version(owner: Playbook | Prompt) -> AnyVersion:
    return owner.versions.get(pk=with_working_version(kind_of(owner)).get(pk=owner.pk).working_id)
