"""What the answering page fetches in the background."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from ...api import session_with_news
from ...models import Session, Status
from ...services import snapshot_of, takes_drafts
from ..live import WAIT_SECONDS, in_background, no_news
from ..repeats import repeatable
from .answer_form import AnswerForm
from .conversation_panel import Transcript
from .conversation_turns import save_edits
from .follow_ups import move_on, new_follow_up
from .link_access import by_link, is_for_an_earlier_round
from .other_respondents import Company
from .parts import fingerprint


@require_safe
@by_link
def details(request: HttpRequest, session: Session, number: int, position: int) -> HttpResponse:
    for entry in AnswerForm(snapshot_of(session), {}).entries:
        if entry.number == number and 0 < position <= len(entry.options):
            return render(request, "answering/details.html", {"entry": entry, "option": entry.options[position - 1]})
    raise Http404


@repeatable
@in_background
@require_POST
@by_link
def draft(request: HttpRequest, session: Session) -> HttpResponse:
    """Saves what was edited, and gives each part's new fingerprint."""
    if not takes_drafts(session) or is_for_an_earlier_round(request, session):
        return HttpResponse(status=409)
    form = AnswerForm.posted(snapshot_of(session), request.POST)
    save_edits(request, form)
    return JsonResponse({part: fingerprint(fields) for part, fields in form.parts.items()})


@in_background
@require_safe
@by_link
def live(request: HttpRequest, session: Session) -> HttpResponse:
    """Waits for the session to move on from the revision that the page shows."""

    def has_news(session: Session) -> bool:
        return str(session.revision) != request.GET.get("after") or bool(new_follow_up(request, session))

    editing_round = request.GET.get("round")
    current = session_with_news(request, session, seconds=WAIT_SECONDS, has_news=has_news)
    if current is None or not has_news(current):
        return no_news()
    if not editing_round:
        follow_up = new_follow_up(request, current)
        return move_on(request, current, follow_up) if follow_up else HttpResponseClientRedirect(current.answer_path)
    # A form may hold typing, so it is told and never replaced.
    snapshot = snapshot_of(current)
    company = Company(request, snapshot)
    moved_on = current.status != Status.OPEN or str(current.round) != editing_round or company.has_had_say
    context = {"session": current, "editing": True, "moved_on": moved_on, "company": company}
    if "threads" in request.GET and not moved_on:
        context["talk"] = Transcript(AnswerForm(snapshot, {}))
    return render(request, "answering/news.html", context)
