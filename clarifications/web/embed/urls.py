"""The routes of a framed request. `reverse` prefers the last route of a name, so links stay inside the frame."""

from django.conf import settings
from django.urls import include, path

from .. import errors

urlpatterns = [
    path("", include(settings.ROOT_URLCONF)),
    path("embed/a/", include("clarifications.web.answering.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
