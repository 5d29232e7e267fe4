"""Makes every form safe to submit twice.

Django masks the CSRF token anew for each page that it renders, so the token names the page. When a page sends the same
form again, the view does not run: the browser gets the redirect and the cookies that the first post got.
"""

import base64
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from cryptography.fernet import Fernet
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac

from ..core.locales import _
from ..database import UNAVAILABLE
from ..services import receipts
from .error_pages import refusal

View = TypeVar("View", bound=Callable[..., Any])

REDIRECT_HEADERS = ("Location", "HX-Redirect")


def repeatable(view: View) -> View:
    """For a view that is called often and does no harm when repeated, which need not pay for a receipt."""
    view.repeatable = True  # type: ignore[attr-defined]
    return view


@dataclass(frozen=True)
class Post:
    page: str
    form: str
    # A response may carry a new API key. This cipher's key comes from the post, so the database alone cannot open it.
    cipher: Fernet

    @classmethod
    def of(cls, request: HttpRequest) -> "Post | None":
        token = request.POST.get("csrfmiddlewaretoken", "")
        if len(token) != CSRF_TOKEN_LENGTH:
            return None
        files = [(name, _checksum(file)) for name, uploads in request.FILES.lists() for file in uploads]
        page = [token, request.COOKIES.get(settings.SESSION_COOKIE_NAME)]
        form = [page, request.get_full_path(), list(request.POST.lists()), files]
        key = base64.urlsafe_b64encode(_digest("key", form))
        return cls(_digest("page", page).hex(), _digest("form", form).hex(), Fernet(key))

    def seal(self, response: HttpResponse) -> str:
        headers = {name: response[name] for name in REDIRECT_HEADERS if name in response}
        cookies = [(name, cookie.value, dict(cookie)) for name, cookie in response.cookies.items()]
        return self.cipher.encrypt(json.dumps([response.status_code, headers, cookies]).encode()).decode()

    def unseal(self, sealed: str) -> HttpResponse:
        status, headers, cookies = json.loads(self.cipher.decrypt(sealed))
        response = HttpResponse(status=status, headers=headers)
        for name, value, attributes in cookies:
            response.cookies[name] = value
            response.cookies[name].update(attributes)
        return response


class SubmitOnceMiddleware:
    """Stands outside the middleware that sets cookies, so that a repeat gets the sign-in and the messages too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if post := getattr(request, "claimed_post", None):
            with suppress(*UNAVAILABLE):  # The view's own response stands, and the claim runs out by itself.
                if any(name in response for name in REDIRECT_HEADERS):
                    receipts.keep(post.page, post.form, post.seal(response))
                else:  # A form that came back, with errors or a preview, may be sent again.
                    receipts.release(post.page, post.form)
        return response

    def process_view(self, request: HttpRequest, view: View, *route: Any) -> HttpResponse | None:
        if request.method != "POST" or getattr(view, "csrf_exempt", False) or hasattr(view, "repeatable"):
            return None
        if (post := Post.of(request)) is None:
            return None
        try:
            earlier = receipts.claim(post.page, post.form)
        except UNAVAILABLE:
            return None  # The view will meet the same outage, and may have a better page for it.
        if earlier is None:
            request.claimed_post = post  # type: ignore[attr-defined]
            return None
        if earlier:
            return post.unseal(earlier)
        detail = _("It was sent twice, and the first is still being handled. Look again in a moment.")
        return refusal(request, 429, _("This form was already sent"), detail)


def _checksum(file: UploadedFile) -> str:
    checksum = hashlib.sha256()
    for chunk in file.chunks():
        checksum.update(chunk)
    file.seek(0)
    return checksum.hexdigest()


def _digest(purpose: str, value: object) -> bytes:
    return salted_hmac(f"askback.repeats.{purpose}", json.dumps(value), algorithm="sha256").digest()
