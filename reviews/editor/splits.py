"""Every split that a playbook or prompt has had, read from the record of its releases."""

from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest

from clarifications.models import Playbook, Prompt
from clarifications.services import AnyVersion

from ..models import Release
from .publication import publications, releases_of


@dataclass(frozen=True)
class Split:
    key: str
    published: AnyVersion
    challenger: AnyVersion
    began: datetime
    ended: datetime | None


def splits_of(owner: Playbook | Prompt) -> list[Split]:
    """Newest first. Whatever release follows a split ends it, even a change of its share."""
    releases, went_live = list(releases_of(owner).order_by("pk")), publications(owner)
    splits = []
    for release, following in zip_longest(releases, releases[1:]):
        earlier = [version for moment, version in went_live if moment <= release.created_at]
        if release.action == Release.Action.SPLIT and earlier:
            ended = following.created_at if following else None
            splits.append(Split(str(release.pk), earlier[-1], release.version, release.created_at, ended))
    return splits[::-1]
