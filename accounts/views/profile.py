"""One's own account and absences."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from .. import sign_in_links
from ..access import require_form_methods, user_of
from ..forms import AbsenceForm, NameForm
from . import redirects


@require_form_methods
@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = NameForm(request.POST if request.method == "POST" else None, instance=User.objects.get(pk=user.pk))
    if form.is_valid():
        form.instance.save(update_fields=list(form.fields))
        messages.success(request, "Saved.")
        return redirect("account")
    context = {"form": form, "signs_on": sign_in_links.signs_on(user)} | redirects.sign_in_options()
    return render(request, "accounts/account.html", context, status=422 if form.errors else 200)


@require_form_methods
@never_cache
@login_required
def absences(request: HttpRequest) -> HttpResponse:
    user, now = user_of(request), timezone.now()
    form = AbsenceForm(request.POST if request.method == "POST" else None, user)
    if form.is_valid():
        form.absence.save()
        messages.success(request, f"{form.absence.stand_in} stands in for you on those days.")
        return redirect("absences")
    context = {
        "form": form,
        "now": now,
        "absences": user.absences.filter(ends_at__gt=now).order_by("starts_at"),
        "duties": user.stands_in_for.filter(ends_at__gt=now, user__is_active=True).order_by("starts_at"),
        # Only teammates: a respondent may be a guest, who has no business with the list of all people.
        "suggestions": User.objects.filter(is_active=True, teams__in=user.teams.all()).exclude(pk=user.pk).distinct(),
    }
    return render(request, "accounts/absences.html", context, status=422 if form.errors else 200)


@require_POST
@login_required
def remove_absence(request: HttpRequest, absence_id: int) -> HttpResponse:
    get_object_or_404(user_of(request).absences, pk=absence_id).delete()
    messages.success(request, "The absence is removed.")
    return redirect("absences")
