import pytest
from django.test import Client

from tests.support.forms import soup_of


@pytest.fixture
def user(make_user):
    user = make_user("reader")
    user.set_password("an old passphrase")
    user.save()
    return user


def test_a_kept_form_is_never_sent_to_another_site(client, user):
    form = {"username": "reader", "password": "an old passphrase", "kept": '[["note", "Private"]]'}
    page = soup_of(client.post("/accounts/login/", form | {"next": "https://example.com/"}))
    assert page.select_one("[data-resend]")["action"] == "/"


def test_a_password_is_never_put_back_in_a_page(client, db):
    form = {"csrfmiddlewaretoken": "stale", "old_password": "an old passphrase"}
    assert client.post("/accounts/password/", form).status_code == 302
    assert "passphrase" not in Client(enforce_csrf_checks=True).post("/accounts/password/", form).text


@pytest.mark.parametrize(("origin", "is_offered"), [("http://testserver", True), ("https://example.com", False)])
def test_only_this_sites_stale_form_is_offered_again(db, origin, is_offered):
    refused = Client(enforce_csrf_checks=True).post("/agents/", {"name": "Typed"}, headers={"Origin": origin})
    assert (refused.status_code, "Typed" in refused.text) == (403, is_offered)


def test_htmx_is_not_led_to_the_sign_in_page(client, db):
    assert client.get("/reviews/", headers={"HX-Request": "true"}).status_code == 401
