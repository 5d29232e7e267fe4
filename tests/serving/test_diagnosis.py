"""`check --deploy`, starting from a sound set-up in which one thing at a time goes wrong."""

import shutil
import socket
from datetime import timedelta

import pytest
from aiosmtpd.smtp import AuthResult
from django.core.checks import run_checks
from django.core.files.base import ContentFile
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django_tasks_db.models import DBTaskResult
from oidc_provider_mock import run_server_in_thread

from clarifications.diagnosis import examination, optional_parts, stores
from clarifications.llm import encoder as encoder_files
from clarifications.models import Session, Upload
from tests.channels.support import mail_server, webhook
from tests.support.model import Http, scripted_model
from tests.support.programs import free_port

SECRET = "hunter2"


@pytest.fixture(autouse=True)
def sound(transactional_db, settings, tmp_path):
    """Transactional, as each examination has a connection of its own."""
    settings.BASE_URL, settings.ENCODER = "https://ask.example.com", "off"
    settings.DEFAULT_FROM_EMAIL = "Askback <askback@example.com>"
    settings.DATA_DIR, settings.MEDIA_ROOT = tmp_path, tmp_path / "files"


def report():
    messages = run_checks(tags=["deployment"], include_deployment_checks=True)
    assert all(message.hint and SECRET not in str(message) for message in messages)
    return [str(message) for message in messages]


def assert_reports(subject, words):
    [message] = report()
    assert message.startswith(f"{subject}: ") and words in message


def test_parts_that_are_not_used_raise_no_alarm():
    assert report() == []


@pytest.mark.parametrize(
    ("name", "value", "subject", "words"),
    [
        ("BASE_URL", "http://127.0.0.1:8000", "Base URL", "only on this machine"),
        ("BASE_URL", "https://localhost", "Base URL", "only on this machine"),
        ("BASE_URL", "https://[::]", "Base URL", "only on this machine"),
        ("BASE_URL", "http://ask.example.com", "Base URL", "unencrypted"),
        ("BASE_URL", f"https://me:{SECRET}@localhost", "Base URL", "more than a host and a port"),
        ("BASE_URL", "https://ask.example.com:https", "Base URL", "more than a host and a port"),
        ("DEBUG", True, "Debug", "Unset ASKBACK_DEBUG"),
        ("SECRET_KEY", SECRET, "Secret key", "easy to guess"),
        ("ALLOWED_DOMAINS", ["example.com"], "Email", "has no effect"),
        ("MODEL_API_KEY", SECRET, "Model", "never used"),
    ],
)
def test_a_setting_alone(settings, name, value, subject, words):
    setattr(settings, name, value)
    assert_reports(subject, words)


@pytest.fixture
def smtp(settings):
    def admit(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == SECRET.encode(), handled=False)

    with mail_server(authenticator=admit, auth_require_tls=False) as mailbox:
        settings.EMAIL_URL, settings.EMAIL_BACKEND = "smtp://", "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mailbox.port
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "askback", SECRET
        yield mailbox


def test_working_email_is_clean_and_nothing_is_sent(smtp, settings):
    settings.ALLOWED_DOMAINS = ["example.com"]
    assert (report(), smtp.messages) == ([], [])


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("EMAIL_HOST_PASSWORD", f"{SECRET}!", "refused the user name or password"),
        ("EMAIL_USE_TLS", True, "does not offer the TLS"),
        ("EMAIL_BACKEND", "django.core.mail.backends.console.EmailBackend", "no email leaves"),
        ("DEFAULT_FROM_EMAIL", "Askback", "ASKBACK_EMAIL_FROM"),
    ],
)
def test_email_that_cannot_work(smtp, settings, name, value, words):
    setattr(settings, name, value)
    assert_reports("Email", words)


def test_a_password_is_not_tried_over_a_plain_connection_to_another_machine(smtp, monkeypatch):
    monkeypatch.setattr(optional_parts, "is_this_machine", lambda host: False)
    assert_reports("Email", "without TLS")


def test_a_silent_service_is_named_and_does_not_hold_up_the_report(smtp, settings, monkeypatch):
    monkeypatch.setattr(examination, "SUBJECTS", {"Email": optional_parts.email})
    monkeypatch.setattr(examination, "SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_PORT = silent.getsockname()[1]
        assert_reports("Email", "no answer within 0.2 seconds")


def test_an_unforeseen_error_is_named_without_its_words(monkeypatch):
    monkeypatch.setitem(examination.SUBJECTS, "Email", lambda: [int(SECRET)])
    assert_reports("Email", "failed with ValueError")


def test_an_encoder_that_was_not_fetched(settings, tmp_path):
    settings.ENCODER = str(tmp_path)
    assert_reports("Encoder", "Run `fetch_encoder`")


def test_an_encoder_is_clean_until_it_is_damaged(encoder, settings, tmp_path):
    settings.ENCODER = ""
    settings.ENCODER = str(shutil.copytree(encoder_files.folder(), tmp_path / "encoder"))
    assert report() == []
    (tmp_path / "encoder" / encoder_files.TOKENIZER).write_text("cut short")
    assert_reports("Encoder", "damaged")


def test_a_model_is_called_once(model, settings):
    settings.MODEL_API_KEY = SECRET
    model.says({"is_ready": True})
    assert (report(), len(model.requests)) == ([], 1)
    model.says(Http(401, f'{{"error": {{"message": "The key {SECRET} is wrong"}}}}'))
    assert_reports("Model", "answered 401")


def sign_on_at(settings, issuer):
    settings.OIDC_ISSUER, settings.OIDC_CLIENT_ID, settings.OIDC_CLIENT_SECRET = issuer, "askback", SECRET


def test_a_sign_on_provider_is_clean_at_its_own_address_only(settings, monkeypatch):
    with run_server_in_thread() as provider:
        sign_on_at(settings, f"http://127.0.0.1:{provider.server_port}")
        assert report() == []
        settings.OIDC_ISSUER += "/realms/other"
        assert_reports("Sign-on", "answered 404")
        monkeypatch.setattr(optional_parts, "is_this_machine", lambda host: False)
        assert_reports("Sign-on", "without TLS")


@pytest.mark.parametrize("body", ["<html>", "[]", "{}"])
def test_another_service_in_place_of_the_sign_on_provider(settings, monkeypatch, body):
    with scripted_model() as other:
        monkeypatch.setattr(other.RequestHandlerClass, "do_GET", lambda handler: handler.answer(Http(200, body)))
        sign_on_at(settings, other.address)
        assert_reports("Sign-on", "not an OpenID Connect provider")


def test_a_slack_token_needs_its_extra(settings, monkeypatch):
    settings.SLACK_BOT_TOKEN = SECRET
    assert report() == []
    monkeypatch.setattr(optional_parts, "find_spec", lambda name: None)
    assert_reports("Slack", "askback-server[slack]")


def test_a_folder_that_takes_no_files(settings):
    settings.MEDIA_ROOT.touch()
    assert_reports("Storage", "Nothing can be written")


def test_a_nearly_full_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(stores, "LEAST_FREE_BYTES", shutil.disk_usage(tmp_path).total + 1)
    assert_reports("Storage", "is free for")


def test_uploads_that_are_not_in_the_folder(api):
    upload = Upload.objects.create(session_id=api.create()["id"], file=ContentFile(b"1", name="a"), size=1)
    assert report() == []
    upload.file.storage.delete(upload.file.name)
    assert_reports("Storage", "are missing from")


def test_a_key_that_does_not_open_what_is_stored(agent, settings):
    webhook(agent, f"https://hooks.example.com/{SECRET}")
    assert report() == []
    settings.ENCRYPTION_SECRETS = ["another"]
    assert_reports("Secret key", "ASKBACK_SECRET_KEY_FALLBACK")


def test_a_job_is_late_only_long_after_it_was_due(api, agent):
    webhook(agent, "https://hooks.example.com/")
    api.create()
    assert DBTaskResult.objects.ready().exists() and report() == []
    an_hour_ago = timezone.now() - timedelta(hours=1)
    DBTaskResult.objects.update(enqueued_at=an_hour_ago, run_after=timezone.now())
    assert report() == []
    DBTaskResult.objects.update(run_after=an_hour_ago)
    assert_reports("Worker", "run a `worker`")


def test_a_session_that_nothing_has_expired(api):
    api.create()
    Session.objects.update(expires_at=timezone.now() - timedelta(hours=1))
    assert_reports("Worker", "minutes late")


def test_a_database_of_another_version():
    recorder = MigrationRecorder(connection)
    last = recorder.migration_qs.filter(app="reviews").latest("name").name
    try:
        recorder.record_unapplied("reviews", last)
        assert_reports("Database", "from an earlier version")
        recorder.record_applied("reviews", "9999_future")
        assert_reports("Database", "A newer version")
    finally:
        recorder.record_unapplied("reviews", "9999_future")
        recorder.record_applied("reviews", last)


def test_a_direct_address_that_does_not_work(settings):
    settings.LISTEN_CONNECTION = {"host": "127.0.0.1", "port": free_port(), "password": SECRET}
    assert_reports("Database", "ASKBACK_LISTEN_URL")


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Needs PostgreSQL")
def test_a_read_only_database(monkeypatch):
    monkeypatch.setenv("PGOPTIONS", "-c default_transaction_read_only=on")
    assert_reports("Database", "read-only")
