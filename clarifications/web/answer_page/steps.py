"""Buttons that change one part of the form and send nothing: adding a row, uploading a file, removing either."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from ...services import discard_upload
from .answer_form import AnswerForm
from .conversation_panel import Transcript
from .entries import Error, FileEntry
from .link_access import respondent
from .pages import form_page
from .parts import UPLOAD_ENDING, step_in

Refusals = dict[str, list[Error]]
"""By part."""


def with_uploads(request: HttpRequest, form: AnswerForm) -> tuple[AnswerForm, Refusals]:
    """Store the posted files, and erase one that was removed."""
    refusals = {}
    for entry in form.entries:
        if not isinstance(entry, FileEntry):
            continue
        part, step, target = step_in(request.POST)
        if (part, step) == (entry.name, "remove"):
            discard_upload(session=entry.session, upload_id=target, actor=respondent(request))
        if files := request.FILES.getlist(entry.name + UPLOAD_ENDING):
            if errors := list(entry.take(files, respondent(request))):
                refusals[entry.name] = errors
            form = form.with_part(entry.name, entry.fields)
    return form, refusals


def as_saved(request: HttpRequest, form: AnswerForm) -> AnswerForm:
    """The drafts, with the secrets that came in this post."""
    saved = AnswerForm.saved(form.snapshot, request.user)
    secrets = {entry.name: entry.fields for entry in form.entries if entry.holds_secrets}
    return AnswerForm(form.snapshot, {**saved.parts, **secrets})


def after_step(request: HttpRequest, form: AnswerForm, refusals: Refusals) -> HttpResponse:
    session, is_scripted = form.snapshot.session, "HX-Request" in request.headers
    if not (is_scripted or refusals or form.holds_secrets):
        return redirect(session.answer_path)
    form = as_saved(request, form)
    for each in form.entries:
        each.errors = refusals.get(each.name, [])
    if is_scripted and (entry := form.entry(step_in(request.POST)[0])):
        context = {"session": session, "form": form, "entry": entry, "talk": Transcript(form)}
        return render(request, "answering/question.html", context)
    return form_page(request, form, status=422 if refusals else 200)
