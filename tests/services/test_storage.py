import pytest
from django.core.management import call_command
from django.db import IntegrityError

from clarifications.models import ApiKey, ChoiceRow, Event, Session
from tests.support.questions import picked


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda: Event.objects.update(kind="rewritten"),
        lambda: Session.objects.update(status="completed"),
        lambda: Session.objects.update(status="lost"),
        lambda: ChoiceRow.objects.update(key="same"),
    ],
)
def test_the_database_refuses_a_bad_state(api, corrupt):
    api.create()
    with pytest.raises(IntegrityError):
        corrupt()


def test_a_key_is_not_stored(api):
    assert not any(api.key in str(value) for value in ApiKey.objects.values_list().get())


@pytest.mark.django_db
def test_migrations_match_the_models(capsys):
    call_command("makemigrations", "accounts", "clarifications", "reviews", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


def test_the_django_admin_shows_sessions_but_cannot_change_them(api, admin_client):
    session = api.create()
    api.answer(session, picked("engine", "sqlite"))
    address = f"/admin/clarifications/session/{session['id']}"
    assert "Which engine?" in admin_client.get(f"{address}/change/").text
    assert [admin_client.post(f"{address}/{verb}/").status_code for verb in ("change", "delete")] == [403, 403]


def test_the_django_admin_revokes_keys(api, agent, admin_client):
    admin_client.post("/admin/clarifications/agent/", {"action": "revoke_keys", "_selected_action": agent.pk})
    assert api.get("/sessions").status_code == 401
