from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts import sign_in_links
from accounts.directory import enrol
from accounts.models import AuditEntry, Identity, SignInLink
from clarifications.channels import mail
from clarifications.models.deliveries import Delivery
from tests.accounts.support import NEW_PASSWORD, is_signed_in, link_in

URL = "http://127.0.0.1:8000/a/abc"


@pytest.fixture
def guest(db, settings, outbox):
    settings.ALLOWED_DOMAINS = ["example.com"]
    return enrol("Pat.O'Neil@Example.com")


@pytest.fixture
def link(guest):
    return link_in(sign_in_links.way_in(guest, guest.email, URL))


@pytest.mark.parametrize("address", ["a@example.org", "a@sub.example.com", "a b@example.com", "@example.com"])
def test_only_a_real_address_in_an_allowed_domain_is_enrolled(guest, address):
    assert enrol(address) is None


def test_a_deactivated_person_is_not_enrolled_anew(guest):
    guest.is_active = False
    guest.save()
    assert enrol(guest.email) is None


def test_an_unknown_assignee_gets_one_e_mail_that_leads_to_the_session(
    transactional_db, settings, api, client, mailoutbox
):
    settings.ALLOWED_DOMAINS, settings.EMAIL_URL = ["example.com"], "memorymail://"
    session = api.create(assignees=["new@example.com"])
    assert mail.send(Delivery.objects.get()).result == "delivered"
    assert mailoutbox[-1].to == ["new@example.com"]
    page = client.post(link_in(mailoutbox[-1].body), follow=True)
    assert (page.status_code, session["answer_url"].endswith(page.request["PATH_INFO"])) == (200, True)


def test_a_link_outlives_a_scanner_and_works_once(link, client):
    before = AuditEntry.objects.count()
    assert [client.get(link).status_code, client.head(link).status_code] == [200, 200]
    assert (is_signed_in(client), AuditEntry.objects.count()) == (False, before)
    assert client.post(link)["Location"] == "/a/abc"
    assert is_signed_in(client)
    assert client.get(link)["Location"] == "/a/abc"
    assert Client().post(link).status_code == 410


def test_an_expired_link_offers_a_new_one_to_the_same_place(link, client, outbox):
    SignInLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "Send me a new link" in client.post(link).text
    assert outbox == []
    for _ in range(sign_in_links.MOST_REQUESTS + 2):
        client.post(link, {"renew": 1})
    assert len(outbox) == sign_in_links.MOST_REQUESTS
    assert client.post(link_in(outbox[0].body))["Location"] == "/a/abc"


@pytest.mark.parametrize("change", [{"email": "other@example.com"}, {"password": "x"}, {"is_superuser": True}])
def test_a_link_ends_when_its_account_changes(guest, link, client, change):
    type(guest).objects.update(**change)
    assert client.post(link).status_code == 410


def test_a_notification_signs_in_only_those_with_no_other_way(guest, person, settings):
    assert sign_in_links.way_in(guest, "shared-list@example.com", URL) == URL
    assert sign_in_links.way_in(person("regular"), "regular@example.com", URL) == URL
    settings.OIDC_ISSUER = "https://id.example.com"
    Identity.objects.create(user=guest, issuer=settings.OIDC_ISSUER, subject="1")
    assert sign_in_links.way_in(guest, guest.email, URL) == URL


def test_a_forgotten_password_is_replaced_by_e_mail(person, root, outbox, client):
    forgetful = person("forgetful")
    for address in ("nobody@example.com", root.email, forgetful.email):
        sent = client.post("/accounts/links/", {"email": address, "next": "//example.com/"})
        assert sent["Location"] == "/accounts/links/?sent"
    [message] = outbox
    assert client.post(link_in(message.body), {"new_password1": "1", "new_password2": "1"}).status_code == 422
    assert client.post(link_in(message.body), NEW_PASSWORD)["Location"] == "/"
    assert (is_signed_in(client), is_signed_in(forgetful.client)) == (True, False)


def test_a_kept_form_waits_for_the_link(guest, outbox, client):
    client.post("/accounts/links/", {"email": guest.email, "next": "/a/abc", "kept": '[["note", "Typed"]]'})
    assert 'value="Typed"' in client.post(link_in(outbox[0].body)).text


def test_the_command_lets_a_superuser_back_in(root, client):
    call_command("sign_in_link", "root", stdout=(printed := StringIO()))
    client.post(link_in(printed.getvalue()), NEW_PASSWORD)
    assert is_signed_in(client)
