from collections import Counter
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.core.exceptions import BadRequest
from django.db.models import Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.access import analyst_required

from ..chips import chips_of
from ..display import duration, percent
from ..facts import LARGEST_KEY, OF_ALL_QUESTIONS, catch_up_for_totals
from ..filter_links import query
from ..filters import ScopeFilter
from ..insights import BarChart, Scope, Tile, mark_counts, question_stats, session_stats, share
from ..models import Sign
from ..sight import sight_of
from ..treatments import TALLIES

WORST_SHOWN = 6
TEXTS_SHOWN = 6
CHOICE_CHARTS = 3
CHOICES_SHOWN = 6
TEXTS_OF_A_QUESTION = 20
QUESTIONS_A_PAGE = 50
RANGES = {"7 days": 7, "30 days": 30, "90 days": 90, "All time": None}


@analyst_required
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    scope, context = _begin(request)
    if scope.chosen.is_valid() and (periods := session_stats.session_periods(scope)):
        total = session_stats.total_of(periods)
        worst = question_stats.by_need(scope, WORST_SHOWN, only_troubled=True)
        context |= {
            "total": total["sessions"],
            "worst": question_stats.standings(scope, worst),
            "others": mark_counts.commonest_texts(scope, Sign.OTHER, TEXTS_SHOWN),
            "asked_back": mark_counts.commonest_texts(scope, Sign.ASKED_BACK, TEXTS_SHOWN),
            "tiles": session_stats.rate_tiles(scope, periods),
            "rate_table": session_stats.rate_table(periods),
            "over_time": session_stats.sessions_over_time(scope, periods),
            "sections": _sections(scope, total),
        }
    return _page(request, "overview", scope, context)


def _sections(scope: Scope, total: Counter[str]) -> dict[str, list[BarChart]]:
    coded, effort = mark_counts.code_charts(scope, OF_ALL_QUESTIONS), session_stats.effort_charts(scope)
    if (median := session_stats.median_seconds(scope, total["timed"])) is not None:
        effort["seconds"] = replace(effort["seconds"], caption=f"The median is {duration(median)}.")
    most_asked = question_stats.standings(scope, question_stats.by_use(scope, CHOICE_CHARTS, TALLIES))
    return {
        "Results": [
            session_stats.status_chart(scope, total),
            session_stats.outcome_chart(scope, total),
            coded["verdict"],
        ],
        "Effort": list(effort.values()),
        "Choices in the most asked questions": [
            mark_counts.choice_chart(scope, each.topic, each.answered, CHOICES_SHOWN) for each in most_asked
        ],
        "Answers and replies": [question_stats.type_chart(scope), coded["details"], coded["retry"], coded["recovered"]],
        "Analysis": [session_stats.ambiguity_chart(scope), coded["source"], coded["model"], coded["failure"]],
    }


@analyst_required
@require_safe
def ranking(request: HttpRequest) -> HttpResponse:
    scope, context = _begin(request)
    page, order = request.GET.get("page", "1"), "use" if request.GET.get("order") == "use" else ""
    if not (page.isdecimal() and len(page) < 8 and int(page) > 0):
        raise BadRequest("The page must be a number from 1 up.")
    if scope.chosen.is_valid():
        number, applied = int(page), scope.chosen.applied
        start = (number - 1) * QUESTIONS_A_PAGE
        ordered = (question_stats.by_use if order else question_stats.by_need)(scope, start + QUESTIONS_A_PAGE + 1)
        found = question_stats.standings(scope, ordered[start:])
        context |= {
            "standings": found[:QUESTIONS_A_PAGE],
            "order": order,
            "by_use": query(applied, order="use"),
            "previous": number > 1 and query(applied, order=order, page=number - 1),
            "next": len(found) > QUESTIONS_A_PAGE and query(applied, order=order, page=number + 1),
        }
    return _page(request, "ranking", scope, context)


@analyst_required
@require_safe
def question(request: HttpRequest, topic: int) -> HttpResponse:
    scope, context = _begin(request, topic)
    # Whatever the filter, so that the page has a heading even when nothing matches.
    context["topic"] = question_stats.latest_topics(scope, [topic] if topic <= LARGEST_KEY else [], in_scope=False).get(
        topic
    )
    if context["topic"] is None:
        raise Http404
    for standing in question_stats.standings(scope, [topic]) if scope.chosen.is_valid() else ():
        coded = mark_counts.code_charts(scope, [Sign.DETAILS, Sign.RETRY, Sign.RECOVERED, Sign.FLAGGED])
        charts = [BarChart("Why it went badly", "Sessions", standing.reasons, whole=standing.asked)]
        if tally := TALLIES.get(standing.topic.row.question_type):
            choices = mark_counts.choice_chart(scope, standing.topic, standing.answered)
            charts.append(replace(choices, title=tally.title, link=""))
        context |= {
            "tiles": _question_tiles(scope, standing),
            "over_time": question_stats.askings_over_time(scope),
            "charts": [chart for chart in charts if chart.bars],
            "more_charts": [chart for chart in coded.values() if chart.bars],
            "versions": question_stats.by_version(scope) if standing.topic.playbook else [],
            "others": mark_counts.commonest_texts(scope, Sign.OTHER, TEXTS_OF_A_QUESTION),
            "asked_back": mark_counts.commonest_texts(scope, Sign.ASKED_BACK, TEXTS_OF_A_QUESTION),
        }
    return _page(request, "question", scope, context)


def _question_tiles(scope: Scope, standing: question_stats.QuestionStanding) -> list[Tile]:
    asked, skipped = standing.asked, scope.totals(Sign.SKIPPED).aggregate(n=Sum("count", default=0))["n"]

    def tile(title: str, count: int, link: str) -> Tile:
        return Tile(title, percent(share(count, asked)), f"{count:,} of {asked:,}", link)

    return [
        Tile("Asked", f"{asked:,}", "time" if asked == 1 else "times", scope.link()),
        tile("Went badly", standing.troubled, standing.link),
        tile("Answered", standing.answered, scope.link(answered="yes")),
        tile("Skipped", skipped, scope.link(sign=Sign.SKIPPED.value)),
    ]


def _begin(request: HttpRequest, topic: int | None = None) -> tuple[Scope, dict[str, Any]]:
    behind = catch_up_for_totals(sight_of(request))
    chosen = ScopeFilter(request.GET, sight_of(request))
    applied, today = chosen.applied, timezone.localdate()
    ranges = {
        label: query(applied, until=None, since=days and today - timedelta(days=days - 1))
        for label, days in RANGES.items()
    }
    return Scope(chosen, topic), {
        "behind": behind,
        "filter": chosen,
        "query": query(applied),
        "chips": chips_of(chosen),
        "is_narrowed": bool(applied),
        "cleared": request.path,
        "ranges": ranges,
    }


def _page(request: HttpRequest, name: str, scope: Scope, context: dict[str, Any]) -> HttpResponse:
    return render(request, f"reviews/insights/{name}.html", context, status=200 if scope.chosen.is_valid() else 400)
