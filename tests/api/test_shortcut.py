"""The API passes by the middleware of pages, and keeps all that applies to it."""

import json
import logging
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.db import OperationalError
from django.test import Client
from rest_framework.renderers import JSONRenderer

from accounts.models import AuditEntry
from clarifications.api.json_reply import JsonReply
from clarifications.models import Status
from tests.support.questions import picked

PROBLEM = "application/problem+json"


def test_a_call_meets_no_middleware_of_the_pages(api):
    assert not hasattr(api.get("/sessions").wsgi_request, "session")
    assert hasattr(api.client.get("/accounts/login/").wsgi_request, "session")


@pytest.mark.parametrize(("path", "status"), [("/sessions", 200), ("/sessions/none", 404), ("/nowhere", 404)])
def test_every_response_has_the_security_headers_and_its_length(api, path, status):
    response = api.get(path)
    assert (response.status_code, response["Content-Type"]) == (status, PROBLEM if status > 200 else "application/json")
    assert (response["X-Frame-Options"], response["X-Content-Type-Options"]) == ("DENY", "nosniff")
    assert (response["Referrer-Policy"], response["Cross-Origin-Opener-Policy"]) == ("same-origin", "same-origin")
    assert int(response["Content-Length"]) == len(response.content)
    assert not response.cookies


def test_an_unknown_host_is_refused(api):
    response = api.client.get("/api/v1/sessions", headers={"Host": "elsewhere.example"})
    assert (response.status_code, response["Content-Type"]) == (400, PROBLEM)


def test_http_leads_to_https(api, settings):
    settings.SECURE_SSL_REDIRECT, settings.SECURE_HSTS_SECONDS = True, 60
    assert api.get("/sessions")["Location"] == "https://testserver/api/v1/sessions"
    assert api.client.get("/api/v1/sessions", secure=True)["Strict-Transport-Security"] == "max-age=60"


def test_a_sign_in_is_no_key_and_a_link_needs_no_csrf_token(api, admin_user):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(admin_user)
    token = api.create()["answer_url"].rpartition("/")[2]

    assert browser.get("/api/v1/sessions").status_code == 401
    body = {"answers": [picked("engine", "sqlite")]}
    assert browser.post(f"/api/v1/links/{token}/answers", body, "application/json").json()["status"] == "completed"
    assert browser.post(f"/a/{token}").status_code == 403


def test_a_call_is_logged_by_its_route(api, caplog):
    session = api.create()
    with caplog.at_level(logging.INFO, "clarifications.requests"):
        api.read(session)
    assert [(each.route, each.status) for each in caplog.records] == [("/api/v1/sessions/<str:id>", 200)]


def test_the_audit_log_knows_that_a_change_came_through_the_api(api, settings):
    settings.ALLOWED_DOMAINS, settings.EMAIL_URL = ["example.com"], "memorymail://"
    api.create(assignees=["new@example.com"])
    assert AuditEntry.objects.filter(subject="new@example.com", actor="", address="127.0.0.1").exists()


@pytest.mark.parametrize(("error", "status"), [(OperationalError("database is locked"), 503), (KeyError(), 500)])
def test_a_failure_is_a_problem_document(api, monkeypatch, error, status):
    def fail(**arguments):
        raise error

    monkeypatch.setattr("clarifications.api.session_routes.open_session", fail)
    api.client.raise_request_exception = False
    response = api.post("/sessions")
    assert (response.status_code, response["Content-Type"], response.json()["status"]) == (status, PROBLEM, status)
    assert response["X-Frame-Options"] == "DENY"


def test_json_is_what_the_framework_would_send():
    moments = [datetime(2030, 1, 2, 3, 4, 5, microseconds, UTC) for microseconds in (0, 120, 120_000)]
    numbers = [10**30, 1e300, 0.1, 1.0, -0.0, True, None]
    document = {"id": uuid4(), "status": Status.OPEN, "at": moments, "n": numbers, "text": '型 \u2028 "\\ \x01 😀'}
    assert repr(json.loads(JsonReply(document).content)) == repr(json.loads(JSONRenderer().render(document)))
