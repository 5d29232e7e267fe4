"""Using a sign-in link, and asking for one. A GET changes nothing, since mail scanners open every link."""

from django.conf import settings
from django.contrib.auth.forms import SetPasswordForm
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from .. import audit, authority, sign_in_links
from ..access import require_form_methods
from ..directory import people_at
from ..forms import LinkRequestForm
from ..models import SignInLink
from . import redirects
from .provider_trips import depart

VIA = "link"


@require_form_methods
@never_cache
def use(request: HttpRequest, secret: str) -> HttpResponse:
    link = sign_in_links.find(secret)
    if link is None:
        return render(request, "registration/link_ended.html", redirects.sign_in_options(), status=404)
    user, path = link.user, link.path or "/"
    sets_password = settings.PASSWORDS and (link.is_invitation or user.has_usable_password())
    is_live = sign_in_links.is_live(link)
    if request.user == user and not (is_live and (sets_password or link.is_invitation)):
        return HttpResponseRedirect(path)
    if not is_live:
        return _ended(request, link)
    is_post = request.method == "POST"
    if is_post and link.is_invitation and ("sign_on" in request.POST or not settings.PASSWORDS):
        return depart(request, path, link=link.pk)
    form = SetPasswordForm(user, request.POST if is_post else None) if sets_password else None
    if is_post and (form is None or form.is_valid()):
        with transaction.atomic(), audit.through(VIA):
            if not sign_in_links.spend(link):
                return _ended(request, link)
            if form:
                form.save()
        parked = redirects.unpark(request)
        redirects.sign_in(request, user, VIA)
        return redirects.go_on(request, path, parked["kept"] if parked["path"] == path else "")
    context = {"link": link, "form": form, "is_welcome": link.is_invitation and authority.is_pending(user)}
    return render(
        request, "registration/link.html", context | redirects.sign_in_options(), status=422 if is_post else 200
    )


def _ended(request: HttpRequest, link: SignInLink) -> HttpResponse:
    user = link.user
    is_invitation = link.is_invitation and authority.is_pending(user)
    can_renew = sign_in_links.can_be_invited(user) if is_invitation else sign_in_links.can_be_mailed(user)
    if can_renew and request.method == "POST" and "renew" in request.POST:
        sign_in_links.request_link(user, link.path, is_invitation=is_invitation)
        return redirect(f"{reverse('link-request')}?sent")
    return render(request, "registration/link_ended.html", {"link": link, "can_renew": can_renew}, status=410)


@require_form_methods
@never_cache
def ask(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_URL or not (settings.PASSWORDS or "sent" in request.GET):
        raise Http404
    path = redirects.next_path(request)
    # The sign-in page posts here without an address, to bring its kept form along.
    form = LinkRequestForm(request.POST if "email" in request.POST else None)
    if form.is_valid():
        for person in people_at(form.cleaned_data["email"]):
            sign_in_links.request_link(person, path)
        if request.POST.get("kept"):
            redirects.park(request, path)
        return redirect(f"{reverse('link-request')}?sent")
    context = {"form": form, "next": path, "kept": request.POST.get("kept"), "is_sent": "sent" in request.GET}
    return render(request, "registration/link_request.html", context, status=422 if form.errors else 200)
