"""YAML import and export."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from accounts import audit
from accounts.access import admin_required, require_form_methods
from clarifications.core.faults import Invalid
from clarifications.core.playbooks import Playbook
from clarifications.models import PlaybookVersion
from clarifications.services import AnyVersion, published_shelf

from ..editables import url_of
from ..forms.flat_forms import ImportForm
from ..imports import DRAFT, PUBLISH, SKIP, Stale, carry_out, states_of
from ..plans import Plan, plans_for
from ..yaml_files import decoded, entries_in, exported
from .frame import about_a_version

MOST_NAMED = 12
_SALT = "playbook import"


@dataclass
class ImportFile:
    """It travels in the preview's form, so that an import which is never confirmed leaves nothing behind."""

    name: str
    text: str
    publish: bool
    seen: dict[str, str]


@admin_required
@require_form_methods
def import_file(request: HttpRequest) -> HttpResponse:
    form = ImportForm()
    try:
        if "upload" in request.POST:
            return _confirm(request, ImportFile(**signing.loads(request.POST["upload"], salt=_SALT)))
        if request.method == "POST" and (form := ImportForm(request.POST, request.FILES)).is_valid():
            file = form.cleaned_data["file"]
            return _preview(request, ImportFile(file.name, decoded(file.read()), form.cleaned_data["publish"], {}))
    except Invalid as invalid:
        return render(request, "editor/import.html", {"form": form, "faults": invalid.faults}, status=422)
    except signing.BadSignature:
        messages.error(request, "That preview can no longer be used, so nothing was imported. Choose the file again.")
    return render(request, "editor/import.html", {"form": form}, status=422 if request.method == "POST" else 200)


def _preview(request: HttpRequest, upload: ImportFile, *, is_stale: bool = False) -> HttpResponse:
    plans = plans_for(entries_in(upload.text))
    upload.seen = states_of(plans)
    changes = sorted((plan for plan in plans if plan.content), key=lambda plan: (not plan.flags, not plan.owner))
    context = {
        "name": upload.name,
        "upload": signing.dumps(asdict(upload), salt=_SALT, compress=True),
        "changes": [(plan, _suggested(request, plan, upload)) for plan in changes],
        "untouched": [plan for plan in plans if not plan.content],
        "moved_on": [plan for plan in plans if plan.flags and not plan.content],
        "is_stale": is_stale,
    }
    return render(request, "editor/import_preview.html", context, status=409 if is_stale else 200)


def _suggested(request: HttpRequest, plan: Plan, upload: ImportFile) -> str:
    """Whatever is flagged goes live only if the admin picks that after reading the flag."""
    action = request.POST.get(f"action-{plan.entry.slug}", PUBLISH if upload.publish else DRAFT)
    if action == PUBLISH and plan.flags:
        action = DRAFT
    return SKIP if action == DRAFT and (plan.draft or (plan.flags and not plan.owner)) else action


def _confirm(request: HttpRequest, upload: ImportFile) -> HttpResponse:
    entries, note = entries_in(upload.text), f"Imported from {upload.name}"
    actions = {
        slug: action for slug in upload.seen if (action := request.POST.get(f"action-{slug}")) in (DRAFT, PUBLISH)
    }
    try:
        done = carry_out(entries, actions, seen=upload.seen, author=request.user.get_username(), note=note)
    except Stale:
        return _preview(request, upload, is_stale=True)
    published = [(plan, version) for plan, version in done if actions[plan.entry.slug] == PUBLISH]
    news = [
        _named("Published", published),
        _named("Saved as a draft", [(plan, version) for plan, version in done if actions[plan.entry.slug] == DRAFT]),
        _named(
            "Split ended",
            [(plan, plan.owner.challenger) for plan, _ in published if plan.owner and plan.owner.challenger],
        ),
        f"Left alone: {len(entries) - len(done)}." if len(entries) > len(done) else "",
    ]
    messages.success(request, " ".join(filter(None, news)))
    return redirect(url_of(done[0][1], "changes") if len(done) == 1 else "playbooks:index")


def _named(heading: str, done: Sequence[tuple[Plan, AnyVersion]]) -> str:
    names = ", ".join(f"{plan.entry.slug} v{version.number}" for plan, version in done[:MOST_NAMED])
    more = f" and {len(done) - MOST_NAMED} more" if len(done) > MOST_NAMED else ""
    return f"{heading}: {names}{more}." if done else ""


@admin_required
@require_safe
def export_published(request: HttpRequest) -> HttpResponse:
    shelf = published_shelf()
    versions = PlaybookVersion.objects.filter(pk__in=shelf.version_ids.values()).select_related("owner")
    books = [(each, shelf.playbooks[each.owner.slug]) for each in versions.defer("content").order_by("owner__slug")]
    return _download("playbooks.yaml", exported(books))


@about_a_version
@require_safe
def export_version(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    text = exported([(version, Playbook.parse(version.content))])
    return _download(f"{version.owner.slug}-v{version.number}.yaml", text)


def _download(name: str, text: str) -> HttpResponse:
    audit.record(audit.AuditAction.EXPORTED, "Playbooks", name)
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, content_type="application/yaml; charset=utf-8", headers=headers)
