from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client
from django.utils import timezone

from accounts import roles
from accounts.models import Absence, Team
from clarifications.models import Agent
from tests.accounts.support import NEW_PASSWORD, is_signed_in, link_in


def invite(admin, email="new@example.com", **fields):
    return admin.client.post("/people/", {"email": email, **fields}, follow=True)


def test_without_e_mail_an_invitation_is_a_link_shown_once(boss, sales, client):
    page = invite(boss, " Ada O'Neil <Ada@Example.com> ", role="Analyst", teams=[sales.pk])
    assert "/accounts/links/" not in boss.client.get(page.request["PATH_INFO"]).text
    client.post(link_in(page.text), NEW_PASSWORD)
    ada = User.objects.get(username="ada@example.com")
    assert (roles.role_of(ada), list(ada.teams.all()), is_signed_in(client)) == ("Analyst", [sales], True)
    assert ada.check_password("a new passphrase")


def test_with_e_mail_the_admin_never_sees_the_link(boss, outbox, client):
    assert "/accounts/links/" not in invite(boss).text
    new = User.objects.get(email="new@example.com")
    assert boss.client.post(f"/people/{new.pk}/link/", {"show": 1}).status_code == 403
    assert [mail.to for mail in outbox] == [["new@example.com"]]
    assert "Welcome" in client.get(link_in(outbox[0].body)).text


def test_the_admin_hears_when_the_mail_server_fails(boss, outbox, monkeypatch):
    def refuse(self):
        raise ConnectionRefusedError

    monkeypatch.setattr("accounts.sign_in_links.EmailMessage.send", refuse)
    assert "did not take the message" in invite(boss).text


def test_an_admin_grants_no_team_that_they_are_not_in(boss, legal, person):
    other = person("other")
    assert invite(boss, teams=[legal.pk]).status_code == 422
    assert boss.client.post(f"/people/{other.pk}/", {"teams": [legal.pk]}).status_code == 422
    assert boss.client.post("/teams/legal/", {"person": "boss"}).status_code == 404
    assert boss.client.post("/teams/", {"name": "Mine", "slug": "LEGAL"}).status_code == 422
    assert not legal.members.exists()


def test_a_role_that_the_operator_widened_is_only_for_those_who_hold_it(person):
    helper = person("helper")
    helper.user_permissions.add(Permission.objects.get(codename="configure_askback"))
    assert invite(helper, role="Analyst").status_code == 422


@pytest.mark.parametrize(
    "fields",
    [{"email": "ROOT@example.com"}, {"username": "Root"}, {"username": "chief@example.com"}, {"email": "no address"}],
)
def test_an_invitation_cannot_pass_for_someone_else(boss, root, fields):
    assert invite(boss, **fields).status_code == 422
    assert User.objects.count() == 2


def test_some_accounts_are_out_of_an_admins_reach(boss, root, person, sales, legal, outbox):
    empowered = person("empowered")
    empowered.user_permissions.add(Permission.objects.get(codename="change_user"))
    User.objects.filter(pk=empowered.pk).update(is_active=False)
    for target in (root, boss, empowered, person("lawyer", None, legal), person("both", None, sales, legal)):
        for route in ("", "link/", "deactivate/", "reactivate/"):
            assert boss.client.post(f"/people/{target.pk}/{route}", {"role": "Admin"}).status_code == 403
    assert outbox == []


def test_only_a_superuser_sees_a_link_to_an_account_in_use(boss, root, person, sales):
    path = f"/people/{person('seller', None, sales).pk}/link/"
    assert boss.client.post(path).status_code == 403
    assert link_in(root.client.post(path, follow=True).text)


def test_a_copied_link_dies_when_the_account_outgrows_its_admin(boss, legal, client):
    link = link_in(invite(boss).text)
    legal.members.add(User.objects.get(email="new@example.com"))
    assert client.post(link, NEW_PASSWORD).status_code == 410


def test_a_new_invitation_ends_the_last(boss, client):
    first = link_in(invite(boss).text)
    second = link_in(boss.client.post(f"/people/{User.objects.latest('pk').pk}/link/", follow=True).text)
    assert [client.get(link).status_code for link in (first, second)] == [410, 200]


def test_deactivation_ends_sign_ins_and_links(boss, person, sales, outbox):
    seller = person("seller", None, sales)
    boss.client.post(f"/people/{seller.pk}/link/")
    boss.client.post(f"/people/{seller.pk}/deactivate/")
    assert not is_signed_in(seller.client)
    boss.client.post(f"/people/{seller.pk}/reactivate/")
    assert Client().get(link_in(outbox[0].body)).status_code == 410
    assert Client().post("/accounts/login/", {"username": "seller", "password": "an old passphrase"}).status_code == 302


def test_a_role_and_teams_are_replaced(boss, person, sales):
    seller = person("seller", "Admin", sales)
    boss.client.post(f"/people/{seller.pk}/", {"role": "Analyst"})
    assert ([group.name for group in seller.groups.all()], seller.teams.count()) == (["Analyst"], 0)


def test_an_admin_makes_a_team_and_fills_it(boss, person, settings):
    settings.OIDC_TEAMS = ["db-admins=dba"]
    assert boss.client.post("/teams/", {"name": "DBA"}).status_code == 422
    assert boss.client.post("/teams/", {"name": "Night shift"})["Location"] == "/teams/night-shift/"
    owl = person("owl")
    boss.client.post("/teams/night-shift/", {"person": "OWL@example.com"})
    team = Team.objects.get(slug="night-shift")
    assert set(team.members.all()) == {boss, owl}
    assert boss.client.post(f"/teams/night-shift/members/{boss.pk}/remove/")["Location"] == "/teams/"
    assert list(team.members.all()) == [owl]


def test_a_team_with_agents_is_not_deleted(boss, sales):
    agent = Agent.objects.create(name="Quoter", team=sales)
    assert "still has agents" in boss.client.post("/teams/sales/delete/", follow=True).text
    agent.delete()
    boss.client.post("/teams/sales/delete/")
    assert not Team.objects.exists()


def test_a_team_with_a_session_to_answer_is_not_deleted(boss, api):
    api.create(assignees=["team:sales"])
    assert "open sessions" in boss.client.post("/teams/sales/delete/", follow=True).text


def plan(user, first=0, last=0, stand_in="boss"):
    days = {"first_day": first, "last_day": last}
    fields = {name: timezone.localdate() + timedelta(days=offset) for name, offset in days.items()}
    return user.client.post("/accounts/absence/", fields | {"stand_in": stand_in})


def test_an_absence_puts_sessions_in_the_stand_ins_inbox_until_it_is_removed(boss, person, api):
    away = person("away")
    url = api.create(assignees=["away"])["answer_url"]
    plan(away)
    assert boss.client.get(url).status_code == 200
    path = f"/accounts/absence/{Absence.objects.get().pk}/remove/"
    assert boss.client.post(path).status_code == 404
    away.client.post(path)
    assert boss.client.get(url).status_code == 403


@pytest.mark.parametrize("fields", [(5, 4), (-3, -2), (1, 2), (7, 8, "away"), (7, 8, "nobody"), (7, 2_000_000)])
def test_an_impossible_absence_is_refused(boss, person, fields):
    away = person("away")
    assert [plan(away, 2, 3).status_code, plan(away, *fields).status_code] == [302, 422]
