"""The routes of a framed request. `reverse` prefers the last route of a name, so links stay inside the frame."""

from django.conf import settings
from django.urls import include, path

from .. import error_pages

urlpatterns = [
    path("", include(settings.ROOT_URLCONF)),
    path("embed/a/", include("clarifications.web.answer_page.urls")),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
