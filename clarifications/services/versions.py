"""Saving, publishing and splitting traffic between versions of a prompt or playbook."""

from typing import Any, TypeVar, cast
from uuid import UUID

from django.db import transaction
from django.db.models import Max

from ..models import Playbook, PlaybookVersion, Prompt, PromptVersion

AnyVersion = PlaybookVersion | PromptVersion
Owner = TypeVar("Owner", bound=Playbook | Prompt)


def locked(owner: Owner) -> Owner:
    """A fresh copy, which nobody else can change or add a version to until the transaction ends."""
    return cast(Owner, type(owner).objects.select_for_update().get(pk=owner.pk))


@transaction.atomic
def save_version(
    owner: Playbook | Prompt, *, content: Any, author: str = "", note: str = "", parents: list[int] | None = None
) -> Any:
    """Add a version of content that the caller has checked. The lock gives simultaneous saves a number each."""
    number = locked(owner).versions.aggregate(last=Max("number", default=0))["last"] + 1
    return owner.versions.create(number=number, content=content, author=author, note=note, parents=parents)


def publish(version: AnyVersion) -> None:
    """Rolling back is publishing an older version. Either ends any split, and brings a playbook out of the archive."""
    _point(version, published=version, challenger=None, challenger_share=0)
    if isinstance(version, PlaybookVersion):
        restore(version)


def withdraw(version: AnyVersion) -> None:
    """Publish nothing. Sessions under way keep their version."""
    _point(version, published=None, challenger=None, challenger_share=0)


def archive(version: AnyVersion) -> None:
    """The row stays, which also tells an upgrade not to bring a bundled playbook back."""
    _point(version, published=None, challenger=None, challenger_share=0, archived=True)


def restore(version: AnyVersion) -> None:
    _point(version, archived=False)


def split_traffic(challenger: AnyVersion, *, share: int) -> None:
    """Give this percentage of new sessions to `challenger`. Zero ends the split."""
    _point(challenger, challenger=challenger if share else None, challenger_share=share)


def gets_challenger(owner: Playbook | Prompt, session_id: UUID) -> bool:
    """Session IDs are random, so this splits evenly and gives one session the same version every time."""
    return owner.challenger_id is not None and session_id.int % 100 < owner.challenger_share


def _point(version: AnyVersion, **pointers: Any) -> None:
    type(version.owner).objects.filter(pk=version.owner_id).update(**pointers)
