"""Which page a link shows."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ...core.validation import is_asked
from ...models import Session, Status
from ...services.drafts import Fields
from ...services.snapshots import Snapshot
from .form import AnswerForm
from .transcript import Transcript


def page(request: HttpRequest, snapshot: Snapshot, parts: Mapping[str, Fields], *, status: int = 200) -> HttpResponse:
    """The form while the session is open, and otherwise how it stands, with anything typed but not sent."""
    form = AnswerForm(snapshot, parts)
    if snapshot.session.status == Status.OPEN:
        return form_page(request, form, status=status)
    answered = [
        (question, snapshot.answers[question.id])
        for question in snapshot.questions
        if question.id in snapshot.answers and is_asked(question, snapshot.answers)
    ]
    context = {
        "answered": answered,
        "unsent": [entry for entry in form.entries if entry.name in parts and entry.is_filled],
        "too_late": status == 409,
        "follow_up": follow_up_of(snapshot.session),
    }
    template = "answering/closed.html" if snapshot.session.is_final else "answering/analysing.html"
    return render(request, template, _shared(form) | context, status=status)


def form_page(request: HttpRequest, form: AnswerForm, *, status: int = 200, notice: str = "") -> HttpResponse:
    return render(
        request, "answering/form.html", _shared(form) | {"notice": notice, "talk": Transcript(form)}, status=status
    )


def check_page(request: HttpRequest, form: AnswerForm) -> HttpResponse:
    rows = [(entry, form.answers[entry.question.id], is_asked(entry.question, form.answers)) for entry in form.entries]
    return render(request, "answering/check.html", _shared(form) | {"rows": rows})


def follow_up_of(session: Session) -> Session | None:
    return session.follow_ups.unfinished().order_by("created_at").first()


def _shared(form: AnswerForm) -> dict[str, Any]:
    return {"form": form, "snapshot": form.snapshot, "session": form.snapshot.session}
