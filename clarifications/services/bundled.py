"""Loading the playbooks and prompts that come with Askback. What an admin has touched is left alone."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.apps import AppConfig
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Max
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from ..models import Bundle, Playbook, PlaybookVersion, Prompt

NOTE = "Came with Askback."

_PACKAGE = Path(__file__).parents[1]
_PROMPT_FILES = sorted(_PACKAGE.glob("llm/prompts/*.txt"))


@receiver(post_migrate)
def _after_migrating(app_config: AppConfig, **kwargs: Any) -> None:
    if app_config.label != "clarifications":
        return
    # Tables or columns are missing when the database was migrated backwards, or only part of the way.
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("clarifications")):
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
    still_bundled = [owner for owner in _untouched(kind) if owner.slug in contents]
    changed = [owner for owner in still_bundled if owner.published.content != contents[owner.slug]]
    version_model = kind.versions.field.model
    versions = version_model.objects.bulk_create(
        version_model(owner=owner, number=getattr(owner, "latest", 0) + 1, content=contents[owner.slug], note=NOTE)
        for owner in added + changed
    )
    for version in versions:
        kind.objects.filter(pk=version.owner_id).update(published=version)
    # A playbook may have left the bundle because it is harmful, so withdraw it even if an admin has a draft or split.
    gone = kind.objects.exclude(slug__in=list(contents))
    withdrawn = gone.filter(published__author="", published__note=NOTE)
    withdrawn.update(published=None, challenger=None, challenger_share=0)
    gone.filter(challenger__author="", challenger__note=NOTE).update(challenger=None, challenger_share=0)


def own_slugs() -> frozenset[str]:
    """The playbooks that an admin began. One that came with Askback stays bundled, however much it is edited."""
    bundled = PlaybookVersion.objects.filter(author="", note=NOTE).values("owner")
    return frozenset(Playbook.objects.exclude(pk__in=bundled).values_list("slug", flat=True))


def _untouched(kind: Any) -> list[Any]:
    """Those whose newest version is a bundled one, and is published to everyone."""
    owners = kind.objects.filter(published__author="", published__note=NOTE, challenger=None)
    with_latest = owners.annotate(latest=Max("versions__number")).select_related("published")
    return [owner for owner in with_latest if owner.published.number == owner.latest]


def _digest() -> str:
    files = [*sorted(_PACKAGE.glob("playbooks/**/*.yaml")), *_PROMPT_FILES]
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()
