"""What importing a file would do to each playbook in it. Nothing here writes."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from clarifications.core import playbooks
from clarifications.core.faults import Invalid
from clarifications.models import Playbook
from clarifications.services import AnyVersion, bundled

from .diffs import Line, hunks
from .draft_saves import combine, common_ancestor, with_working_version
from .editables import PLAYBOOKS
from .publication import last_published, was_published
from .yaml_files import FileItem, origin_of

Contents = dict[AnyVersion, Any]


@dataclass
class Plan:
    entry: FileItem
    owner: Playbook | None = None
    content: Any = None
    """What the playbook would become, or None if it is left alone."""
    current: AnyVersion | None = None
    """The version that was published last or, if none ever was, the newest draft."""
    base: AnyVersion | None = None
    """The version that the file's author started from."""
    draft: AnyVersion | None = None
    """A draft that has this content already."""
    flags: list[str] = field(default_factory=list)
    """What has moved on, and what the import would therefore undo or end."""
    state: str = ""
    """Changes whenever the plan could."""

    @property
    def title(self) -> str:
        return str(self.entry.content["title"])

    @property
    def hunks(self) -> list[list[Line]]:
        before = ""
        with suppress(Invalid):
            before = PLAYBOOKS.as_text(self.current) if self.current else ""
        return hunks(before, playbooks.write_yaml([playbooks.Playbook.parse(self.content)]))


def plans_for(entries: Sequence[FileItem]) -> list[Plan]:
    known = with_working_version(PLAYBOOKS).filter(slug__in=[entry.slug for entry in entries])
    owners = {o.slug: o for o in known.select_related("published", "challenger").prefetch_related("versions")}
    plans = [
        _plan(each, owners[each.slug]) if each.slug in owners else Plan(each, content=each.content) for each in entries
    ]
    if any(plan.base and origin_of(plan.base) == plan.entry.origin for plan in plans):
        # The file is from this server, so a playbook that it names was once here.
        for plan in plans:
            if plan.entry.origin and not plan.owner:
                plan.flags.append("It was deleted after the export. Importing it brings it back.")
    return plans


def _plan(entry: FileItem, owner: Any) -> Plan:
    versions = {version.pk: version for version in owner.versions.all()}
    working = versions[owner.working_id]
    current = versions[owner.published_id] if owner.published_id else last_published(owner) or working
    state = f"{max(versions)} {owner.published_id} {owner.challenger_id} {owner.archived}"
    contents = _valid(list(versions.values()))
    named = next((version for version in contents if origin_of(version) == entry.origin), None)
    plan = Plan(entry, owner, current=current, base=named or _nearest(entry.content, contents), state=state)
    base = plan.base
    if base and contents[base] == entry.content and (named or base != working or was_published(base)):
        if owner.archived or not owner.published:
            plan.flags.append(f"It stays {'archived' if owner.archived else 'unpublished'}.")
        elif contents.get(current) != entry.content:
            plan.flags.append(f"The file has version {base.number}. {_name(current)} stays published.")
        return plan
    content, news = _brought_up_to_date(entry.content, base, current, contents)
    if owner.published and contents.get(current) == content:
        return plan
    plan.content, plan.draft = content, working if contents.get(working) == content else None
    if news:
        assert base
        start = "The file was exported from" if named else "The file does not name its version, and is closest to"
        plan.flags.append(f"{start} version {base.number}. {news}")
    elif not named and (current.author, current.note) == ("", bundled.NOTE):
        plan.flags.append("It replaces a version that came with Askback. An older release’s file may undo fixes.")
    plan.flags += _side_effects(plan, owner, working)
    return plan


def _brought_up_to_date(mine: Any, base: AnyVersion | None, current: AnyVersion, contents: Contents) -> tuple[Any, str]:
    """The file's content with whatever was published after its export, and a word on that."""
    if base is None or current not in contents:
        return mine, ""
    # If the file came from a draft, compare from the version where that draft branched off.
    shared = base if was_published(base) else common_ancestor(base, current)
    if contents.get(shared) == contents[current]:
        return mine, ""
    news = f"{_name(current)} is now {'published' if current.owner.published_id else 'the newest'}"
    if (merged := combine(shared, current, mine)) is None:
        return mine, f"{news}, and the two cannot be combined. Publishing the file would undo that version’s changes."
    return merged, f"{news}. Its changes are kept, and the file’s are added to them."


def _side_effects(plan: Plan, owner: Playbook, working: AnyVersion) -> Iterator[str]:
    if owner.challenger:
        yield f"Publishing ends the split with version {owner.challenger.number}."
    elif owner.archived or (not owner.published and last_published(owner)):
        yield f"It is {'archived' if owner.archived else 'unpublished'}. Publishing puts it back in use."
    if working not in (plan.base, plan.current, plan.draft, owner.challenger):
        yield f"{_name(working)} is a draft that the file lacks. It stays in the history, behind the import."


def _valid(versions: list[AnyVersion]) -> Contents:
    """Oldest first. An upgrade may tighten the schema under a stored version, and an import is the way to mend it."""
    contents = {}
    for version in sorted(versions, key=lambda version: version.number):
        with suppress(Invalid):
            contents[version] = PLAYBOOKS.checked(version.owner.slug, version.content)
    return contents


def _nearest(content: Any, contents: Contents) -> AnyVersion | None:
    """The stored version most like this content.

    A tie goes to the oldest, since assuming the newest would make a reverted change look like an edit.
    """
    if same := [version for version, other in contents.items() if other == content]:
        return same[-1]
    wanted = _values(content)

    def distance(version: AnyVersion) -> int:
        found = _values(contents[version])
        return (wanted - found).total() + (found - wanted).total()

    return min(contents, key=distance, default=None)


def _values(content: Any) -> Counter[str]:
    return Counter(json.dumps(content, indent=0, separators=("", ":")).splitlines())


def _name(version: AnyVersion) -> str:
    return f"Version {version.number}, {f'by {version.author}' if version.author else 'from an upgrade'},"
