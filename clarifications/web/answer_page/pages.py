"""Which page a link shows."""

from collections.abc import Mapping
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from ...core.validation import is_asked
from ...models import Status
from ...services import Fields, Snapshot
from .answer_form import AnswerForm
from .captions import captions_of, rows
from .conversation_panel import Transcript
from .follow_ups import follow_up_of
from .from_email import came_by_email
from .other_respondents import Company, answered
from .parts import REASON


def page(request: HttpRequest, snapshot: Snapshot, parts: Mapping[str, Fields], *, status: int = 200) -> HttpResponse:
    """The form while the session is open, and otherwise how it stands, with anything typed but not sent."""
    form = AnswerForm(snapshot, parts)
    shared = _shared(request, form)
    if shared["company"].has_had_say:
        return render(request, "answering/responded.html", shared | {"too_late": status == 409}, status=status)
    if snapshot.session.status == Status.OPEN:
        return form_page(request, form, status=status)
    # A declined session shows its reason as sent.
    unsent = {part: parts[part] for part in parts if (part, snapshot.session.status) != (REASON, Status.DECLINED)}
    context = {
        "answered": answered(snapshot, snapshot.answers),
        "unsent": [] if shared["company"].own_response else rows(captions_of(form), unsent),
        "too_late": status == 409,
        "follow_up": follow_up_of(request, snapshot.session),
        "has_follow_up": snapshot.session.follow_ups.unfinished().exists(),
    }
    template = "answering/closed.html" if snapshot.session.is_final else "answering/analysing.html"
    return render(request, template, shared | context, status=status)


def form_page(request: HttpRequest, form: AnswerForm, *, status: int = 200, notice: str = "") -> HttpResponse:
    return render(
        request,
        "answering/form.html",
        _shared(request, form) | {"notice": notice, "talk": Transcript(form)},
        status=status,
    )


def check_page(request: HttpRequest, form: AnswerForm) -> HttpResponse:
    shown = [(entry, form.answers[entry.question.id], is_asked(entry.question, form.answers)) for entry in form.entries]
    context = {"rows": shown, "talk": Transcript(form), "carries_secrets": form.holds_secrets}
    return render(request, "answering/check.html", _shared(request, form) | context)


def decline_page(request: HttpRequest, form: AnswerForm) -> HttpResponse:
    return render(request, "answering/decline.html", _shared(request, form))


def back_to_form(request: HttpRequest, form: AnswerForm, notice: str, *, status: int) -> HttpResponse:
    """Redirect to the form, saying why a post was not acted on. The redirect keeps the Back button working."""
    if request.headers.get("HX-Request"):
        return form_page(request, form, status=status, notice=notice)
    messages.warning(request, notice)
    return redirect(form.snapshot.session.answer_path)


def _shared(request: HttpRequest, form: AnswerForm) -> dict[str, Any]:
    snapshot, session = form.snapshot, form.snapshot.session
    owner = session.draft_owner(request.user)
    return {
        "form": form,
        "snapshot": snapshot,
        "session": session,
        "company": Company(request, snapshot),
        "owner": owner,
        "by_email": came_by_email(request),
    }
