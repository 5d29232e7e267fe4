"""YAML import and export."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from clarifications.core.faults import Invalid
from clarifications.core.playbooks import write_yaml
from clarifications.services.library import published_shelf
from clarifications.services.versions import AnyVersion
from clarifications.web.access import admin_required

from ..forms.simple import ImportForm
from ..importing import import_playbooks
from ..kinds import PLAYBOOKS, url_of
from .frame import about_a_version


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        return render(request, "editor/import.html", {"form": form}, status=422 if form.errors else 200)
    file, publish = form.cleaned_data["file"], form.cleaned_data["publish"]
    try:
        imported = import_playbooks(
            file.read(), author=request.user.get_username(), note=f"Imported from {file.name}", publish=publish
        )
    except Invalid as invalid:
        return render(request, "editor/import.html", {"form": form, "faults": invalid.faults}, status=422)
    changed = sum(each.is_changed for each in imported)
    standing = "All are published." if publish else "Nothing was published."
    messages.success(request, f"Imported: {changed} new or changed, {len(imported) - changed} unchanged. {standing}")
    return redirect(url_of(imported[0].version, "changes") if len(imported) == 1 else "playbooks:index")


@admin_required
@require_safe
def export_published(request: HttpRequest) -> HttpResponse:
    books = published_shelf().playbooks
    return _download("playbooks.yaml", write_yaml([books[slug] for slug in sorted(books)]))


@about_a_version
@require_safe
def export_version(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    return _download(f"{version.owner.slug}-v{version.number}.yaml", PLAYBOOKS.as_text(version))


def _download(name: str, text: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, content_type="application/yaml; charset=utf-8", headers=headers)
