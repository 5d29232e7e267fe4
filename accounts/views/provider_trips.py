"""The views that send a browser to the sign-on provider, and receive it back."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from .. import audit, sign_in_links
from ..access import user_of
from ..models import SignInLink
from ..sign_on import SignOnRefused, account_for, record_refusal
from . import redirects

VIA = "single sign-on"


@require_POST
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    connecting = request.user.pk if "connect" in request.POST else None
    return depart(request, redirects.next_path(request), connecting=connecting)


def depart(request: HttpRequest, path: str, *, connecting: int | None = None, link: int | None = None) -> HttpResponse:
    _require_provider()
    from .. import provider  # Imported late, as Authlib is optional.

    try:
        url = provider.departure(request)
    except SignOnRefused as refusal:
        return redirects.sign_in_page(request, path, request.POST.get("kept", ""), status=502, problem=str(refusal))
    redirects.park(request, path, connecting=connecting, link=link)
    # Not a redirect: after a form, browsers hold every hop to the policy's form-action, and providers make many.
    response = render(request, "registration/departure.html", {"url": url, "provider": settings.OIDC_NAME})
    response["Refresh"] = f"0; url={url}"
    return response


@require_GET
@never_cache
def arrive(request: HttpRequest) -> HttpResponse:
    _require_provider()
    from .. import provider

    parked = redirects.unpark(request)
    is_connecting = request.user.is_authenticated and parked.get("connecting") == request.user.pk
    with audit.through(VIA):
        try:
            claims = provider.claims_of(request)
            with transaction.atomic():
                user = account_for(
                    claims, connect_to=user_of(request) if is_connecting else _invited(parked.get("link"))
                )
        except SignOnRefused as refusal:
            record_refusal(refusal)
            if is_connecting:
                messages.error(request, str(refusal))
                return redirect("account")
            return redirects.sign_in_page(request, parked["path"], parked["kept"], status=403, problem=str(refusal))
    redirects.sign_in(request, user, VIA)
    if is_connecting:
        messages.success(request, "Single sign-on is connected to this account.")
    return redirects.go_on(request, parked["path"], parked["kept"])


def _invited(link_id: int | None) -> User | None:
    if link_id is None:
        return None
    link = SignInLink.objects.filter(pk=link_id).first()
    if link is None or not sign_in_links.spend(link):
        raise SignOnRefused("That invitation no longer works. Ask an admin for a new one.")
    return link.user


def _require_provider() -> None:
    if not settings.OIDC_ISSUER:
        raise Http404
