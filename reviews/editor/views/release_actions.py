"""Publishing, rolling back, unpublishing, archiving and deleting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.access import require_form_methods
from clarifications.services import AnyVersion

from .. import publication
from ..diffs import hunks
from ..editables import kind_of, url_of
from ..forms.flat_forms import PublishForm
from .frame import about_a_version, valid


@about_a_version
@require_form_methods
def publish(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    """A draft that was passed over was never tried, and may undo later work, so its changes are shown first."""
    kind, live = kind_of(version.owner), version.owner.published
    if live and publication.is_passed_over(version) and "confirmed" not in request.POST:
        found = hunks(kind.as_text(live), kind.as_text(version))
        context = {"kind": kind, "owner": version.owner, "version": version, "hunks": found}
        return render(request, "editor/publish.html", context)
    if request.method != "POST":
        return redirect(url_of(version))
    replacing = valid(PublishForm(request.POST)).cleaned_data["replacing"]
    publication.publish(version, author=request.user.get_username(), replacing=replacing)
    messages.success(request, f"Version {version.number} is published. New sessions get it; earlier ones keep theirs.")
    return redirect(url_of(version))


@about_a_version
@require_POST
def withdraw(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    publication.withdraw(version, author=request.user.get_username())
    messages.success(request, "Unpublished. No new session gets this playbook.")
    return redirect(url_of(version))


@about_a_version
@require_form_methods
def archive(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    owner, title = version.owner, kind_of(version.owner).title(version)
    if request.method != "POST":
        context = {"owner": owner, "version": version, "title": title, "why_it_stays": publication.why_it_stays(owner)}
        return render(request, "editor/archive.html", context)
    if "delete" in request.POST:
        publication.delete(owner)
        messages.success(request, f"“{title}” is deleted.")
    else:
        publication.archive(version, author=request.user.get_username())
        messages.success(request, f"“{title}” is archived. No new session gets it.")
    return redirect("playbooks:index")


@about_a_version
@require_POST
def restore(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    publication.restore(version, author=request.user.get_username())
    messages.success(request, "It is back in the list. No session gets it until you publish it.")
    return redirect(url_of(version))
