from clarifications.models import Agent
from clarifications.models.deliveries import Delivery, Destination
from clarifications.services.api_keys import find_key, issue_key
from tests.accounts.support import logged


def test_another_departments_agent_is_not_there_for_an_admin(boss, legal, person):
    agent = Agent.objects.create(name="Contract reader", team=legal)
    key = find_key(issue_key(agent))
    hook = Destination.objects.create(agent=agent, kind="webhook", address="https://example.com/hook")
    delivery = Delivery.objects.create(destination=hook, event_type="test", payload="{}")
    paths = [
        *(f"/agents/{agent.pk}/{page}" for page in ("", "keys/", "settings/", "webhooks/", "notifications/")),
        *(f"/agents/keys/{key.pk}/{page}/" for page in ("rotate", "revoke")),
        *(f"/destinations/{hook.pk}/{page}/" for page in ("test", "pause", "resume", "remove")),
        *(f"/deliveries/{delivery.pk}/{page}" for page in ("", "redeliver/")),
    ]
    for path in paths:
        assert {boss.client.get(path).status_code, boss.client.post(path).status_code} <= {404, 405}, path
    assert agent.name not in boss.client.get("/agents/").text
    assert agent.name in person("counsel", "Admin", legal).client.get("/agents/").text


def test_an_admin_puts_an_agent_in_their_own_team_and_forces_sign_in(boss, sales, legal, agent, api):
    path, fields = f"/agents/{agent.pk}/settings/", {"name": agent.name, "requires_sign_in": "on"}
    assert boss.client.post(path, fields | {"team": legal.pk}).status_code == 422
    assert boss.client.post(path, fields | {"team": sales.pk}).status_code == 302
    assert api.create(assignees=["boss"], signed_in=False)["signed_in"] is True
    assert logged("agent_changed", "detail") == [("team: none → Sales; requires sign in: no → yes",)]


def test_the_list_says_when_the_encoder_is_missing(boss, monkeypatch):
    monkeypatch.setattr("clarifications.llm.encoder.installed", lambda: None)
    assert "fetch_encoder" in boss.client.get("/agents/").text
