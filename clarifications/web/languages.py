"""Which language a page is in. Respondents' pages follow the browser, and those of analysts and admins are English."""

import re
from collections.abc import Callable
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.html import json_script
from django.utils.translation.trans_real import DjangoTranslation, parse_accept_lang_header
from django.views.i18n import JavaScriptCatalog

from ..core.locales import FOLDER, LANGUAGES, TAG, Locale, current
from ..locales import speaking

_FOR_RESPONDENTS = re.compile(r"/(a/|embed/a/|inbox/(live)?$|accounts/(login|links)/)")


class LanguageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _FOR_RESPONDENTS.match(request.path):
            return self.get_response(request)
        with speaking(_preferred(request.headers.get("Accept-Language", ""))):
            response = self.get_response(request)
        patch_vary_headers(response, ["Accept-Language"])
        return response


def _preferred(header: str) -> str:
    """With its region, which decides how dates and numbers are read."""
    tags = (tag for tag, weight in parse_accept_lang_header(header) if weight and re.match(TAG, tag))
    return next((tag for tag in tags if Locale(tag).language in LANGUAGES), "en")


def script_words() -> str:
    """The translations that static/js/words.js looks up."""
    language = current().language
    return _script_words(language) if language in LANGUAGES[1:] else ""


@cache
def _script_words(language: str) -> str:
    view = JavaScriptCatalog()
    view.translation = DjangoTranslation(language, domain="djangojs", localedirs=[str(FOLDER)])
    return json_script(view.get_catalog(), "translations")
