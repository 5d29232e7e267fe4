"""What the answering page fetches in the background."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from ...models import Session, Status
from ...services.snapshots import snapshot_of
from ...waiting.views import session_with_news
from ..live import WAIT_SECONDS, no_news
from .form import AnswerForm, parts_of
from .link import by_link
from .pages import follow_up_of
from .talking import save_edits
from .transcript import Transcript


@require_safe
@by_link
def details(request: HttpRequest, session: Session, number: int, position: int) -> HttpResponse:
    for entry in AnswerForm(snapshot_of(session), {}).entries:
        if entry.number == number and 0 < position <= len(entry.options):
            return render(request, "answering/details.html", {"entry": entry, "option": entry.options[position - 1]})
    raise Http404


@require_POST
@by_link
def draft(request: HttpRequest, session: Session) -> HttpResponse:
    save_edits(request, AnswerForm(snapshot_of(session), parts_of(request.POST)))
    return HttpResponse(status=204)


@require_safe
@by_link
def live(request: HttpRequest, session: Session) -> HttpResponse:
    """Waits for the session to move on from the revision that the page shows."""

    def has_news(session: Session) -> bool:
        return str(session.revision) != request.GET.get("after") or bool(session.is_final and follow_up_of(session))

    editing_round = request.GET.get("round")
    current = session_with_news(request, session, seconds=WAIT_SECONDS, has_news=has_news)
    if current is None or not has_news(current):
        return no_news()
    if not editing_round:
        return HttpResponseClientRedirect((follow_up_of(current) or current).answer_path)
    # A form may hold typing, so it is told and never replaced.
    moved_on = current.status != Status.OPEN or str(current.round) != editing_round
    context = {"session": current, "editing": True, "moved_on": moved_on}
    if "threads" in request.GET and not moved_on:
        context["talk"] = Transcript(AnswerForm(snapshot_of(current), {}))
    return render(request, "answering/news.html", context)
