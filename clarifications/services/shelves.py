"""Which playbooks and prompts a session gets. Indexes are cached by the versions in them, so none goes stale."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from uuid import UUID

from ..core import playbooks
from ..core.analysis import Library
from ..core.faults import Invalid
from ..core.language import Encoder
from ..models import Playbook, PlaybookVersion, Prompt, PromptVersion, Session
from .bundled import own_slugs
from .example_vectors import library_encoder
from .versions import gets_challenger

logger = logging.getLogger(__name__)

VersionKey = tuple[int, datetime]
"""A version's ID and birth. The ID alone may be given out again after a rollback or a restore."""

_parsed: dict[VersionKey, playbooks.Playbook] = {}


@dataclass(frozen=True)
class Shelf:
    library: Library
    playbooks: dict[str, playbooks.Playbook]
    version_ids: dict[str, int]

    @property
    def own(self) -> frozenset[str]:
        return self.library.own


def shelf_for(session: Session) -> Shelf:
    """A session that has a playbook keeps that version, whatever is published later."""
    if session.playbook_version_id is None:
        return published_shelf(session.pk)
    [key] = PlaybookVersion.objects.filter(pk=session.playbook_version_id).values_list("pk", "created_at")
    return _single_shelf(key)


def published_shelf(session_id: UUID | None = None) -> Shelf:
    """What a new session gets. Without an ID, traffic splits are ignored."""
    published = Playbook.objects.exclude(published=None).values_list("pk", "published", "published__created_at")
    keys = {owner_id: (version_id, born) for owner_id, version_id, born in published}
    if session_id:
        for owner in Playbook.objects.exclude(challenger=None).select_related("challenger").defer(_CONTENT):
            if owner.challenger and gets_challenger(owner, session_id):
                keys[owner.pk] = (owner.challenger.pk, owner.challenger.created_at)
    return _whole_shelf(tuple(keys.values()), library_encoder())  # type: ignore[arg-type]


def library_with(draft: playbooks.Playbook) -> Library:
    """The library as it would be if this were published."""
    shelf = published_shelf()
    is_own = draft.slug in own_slugs() or not Playbook.objects.filter(slug=draft.slug).exists()
    own = shelf.own | {draft.slug} if is_own else shelf.own
    return Library((shelf.playbooks | {draft.slug: draft}).values(), library_encoder(), own)


def prompt_for(slug: str, session_id: UUID | None = None) -> PromptVersion | None:
    prompt = Prompt.objects.select_related("published", "challenger").filter(slug=slug).first()
    if prompt is None:
        return None
    return prompt.challenger if session_id and gets_challenger(prompt, session_id) else prompt.published


_CONTENT = "challenger__content"


@lru_cache(maxsize=16)
def _whole_shelf(keys: tuple[VersionKey, ...], encoder: Encoder | None) -> Shelf:
    return _shelve(keys, encoder, own_slugs())


@lru_cache(maxsize=256)
def _single_shelf(key: VersionKey) -> Shelf:
    return _shelve((key,))


def _shelve(keys: tuple[VersionKey, ...], encoder: Encoder | None = None, own: Collection[str] = ()) -> Shelf:
    unread = [key[0] for key in keys if key not in _parsed]
    for version in PlaybookVersion.objects.filter(pk__in=unread):
        try:
            _parsed[version.pk, version.created_at] = playbooks.Playbook.parse(version.content)
        except Invalid as error:
            # One playbook that an upgrade made invalid must not stop every other request.
            logger.error("Left out version %s of the playbook %s: %s", version.number, version.owner.slug, error)
    found = {key[0]: _parsed[key] for key in keys if key in _parsed}
    return Shelf(
        Library(found.values(), encoder, own),
        {playbook.slug: playbook for playbook in found.values()},
        {playbook.slug: version_id for version_id, playbook in found.items()},
    )
