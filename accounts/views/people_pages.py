"""Inviting people, and changing what they may do."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from .. import authority, roles, sign_in_links
from ..access import admin_required, require_form_methods, user_of
from ..forms import AccessForm, InvitationForm
from ..models import Absence
from .dialogs import confirm, hand_over, handed_over

PAGE_SIZE = 50


@require_form_methods
@admin_required
def index(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(request.POST if request.method == "POST" else None, user_of(request))
    if form.is_valid():
        address = form.cleaned_data["email"]
        try:
            with transaction.atomic():
                person = User.objects.create_user(form.cleaned_data["username"] or address, address)
                form.apply(person)
        except IntegrityError:  # The same person arrived twice at once.
            form.add_error("email", "Someone has this address already.")
        else:
            return _send_link(request, person) if settings.EMAIL_URL else _show_link(request, person)
    people = User.objects.prefetch_related("groups", "teams").order_by("-is_active", Lower("username"))
    for word in request.GET.get("q", "").split()[:10]:
        fields = ("username", "email", "first_name", "last_name")
        people = people.filter(Q(*((f"{name}__icontains", word) for name in fields), _connector=Q.OR))
    page = Paginator(people, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "form": form, "can_email": bool(settings.EMAIL_URL)}
    return render(request, "accounts/people.html", context, status=422 if form.errors else 200)


@require_form_methods
@admin_required
def detail(request: HttpRequest, user_id: int) -> HttpResponse:
    admin, is_post = user_of(request), request.method == "POST"
    person = _within_reach(request, user_id) if is_post else get_object_or_404(User, pk=user_id)
    initial = {"role": roles.role_of(person), "teams": list(person.teams.all())}
    form = AccessForm(request.POST if is_post else None, admin, initial=initial)
    if form.is_valid():
        with transaction.atomic():
            form.apply(person)
        messages.success(request, "Saved.")
        return redirect("person", person.pk)
    obstacle = authority.why_out_of_reach(admin, person)
    context: dict[str, Any] = {
        "person": person,
        "form": form,
        "obstacle": obstacle,
        "absence": Absence.objects.current().filter(user=person).first(),
        "signs_on": sign_in_links.signs_on(person),
        "groups_decide": settings.OIDC_ROLES or settings.OIDC_TEAMS,
        "can_send": not obstacle and sign_in_links.can_be_invited(person),
        "can_show": person.is_active and authority.may_hold_link(admin, person),
    }
    return handed_over(request, "accounts/person.html", context, status=422 if form.errors else 200)


@require_POST
@admin_required
def new_link(request: HttpRequest, user_id: int) -> HttpResponse:
    person = _within_reach(request, user_id)
    if "show" not in request.POST and sign_in_links.can_be_invited(person):
        return _send_link(request, person)
    if person.is_active and authority.may_hold_link(user_of(request), person):
        return _show_link(request, person)
    raise PermissionDenied("With this link you could sign in as them, so only a superuser can make it.")


@require_form_methods
@admin_required
def deactivate(request: HttpRequest, user_id: int) -> HttpResponse:
    person = _within_reach(request, user_id)
    if request.method != "POST":
        detail = (
            "They are signed out at once and cannot sign in by any route. What they answered stays. "
            "Open sessions that are assigned only to them must be handed over."
        )
        return confirm(request, "Deactivate account", subject=str(person), detail=detail, back=f"/people/{user_id}/")
    return _set_active(request, person, is_active=False)


@require_POST
@admin_required
def reactivate(request: HttpRequest, user_id: int) -> HttpResponse:
    return _set_active(request, _within_reach(request, user_id), is_active=True)


def _set_active(request: HttpRequest, person: User, *, is_active: bool) -> HttpResponse:
    person.is_active = is_active
    person.save(update_fields=["is_active"])
    messages.success(request, f"{person} {'can sign in again' if is_active else 'is deactivated'}.")
    return redirect("person", person.pk)


def _within_reach(request: HttpRequest, user_id: int) -> User:
    person = get_object_or_404(User, pk=user_id)
    if obstacle := authority.why_out_of_reach(user_of(request), person):
        raise PermissionDenied(obstacle)
    return person


def _send_link(request: HttpRequest, person: User) -> HttpResponse:
    """Within the request, so that the admin hears if it fails."""
    try:
        sign_in_links.send(sign_in_links.invite(person), sender=user_of(request))
    except OSError:
        messages.error(request, f"The mail server did not take the message to {person.email}. Send it again later.")
    else:
        messages.success(request, f"A link is on its way to {person.email}. It works once, within 7 days.")
    return redirect("person", person.pk)


def _show_link(request: HttpRequest, person: User) -> HttpResponse:
    return hand_over(
        f"/people/{person.pk}/", sign_in_links.reveal(sign_in_links.invite(person, shown_to=user_of(request)))
    )
