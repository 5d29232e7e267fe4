"""The answering page, and the steps that check answers and confirm declining. All work without JavaScript."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.access import require_form_methods

from ...core import limits
from ...core.faults import quoted
from ...core.json_input import storable
from ...core.locales import _, later
from ...database import UNAVAILABLE
from ...models import Session, Status
from ...services import NotOpen, closure, load_drafts, snapshot_of, submit_answers
from .answer_form import AnswerForm
from .conversation_turns import save_edits, take_turn
from .from_email import came_by_email, with_pick
from .link_access import by_link, is_for_an_earlier_round, respondent
from .other_respondents import Company
from .pages import back_to_form, check_page, decline_page, form_page, page
from .parts import OWN_WORDS, REASON
from .steps import after_step, as_saved, with_uploads

BUTTONS = ("ask", "accept", "reject", "clear", "use", "step")
"""The buttons whose value names a question. The rest are all called `action`."""
OUT_OF_DATE = later("That form was for earlier questions, which have been answered. These are the current ones.")
CANNOT_SAVE = later(
    "Askback cannot save right now, so nothing was sent. Your answers are still here; try again in a moment."
)
CHANGED_ELSEWHERE = later("Nothing was sent yet, because this was changed in another window: {}.")


@require_form_methods
@by_link
def answer(request: HttpRequest, session: Session) -> HttpResponse:
    snapshot = snapshot_of(session)
    if request.method != "POST":
        if "pick" in request.GET and (saved := _open_form(request, session)):
            return form_page(request, with_pick(request, saved))
        return page(request, snapshot, load_drafts(session, request.user))
    if session.status == Status.OPEN and is_for_an_earlier_round(request, session):
        return back_to_form(request, AnswerForm.saved(snapshot, request.user), _(OUT_OF_DATE), status=409)
    form = AnswerForm.posted(snapshot, request.POST)
    try:
        return _act(request, form)
    except NotOpen:
        session.refresh_from_db()
        return page(request, snapshot_of(session), form.parts, status=409)
    except UNAVAILABLE:
        return form_page(request, form, status=503, notice=_(CANNOT_SAVE))


@require_safe
@by_link
def check(request: HttpRequest, session: Session) -> HttpResponse:
    """The saved answers, ready to be sent, or else the form with what is wrong."""
    form = _open_form(request, session)
    return _checked(request, form) if form else redirect(session.answer_path)


@require_safe
@by_link
def decline(request: HttpRequest, session: Session) -> HttpResponse:
    form = _open_form(request, session)
    return decline_page(request, form) if form else redirect(session.answer_path)


def _open_form(request: HttpRequest, session: Session) -> AnswerForm | None:
    """The saved form, if this person can still respond."""
    snapshot = snapshot_of(session)
    is_open = session.status == Status.OPEN and not Company(request, snapshot).has_had_say
    return AnswerForm.saved(snapshot, request.user) if is_open else None


def _act(request: HttpRequest, form: AnswerForm) -> HttpResponse:
    session = form.snapshot.session
    action = next((button for button in BUTTONS if button in request.POST), request.POST.get("action", "submit"))
    # A reply that was typed but not sent would otherwise vanish. It fills the form, to be checked first.
    has_reply = action == "submit" and session.status == Status.OPEN and form.typed(OWN_WORDS)
    if action in {"ask", "accept", "reject", "say", "refresh"} or has_reply:
        return take_turn(request, form, action)
    form, refusals = with_uploads(request, form)
    save_edits(request, form)
    if refusals or action in {"clear", "use", "step", "change"}:
        return after_step(request, form, refusals)
    if action == "to-decline":
        return redirect("answer-decline", session.token)
    if action == "to-hand-over":
        return redirect("hand-over", session.pk)
    if action == "decline":
        reason = storable(request.POST.get(REASON, "").strip())[: limits.TEXT_CHARACTERS]
        closure.decline(session=session, reason=reason, actor=respondent(request))
    else:
        if session.status == Status.OPEN and not _is_ready(request, form, checked=action == "confirm"):
            # The check step is drawn from the drafts, which hold no secret.
            if form.holds_secrets:
                return _checked(request, form)
            return redirect(reverse("answer-check", args=[session.token]) + "?via=email" * came_by_email(request))
        submit_answers(session=session, body=form.submission(), actor=respondent(request))
    return redirect(session.answer_path)


def _checked(request: HttpRequest, form: AnswerForm) -> HttpResponse:
    form = as_saved(request, form) if request.method == "POST" else form
    return check_page(request, form) if form.is_valid() else form_page(request, form, status=422)


def _is_ready(request: HttpRequest, form: AnswerForm, *, checked: bool) -> bool:
    if not checked and (changed := form.changed_elsewhere(AnswerForm.saved(form.snapshot, request.user))):
        names = ", ".join(quoted(entry.question.question) for entry in changed[:3])
        messages.warning(request, _(CHANGED_ELSEWHERE).format(names + _(" and more") * (len(changed) > 3)))
        return False
    return form.is_valid() and (checked or not form.needs_check)
