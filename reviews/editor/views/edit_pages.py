"""The editing forms."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.access import admin_required, require_form_methods
from clarifications.core import playbooks
from clarifications.core.prompts import PROMPTS
from clarifications.models import Playbook
from clarifications.services import AnyVersion, save_version

from ..draft_saves import Saved, save_edit, working_version
from ..editables import PLAYBOOKS, kind_of, url_of
from ..forms.flat_forms import PromptForm, SavingForm
from ..forms.playbook_form import ROWS, PlaybookForm
from ..forms.question_forms import ChoiceForm
from .frame import about_a_version


@about_a_version
@require_form_methods
def edit(request: HttpRequest, version: AnyVersion) -> HttpResponse:
    owner, kind, posted = version.owner, kind_of(version.owner), _posted(request)
    saving = SavingForm(posted, initial={"seen": owner.versions.latest("number").number})
    context: dict[str, Any] = {
        "kind": kind,
        "version": version,
        "title": kind.title(version),
        "working": working_version(owner),
    }
    form: PlaybookForm | PromptForm
    content: object
    if kind.is_playbook:
        form = PlaybookForm(posted, playbooks.Playbook.parse(version.content))
        content = form.checked()
    else:
        form = PromptForm(posted, slug=owner.slug, initial={"text": version.content})
        content = form.cleaned_data["text"] if form.is_valid() else None
        context["about"] = PROMPTS[owner.slug]
    if content is None or not saving.is_valid():
        return _form_page(request, f"editor/{kind.name}_form.html", form, saving, context)
    seen, note = saving.cleaned_data["seen"] or version.number, saving.cleaned_data["note"]
    saved = save_edit(version, content, seen=seen, author=request.user.get_username(), note=note)
    if isinstance(form, PlaybookForm):
        _warn(request, form)
    return _tell(request, saved)


@admin_required
@require_form_methods
def new(request: HttpRequest) -> HttpResponse:
    form, saving = PlaybookForm(_posted(request), None), SavingForm(_posted(request))
    if (content := form.checked()) and saving.is_valid():
        with transaction.atomic():
            owner, is_new = Playbook.objects.get_or_create(slug=content["slug"])
            if is_new:
                author, note = request.user.get_username(), saving.cleaned_data["note"]
                version = save_version(owner, content=content, author=author, note=note)
                messages.success(request, "Saved as a draft. No session gets it until you publish it.")
                _warn(request, form)
                return redirect(url_of(version))
        form.add_error("slug", f"Another playbook has this slug{', and is archived' if owner.archived else ''}.")
    return _form_page(request, "editor/playbook_form.html", form, saving, {"kind": PLAYBOOKS})


@admin_required
@require_safe
def blank_row(request: HttpRequest, noun: str) -> HttpResponse:
    list_name = request.GET.get("list", "")
    if noun not in ROWS or not re.fullmatch(r"[a-z0-9-]+", list_name):
        raise Http404
    return render(request, "editor/rows/row.html", {"row": ROWS[noun].blank(list_name)})


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def _form_page(
    request: HttpRequest, template: str, form: forms.Form, saving: SavingForm, context: dict[str, Any]
) -> HttpResponse:
    problems = _problems([*(form.walk() if isinstance(form, PlaybookForm) else [form]), saving])
    context |= {"form": form, "saving": saving, "problems": problems}
    return render(request, template, context, status=422 if problems else 200)


def _problems(parts: Iterable[forms.Form]) -> list[tuple[str, str, object]]:
    """For each error, the element to link to, what to call it, and the message."""
    problems: list[tuple[str, str, object]] = []
    for part in parts:
        noun = getattr(part, "noun", "").capitalize()
        problems += [(part.prefix or "editor", noun or "Playbook", error) for error in part.non_field_errors()]
        for field in part:
            label = f"{noun}, {field.label.lower()}" if noun and noun != field.label else str(field.label)
            problems += [(field.id_for_label or str(part.prefix), label, error) for error in field.errors]
    return problems


def _warn(request: HttpRequest, form: PlaybookForm) -> None:
    for row in form.walk():
        if isinstance(row, ChoiceForm) and row.only_looks_like_other and {"label", "is_other"} & {*row.changed_data}:
            advice = "the respondent cannot say what they mean. To let them, edit it and tick Is “Other”."
            messages.warning(request, f"“{row['label'].value()}” is saved as a plain choice, so {advice}")


def _tell(request: HttpRequest, saved: Saved) -> HttpResponse:
    mine = saved.version
    if saved.rival is None:
        messages.success(request, f"Saved as version {mine.number}. No session gets it until you publish it.")
        return redirect(url_of(mine, "changes"))
    news = (
        f"{saved.rival.author or 'An upgrade'} saved version {saved.rival.number} while you were editing. "
        f"Yours is saved as version {mine.number}"
    )
    if saved.combined:
        messages.warning(request, f"{news}, and version {saved.combined.number} has both sets of changes.")
        return redirect(url_of(saved.combined, "changes"))
    messages.warning(request, f"{news}. The two cannot be combined for you, so check the differences below.")
    return redirect(f"{url_of(mine, 'changes')}?from={saved.rival.number}")
