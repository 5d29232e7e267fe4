from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from clarifications.api import openapi
from clarifications.channels.slack import views as slack
from clarifications.telemetry.metrics import scrape
from clarifications.web import error_pages, home, inbox

from .mcp import Mcp

urlpatterns = [
    path("api/v1/", include("clarifications.api.urls")),  # First, as the busiest.
    path("mcp", Mcp.as_view()),
    path("mcp/", Mcp.as_view()),
    path("slack/events", slack.events, name="slack-events"),
    path("", home.home, name="home"),
    path("healthz", home.health, name="health"),
    path("metrics", scrape, name="metrics"),
    path("favicon.ico", RedirectView.as_view(url="/static/icon.svg")),
    path("a/", include("clarifications.web.answer_page.urls")),
    path("brand/", include("clarifications.web.brand_assets")),
    path("inbox/", inbox.inbox, name="inbox"),
    path("inbox/live", inbox.live, name="inbox-live"),
    path("", include("clarifications.web.agents.urls")),
    path("reviews/", include("reviews.urls")),
    path("", include("reviews.editor.urls")),
    path("", include("accounts.urls")),  # Before /admin/, whose sign-in page it guards.
    path("admin/", admin.site.urls),
    path("api/schema", openapi.schema, name="schema"),
    path("api/docs", openapi.docs, name="api-docs"),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
