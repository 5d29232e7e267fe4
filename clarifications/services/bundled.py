"""Loading the playbooks and prompts that come with Askback. What an admin has touched is left alone."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.apps import AppConfig
from django.db import connection, transaction
from django.db.models import Max
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from ..models import Playbook, Prompt
from ..models.bundles import Bundle

NOTE = "Came with Askback."

_PACKAGE = Path(__file__).parents[1]
_PROMPT_FILES = sorted(_PACKAGE.glob("llm/prompts/*.txt"))


@receiver(post_migrate)
def _after_migrating(app_config: AppConfig, **kwargs: Any) -> None:
    # The table is missing when the database was migrated backwards.
    if app_config.label == "clarifications" and Bundle._meta.db_table in connection.introspection.table_names():
        load_bundled()


def load_bundled() -> None:
    digest = _digest()
    if Bundle.objects.filter(digest=digest).exists():
        return
    from ..playbooks import bundled  # Reading them is the slow part of a first start.

    playbooks = {playbook.slug: playbook.model_dump(mode="json") for playbook in bundled()}
    with transaction.atomic():
        # Of two servers that start at once, the second waits here and then has nothing to do.
        if Bundle.objects.get_or_create(digest=digest)[1]:
            Bundle.objects.exclude(digest=digest).delete()
            install(Playbook, playbooks)
            install(Prompt, bundled_prompts())


def bundled_prompts() -> dict[str, str]:
    return {file.stem: file.read_text(encoding="utf-8") for file in _PROMPT_FILES}


def install(kind: Any, contents: Mapping[str, object]) -> None:
    """Publish what is new or changed, and withdraw what is no longer bundled."""
    existing = set(kind.objects.values_list("slug", flat=True))
    added = kind.objects.bulk_create(kind(slug=slug) for slug in contents if slug not in existing)
    untouched = _untouched(kind)
    changed = [owner for owner in untouched if owner.published.content != contents.get(owner.slug)]
    version_model = kind.versions.field.model
    versions = version_model.objects.bulk_create(
        version_model(owner=owner, number=getattr(owner, "latest", 0) + 1, content=contents[owner.slug], note=NOTE)
        for owner in added + changed
        if owner.slug in contents
    )
    by_owner = {version.owner_id: version for version in versions}
    for owner in added + changed:
        kind.objects.filter(pk=owner.pk).update(published=by_owner.get(owner.pk))


def _untouched(kind: Any) -> list[Any]:
    """Those whose newest version is a bundled one, and is published to everyone."""
    owners = kind.objects.filter(published__author="", published__note=NOTE, challenger=None)
    with_latest = owners.annotate(latest=Max("versions__number")).select_related("published")
    return [owner for owner in with_latest if owner.published.number == owner.latest]


def _digest() -> str:
    files = [*sorted(_PACKAGE.glob("playbooks/**/*.yaml")), *_PROMPT_FILES]
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()
