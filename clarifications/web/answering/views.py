"""The answering page and its check-your-answers step. Both work without JavaScript."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from ...core import limits
from ...core.json_input import storable
from ...database import UNAVAILABLE
from ...models import Session, Status
from ...services.answering import submit_answers
from ...services.changes import NotOpen
from ...services.closing import decline
from ...services.drafts import load_drafts, save_drafts
from ...services.snapshots import snapshot_of
from .form import OWN_WORDS, AnswerForm, parts_of
from .link import by_link, respondent
from .pages import check_page, form_page, page
from .talking import take_turn

OUT_OF_DATE = "That form was for earlier questions, which have been answered. These are the current ones."
CANNOT_SAVE = "Askback cannot save right now, so nothing was sent. Your answers are still here; try again in a moment."


@require_http_methods(["GET", "HEAD", "POST"])
@by_link
def answer(request: HttpRequest, session: Session) -> HttpResponse:
    snapshot = snapshot_of(session)
    if request.method != "POST":
        return page(request, snapshot, load_drafts(session))
    form = AnswerForm(snapshot, parts_of(request.POST))
    if session.status == Status.OPEN and request.POST.get("round", str(session.round)) != str(session.round):
        return form_page(request, AnswerForm(snapshot, load_drafts(session)), status=409, notice=OUT_OF_DATE)
    try:
        return _act(request, form)
    except NotOpen:
        session.refresh_from_db()
        return page(request, snapshot_of(session), form.parts, status=409)
    except UNAVAILABLE:
        return form_page(request, form, status=503, notice=CANNOT_SAVE)


@require_safe
@by_link
def check(request: HttpRequest, session: Session) -> HttpResponse:
    form = AnswerForm(snapshot_of(session), load_drafts(session))
    if session.status == Status.OPEN and form.is_valid():
        return check_page(request, form)
    return redirect(session.answer_path)


def _act(request: HttpRequest, form: AnswerForm) -> HttpResponse:
    session = form.snapshot.session
    action = request.POST.get("action", "submit")
    if request.POST.get("ask") or action in {"say", "refresh"}:
        return take_turn(request, form)
    if cleared := request.POST.get("clear"):
        save_drafts(session, AnswerForm(form.snapshot, {**form.parts, cleared: {}}).draftable_parts())
        return redirect(session.answer_path)
    save_drafts(session, form.draftable_parts())
    if action == "decline":
        reason = storable(request.POST.get("reason", "").strip())[: limits.TEXT_CHARACTERS]
        decline(session=session, reason=reason, actor=respondent(request))
        return redirect(session.answer_path)
    if session.status == Status.OPEN:
        if form.typed(OWN_WORDS):
            # A reply that was typed but not sent would otherwise vanish. It fills the form, to be checked first.
            return take_turn(request, form)
        if not form.is_valid():
            return form_page(request, form, status=422)
        if form.needs_check and action != "confirm":
            return redirect("answer-check", session.token)
    submit_answers(session=session, body=form.submission(), actor=respondent(request))
    return redirect(session.answer_path)
