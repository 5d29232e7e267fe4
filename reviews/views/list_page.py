from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import analyst_required
from clarifications.models import Session

from ..chips import chips_of
from ..cursors import page_of, rough_count
from ..facts import catch_up_for_page
from ..filter_links import files_link, query, sessions_link
from ..filters import QUEUES, SessionFilter
from ..history import searched_histories_of
from ..models import SessionFacts
from ..search import Excerpt, excerpts_of, terms_of
from ..sight import Sight, sight_of
from ..transcript import answers_of
from .lookups import filter_of, history_or_404


@analyst_required
@require_safe
def session_list(request: HttpRequest) -> HttpResponse:
    behind = catch_up_for_page(sight_of(request))
    chosen = filter_of(request)
    applied = chosen.applied
    page = page_of(chosen, before=request.GET.get("before", ""), after=request.GET.get("after", ""))
    context = {
        "behind": behind,
        "filter": chosen,
        "query": query(applied),
        "chips": chips_of(chosen),
        "queue": applied.get("queue", ""),
        "queues": _queues(chosen),
        "is_narrowed": bool(applied.keys() - {"queue"}),
        "cleared": sessions_link({}, queue=applied.get("queue") if chosen.is_valid() else None),
        "page": page,
        "rows": _with_excerpts(chosen.sight, page.rows, terms_of(applied.get("q", ""))),
        "newer": page.newer and sessions_link(applied, after=page.newer),
        "older": page.older and sessions_link(applied, before=page.older),
    }
    return render(request, "reviews/list.html", context, status=200 if chosen.is_valid() else 400)


def _with_excerpts(
    sight: Sight, rows: list[SessionFacts], terms: list[str]
) -> list[tuple[SessionFacts, list[Excerpt]]]:
    histories = (
        searched_histories_of(sight.of(Session).filter(pk__in=[row.session_id for row in rows])) if terms else []
    )
    excerpts = {history.session.pk: excerpts_of(history, terms) for history in histories}
    return [(row, excerpts.get(row.session_id, [])) for row in rows]


def _queues(chosen: SessionFilter) -> list[dict[str, str]]:
    """Their sizes show only while no filter narrows them, since each would repeat the search."""
    applied = chosen.applied
    is_narrowed = applied.keys() - {"queue"}
    return [
        {
            "name": name,
            "label": label,
            "link": sessions_link(applied, queue=name),
            "size": "" if is_narrowed or not name else _size(chosen, name),
        }
        for name, label in QUEUES.items()
    ]


def _size(chosen: SessionFilter, queue: str) -> str:
    return rough_count(chosen.in_queue(chosen.queryset, "", queue))


@analyst_required
@require_safe
def preview(request: HttpRequest, session_id: UUID) -> HttpResponse:
    history = history_or_404(request, session_id)
    context = {"session": history.session, "answers": answers_of(history), "history": history}
    return render(request, "reviews/preview.html", context | {"files_url": files_link(session_id)})
