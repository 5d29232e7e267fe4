"""Addresses and signing secrets at rest, and changing the key that they are under."""

import pytest
from django.core.exceptions import FieldError
from django.core.management import CommandError, call_command
from standardwebhooks import Webhook

from clarifications.models import plain_sql
from clarifications.models.deliveries import Delivery, Destination
from clarifications.outbound.send_results import UNREADABLE
from tests.channels.support import SECRET, details, notification, run_jobs, webhook


def stored():
    return str(plain_sql.execute("SELECT * FROM clarifications_destination", []))


@pytest.fixture
def hook(loopback, settings, agent, receiver):
    settings.ENCRYPTION_SECRETS = ["old"]
    return webhook(agent, receiver.url)


def test_no_way_of_writing_leaves_clear_text(agent):
    webhook(agent, "https://example.com/hush")
    notification("hush@example.com", agent=agent)
    Destination.objects.bulk_create([Destination(agent=agent, kind="chat", address="ntfy://hush")])
    plain_sql.insert([Destination(agent=agent, kind="chat", address="ntfy://hush/2", created_at=agent.created_at)])
    Destination.objects.update(label="hush 型号")
    assert "hush" not in stored() and SECRET not in stored()
    assert list(Destination.objects.values_list("address", "label", "secret")) == [
        ("https://example.com/hush", "hush 型号", SECRET),
        *((address, "hush 型号", "") for address in ("hush@example.com", "ntfy://hush", "ntfy://hush/2")),
    ]


def test_a_filter_on_an_encrypted_column_is_an_error_and_not_an_empty_result():
    with pytest.raises(FieldError):
        Destination.objects.filter(address="team@example.com")


def test_a_rotation_keeps_webhooks_signed_at_every_step(hook, settings, api, receiver):
    for secrets in (["old", "new"], ["new", "old"], None, ["new"]):
        if secrets:
            settings.ENCRYPTION_SECRETS = secrets
        else:
            assert call_command("reencrypt") == "Rows under the current key: 1."
        api.create()
        run_jobs()
    assert len([Webhook(SECRET).verify(request.body, request.headers) for request in receiver.requests]) == 4
    settings.ENCRYPTION_SECRETS = ["old"]
    assert not Destination.objects.get().is_readable


def test_a_lost_key_is_named_and_destroys_nothing(hook, settings, api, receiver, client, make_user):
    settings.ENCRYPTION_SECRETS = ["another"]
    api.create()
    run_jobs()
    assert (details(Delivery.objects.get()), receiver.requests) == ([UNREADABLE.detail], [])
    client.force_login(make_user("admin", "Admin"))
    assert "ASKBACK_SECRET_KEY_FALLBACK" in client.get(f"/agents/{hook.agent_id}/webhooks/").text
    with pytest.raises(CommandError, match="no key opens, left as they are: 1"):
        call_command("reencrypt")
    Destination.objects.get().save()

    settings.ENCRYPTION_SECRETS = ["another", "old"]
    run_jobs()
    [request] = receiver.requests
    assert Webhook(SECRET).verify(request.body, request.headers)
