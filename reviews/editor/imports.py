"""Carrying out an import that an admin has seen: all of it, or none."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from accounts import audit
from clarifications.models import Playbook
from clarifications.services import AnyVersion, save_version

from . import publication
from .draft_saves import save_combination
from .plans import Plan, plans_for
from .yaml_files import FileItem

SKIP, DRAFT, PUBLISH = "skip", "draft", "publish"


class Stale(Exception):
    """A playbook changed after the admin saw the plan, so nothing was imported."""


def states_of(plans: Sequence[Plan]) -> dict[str, str]:
    return {plan.entry.slug: plan.state for plan in plans if plan.content}


@transaction.atomic
def carry_out(
    entries: Sequence[FileItem], actions: Mapping[str, str], *, seen: Mapping[str, str], author: str, note: str
) -> list[tuple[Plan, AnyVersion]]:
    """Apply each playbook's action, and return the versions saved or published. `actions` and `seen` are by slug."""
    # In one order, so that two imports cannot each hold a lock that the other needs.
    chosen = sorted((each for each in entries if actions.get(each.slug, SKIP) != SKIP), key=lambda each: each.slug)
    list(Playbook.objects.select_for_update().filter(slug__in=[each.slug for each in chosen]).order_by("slug"))
    done = []
    for plan in plans_for(chosen):
        slug = plan.entry.slug
        owner, is_new = (plan.owner, False) if plan.owner else Playbook.objects.get_or_create(slug=slug)
        if plan.state != seen[slug] or not (plan.owner or is_new):
            raise Stale
        version = plan.draft or _save(plan, owner, author, note)
        audit.record(audit.AuditAction.IMPORTED, publication.named(owner), f"Version {version.number}: {note}")
        if actions[slug] == PUBLISH:
            publication.publish(version, author=author, replacing=owner.published.number if owner.published else None)
        done.append((plan, version))
    return done


def _save(plan: Plan, owner: Playbook, author: str, note: str) -> AnyVersion:
    """The file's own content is always kept as a version, as an edit in the form is."""
    parents = [plan.base.number] if plan.base else None
    mine: AnyVersion = save_version(owner, content=plan.entry.content, author=author, note=note, parents=parents)
    return save_combination(mine, plan.current, plan.content) if plan.current else mine
