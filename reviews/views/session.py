"""One session: reading it, judging it and correcting it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.html import format_html
from django.utils.text import Truncator
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.access import analyst_required, require_form_methods
from clarifications.api import download
from clarifications.models import Session
from clarifications.services import find_upload, may_hand_over

from .. import verdicts
from ..cursors import nearest, position_of
from ..facts import catch_up_for_page, seconds_to_answer
from ..filter_links import files_link, query, session_link, sessions_link
from ..filters import QUEUES, SessionFilter
from ..forms import JudgementForm
from ..history import History
from ..models import SessionFacts, Verdict
from ..sight import sight_of
from ..transcript import answers_of, transcript_of
from ..treatments import TREATMENTS
from .lookups import analyst_of, filter_of, history_or_404


@analyst_required
@require_form_methods
def session_detail(request: HttpRequest, session_id: UUID) -> HttpResponse:
    catch_up_for_page(sight_of(request))
    history, chosen = history_or_404(request, session_id), filter_of(request)
    mine = next((verdict for verdict in history.verdicts if verdict.author_id == request.user.pk), None)
    posted = request.POST if request.method == "POST" else None
    form = JudgementForm(history, posted, question_id=request.GET.get("at_fault", mine.question_id if mine else ""))
    if form.is_valid():
        return _go(request, _judge(request, history, chosen, form.cleaned_data))
    context = {
        "history": history,
        "session": history.session,
        "transcript": transcript_of(history),
        "answers": answers_of(history),
        "files_url": files_link(session_id),
        "may_hand_over": may_hand_over(history.snapshot, analyst_of(request)),
        "seconds": seconds_to_answer(history),
        "follow_ups": history.session.follow_ups.order_by("created_at").values_list("pk", flat=True)[:20],
        "form": form,
        "verdict_kinds": Verdict.Kind.choices,
        "verdicts": [(verdict, history.questions.get(verdict.question_id)) for verdict in history.verdicts],
        "notes": [(note, verdicts.may_delete(analyst_of(request), note)) for note in history.notes],
        "my_verdict": mine,
        "query": query(chosen.applied),
        "queue_label": QUEUES.get(chosen.applied.get("queue") or "all", "Sessions"),
    }
    return render(request, "reviews/session.html", context, status=422 if form.errors else 200)


def _judge(request: HttpRequest, history: History, chosen: SessionFilter, values: dict[str, Any]) -> str:
    """Gives the address to go to."""
    session, analyst = history.session, analyst_of(request)
    here = session_link(session.pk, chosen.applied)
    with transaction.atomic():
        if values["note"]:
            verdicts.add_note(session, analyst, values["note"])
        if not values["verdict"]:
            messages.success(request, "Note saved.")
            return session_link(session.pk, {**chosen.applied, "at_fault": values["question"]})
        verdict = verdicts.give_verdict(session, analyst, values["verdict"], values["question"])
    title = Truncator(session.request).chars(60)
    messages.success(request, format_html('Marked <a href="{}">{}</a> as “{}”.', here, title, verdict))
    return _step(request, session.pk, chosen, "next")


@analyst_required
@require_safe
def neighbour(request: HttpRequest, session_id: UUID, direction: str) -> HttpResponse:
    """Looked up when it is wanted, so that no session's page waits for a search."""
    catch_up_for_page(sight_of(request))
    get_object_or_404(sight_of(request).of(Session).only("pk"), pk=session_id)
    return redirect(_step(request, session_id, filter_of(request), direction))


def _step(request: HttpRequest, session_id: UUID, chosen: SessionFilter, direction: str) -> str:
    facts = chosen.sight.of(SessionFacts)
    here = facts.filter(session=session_id).first()
    ids = nearest(chosen, 1, position_of(here), newer=direction != "next") if here else []
    if found := facts.filter(pk__in=ids).values_list("session", flat=True).first():
        return session_link(found, chosen.applied)
    messages.info(request, f"That was the {'last' if direction == 'next' else 'first'} session in this list.")
    return sessions_link(chosen.applied)


@analyst_required
@require_safe
def file(request: HttpRequest, session_id: UUID, file_id: str) -> FileResponse:
    """An upload that no answer names is part of someone's draft."""
    history = history_or_404(request, session_id)
    sent = {each.id for answer in history.snapshot.answers.values() for each in answer.files or ()}
    return download(find_upload(history.session, file_id) if file_id in sent else None)


def _go(request: HttpRequest, address: str) -> HttpResponse:
    return HttpResponseClientRedirect(address) if "HX-Request" in request.headers else redirect(address)


@analyst_required
@require_POST
def delete_note(request: HttpRequest, session_id: UUID, note_id: int) -> HttpResponse:
    for note in history_or_404(request, session_id).notes:
        if note.pk == note_id:
            if not verdicts.may_delete(analyst_of(request), note):
                raise PermissionDenied("Only a note's author or an admin can delete it.")
            verdicts.delete_note(note)
            messages.success(request, "Note deleted.")
    return redirect(session_link(session_id, filter_of(request).applied))


@analyst_required
@require_form_methods
def correction(request: HttpRequest, session_id: UUID, position: int, reply_id: int | None = None) -> HttpResponse:
    history, applied = history_or_404(request, session_id), filter_of(request).applied
    reply = next((event for event in history.events_of("reply") if event.pk == reply_id), None)
    if position >= len(history.questions) or (reply_id is not None and reply is None):
        raise Http404
    settled = answers_of(history)[position]
    posted = request.POST if request.method == "POST" else None
    form = TREATMENTS[settled.question.question_type].correction(settled.question, settled.answer, posted)
    back, is_fragment = session_link(session_id, applied), "HX-Request" in request.headers
    if form.is_valid():
        verdicts.correct(history.session, analyst_of(request), form.answer, reply)
        messages.success(request, "Correction saved. The original answer is unchanged.")
        return _go(request, back)
    context = {"settled": settled, "reply": reply, "form": form, "back": back}
    template = "reviews/correction_form.html" if is_fragment else "reviews/correction.html"
    return render(request, template, context, status=422 if form.errors else 200)
