from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from accounts import roles

from ..models import Agent


@login_required
def home(request: HttpRequest) -> HttpResponse:
    return redirect("/reviews/" if request.user.has_perm(roles.REVIEW) else "inbox")


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    Agent.objects.exists()  # Without a database, the middleware turns this into a 503.
    return JsonResponse({"status": "ok"})
