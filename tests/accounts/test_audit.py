import csv
import io

import pytest
from django.contrib.auth.models import Group
from django.core.management import call_command
from django.db import IntegrityError, transaction

from accounts import audit
from accounts.models import AuditEntry
from clarifications.models import Agent
from clarifications.services.api_keys import find_key, issue_key
from tests.accounts.support import logged


def exported(admin, **query):
    text = b"".join(admin.client.get("/audit/export.csv", query).streaming_content).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_sign_ins_are_logged_without_what_was_mistyped(boss, client):
    for username, password in [("my secret", "x"), ("boss", "wrong"), ("boss", "an old passphrase")]:
        client.post("/accounts/login/", {"username": username, "password": password})
    assert logged("sign_in_refused", "actor", "subject", "address") == [("", "boss", "127.0.0.1")]
    assert logged("signed_in")[-1] == ("boss", "boss", "", "password")


def test_changes_are_logged_whichever_way_they_come(boss, root, person, sales):
    pat = person("pat")
    call_command("create_team", "sales", "pat")
    boss.client.post(f"/people/{pat.pk}/", {"role": "Analyst"})
    fields = {"username": "pat", "groups": [Group.objects.get(name="Admin").pk], "is_superuser": "on"}
    root.client.post(
        f"/admin/auth/user/{pat.pk}/change/", fields | {"date_joined_0": "2026-01-01", "date_joined_1": "9:00"}
    )
    assert logged("member_added")[-1] == ("", "pat", "team:sales", "command")
    assert logged("member_removed") == [("boss", "pat", "team:sales", "page")]
    assert logged("role_granted")[-3:] == [
        ("boss", "pat", "Analyst", "page"),
        ("root", "pat", "Superuser", "/admin/"),
        ("root", "pat", "Admin", "/admin/"),
    ]
    assert logged("role_removed") == [("root", "pat", "Analyst", "/admin/")]
    assert logged("person_changed")[-1] == ("root", "pat", "email: pat@example.com → none", "/admin/")
    assert logged("person_deactivated") == [("root", "pat", "", "/admin/")]


def test_a_role_is_logged_from_the_groups_side_too(person):
    group = Group.objects.get(name="Analyst")
    group.user_set.add(person("pat"))
    group.delete()
    assert logged("role_granted", "subject", "detail")[-1:] == logged("role_removed", "subject", "detail")
    assert logged("role_removed", "subject", "detail") == [("pat", "Analyst")]


def test_keys_are_logged_by_their_start_alone(boss, agent):
    key = issue_key(agent)
    boss.client.post(f"/agents/keys/{find_key(key).pk}/rotate/")
    assert logged("key_revoked") == [("boss", agent.name, f"{key[:11]}…", "page")]
    assert len(logged("key_created")) == 2


def test_another_departments_entries_stay_hidden_even_once_it_is_gone(boss, root, legal, sales):
    for team in (legal, sales, None):
        Agent.objects.create(name=f"Of {team}", team=team).delete()
    legal.delete()
    assert [row["subject"] for row in exported(boss, action="agent_created")] == ["Of None", "Of Sales"]
    assert "Of Legal" not in boss.client.get("/audit/").text
    assert [row["subject"] for row in exported(root, action="agent_created", team="sales")] == ["Of Sales"]
    assert len(exported(root, action="agent_created", q="of legal")) == 1


def test_the_export_keeps_text_as_text_and_is_itself_logged(boss, monkeypatch):
    monkeypatch.setattr("accounts.views.audit_pages.BATCH", 2)
    for subject in ("=1+1", "0042", 'Zoë, "Z"\nnext'):
        audit.record(audit.AuditAction.PUBLISHED, subject)
    assert [row["subject"] for row in exported(boss, action="published")] == ['Zoë, "Z"\nnext', "'0042", "'=1+1"]
    assert logged("exported") == [("boss", "Audit log", "action=published", "page")]
    assert exported(boss, until="2001-01-01") == []


@pytest.mark.parametrize("query", ["since=soon", "until=9999-12-31", "team=legal", "action=x"])
def test_a_bad_filter_is_refused(boss, legal, query):
    assert {boss.client.get(f"{path}?{query}").status_code for path in ("/audit/", "/audit/export.csv")} == {400}


def test_entries_are_neither_changed_nor_deleted(boss):
    entries = AuditEntry.objects.all()
    for change in (lambda: entries.update(actor="other"), entries.delete, entries.first().delete):
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            change()
