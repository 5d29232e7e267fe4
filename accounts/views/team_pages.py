"""Teams and their members. An admin sees every team's name, and manages those that they are in."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import Count, Q
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from .. import authority
from ..access import admin_required, require_form_methods, user_of
from ..forms import MemberForm, RenameTeamForm, TeamForm
from ..models import Team
from ..sign_on import mapped_slugs
from .dialogs import confirm

MOST_SUGGESTIONS = 1000


@require_form_methods
@admin_required
def index(request: HttpRequest) -> HttpResponse:
    admin = user_of(request)
    form = TeamForm(request.POST if request.method == "POST" else None, admin)
    if form.is_valid():
        try:
            with transaction.atomic():
                team = form.save()
                if not admin.is_superuser:  # An admin manages only the teams that they are in.
                    team.members.add(admin)
            return redirect("team", team.slug)
        except IntegrityError:  # The same slug arrived twice at once.
            form.add_error("slug", "There is already a team with this slug.")
    teams = Team.objects.annotate(size=Count("members", filter=Q(members__is_active=True))).order_by(Lower("name"))
    context = {"teams": teams, "own": set(authority.own_teams(admin)), "form": form}
    return render(request, "accounts/teams.html", context, status=422 if form.errors else 200)


@require_form_methods
@admin_required
def detail(request: HttpRequest, slug: str) -> HttpResponse:
    team = _own(request, slug)
    is_rename = "name" in request.POST
    adding = MemberForm(request.POST if request.method == "POST" and not is_rename else None)
    renaming = RenameTeamForm(request.POST if is_rename else None, instance=_own(request, slug))
    if adding.is_valid():
        team.members.add(person := adding.cleaned_data["person"])
        messages.success(request, f"{person} is in {team}.")
        return redirect("team", slug)
    if renaming.is_valid():
        renaming.save()
        messages.success(request, "Renamed.")
        return redirect("team", slug)
    context = {
        "team": team,
        "members": team.members.prefetch_related("groups").order_by("-is_active", Lower("username")),
        "suggestions": User.objects.filter(is_active=True).exclude(teams=team)[:MOST_SUGGESTIONS],
        "is_mapped": slug in mapped_slugs(),
        "adding": adding,
        "renaming": renaming,
    }
    return render(request, "accounts/team.html", context, status=422 if request.method == "POST" else 200)


@require_form_methods
@admin_required
def remove_member(request: HttpRequest, slug: str, user_id: int) -> HttpResponse:
    team = _own(request, slug)
    person = get_object_or_404(team.members, pk=user_id)
    if request.method != "POST":
        detail = f"You will no longer see or manage {team} and its agents, and cannot add yourself back."
        if person != request.user or person.is_superuser:
            detail = f"They lose what is assigned to {team} at once, and the sessions of its agents."
        return confirm(request, "Remove member", subject=str(person), detail=detail, back=f"/teams/{slug}/")
    team.members.remove(person)
    messages.success(request, f"{person} is no longer in {team}.")
    return redirect("team", slug) if team in authority.own_teams(user_of(request)) else redirect("teams")


@require_form_methods
@admin_required
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    team = _own(request, slug)
    if request.method != "POST":
        detail = f"Its members keep their accounts. Agents can no longer ask team:{slug}."
        return confirm(request, "Delete team", subject=str(team), detail=detail, back=f"/teams/{slug}/")
    if team.agents.exists() or team.assignments.filter(is_current=True, session__closed_at=None).exists():
        messages.error(
            request, f"{team} still has agents, or open sessions to answer. Move them to another team first."
        )
        return redirect("team", slug)
    team.delete()
    messages.success(request, f"Deleted {team}.")
    return redirect("teams")


def _own(request: HttpRequest, slug: str) -> Team:
    return get_object_or_404(authority.own_teams(user_of(request)), slug=slug)
