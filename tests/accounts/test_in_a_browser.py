"""One server with passwords off, against a real OpenID Connect provider on loopback; and the pages of people."""

from datetime import UTC, datetime, timedelta

import httpx
import pytest
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from tests.accounts.support import link_in
from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.server import ADMIN, running

pytestmark = pytest.mark.filterwarnings("ignore:get_jwt_config:DeprecationWarning")  # From the mock provider.


@pytest.fixture(scope="module")
def issuer():
    with run_server_in_thread(require_nonce=True) as provider:
        yield f"http://localhost:{provider.server_port}"  # Another site than the server's 127.0.0.1.


@pytest.fixture(scope="module")
def signing_on(issuer, tmp_path_factory):
    with running(
        tmp_path_factory.mktemp("server"),
        "--no-jobs",
        ASKBACK_OIDC_ISSUER=issuer,
        ASKBACK_OIDC_CLIENT_ID="askback",
        ASKBACK_OIDC_CLIENT_SECRET="secret",
        ASKBACK_OIDC_TEAMS="db-admins=dba",
        ASKBACK_OIDC_ROLES="it=Admin",
        ASKBACK_PASSWORDS="off",
    ) as server:
        yield server


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_on(page, issuer, subject, **claims):
    httpx.put(f"{issuer}/users/{subject}", json=claims).raise_for_status()
    # The provider's page takes its style from the internet.
    page.route(lambda url: not url.startswith(("http://localhost:", "http://127.0.0.1:")), lambda route: route.abort())
    press(page, "Continue with single sign-on")
    page.locator("input[name=sub]").first.fill(subject)
    press(page, "Authorize")


def check(page):
    assert_accessible(page)
    assert_fits_the_screen(page)


def test_signing_on_gives_a_role_and_teams_and_keeps_a_form(signing_on, issuer, new_page):
    page = new_page(script=False)
    claims = {"email": "ines@example.com", "email_verified": True, "groups": ["it", "db-admins"]}
    page.goto(f"{signing_on.url}/teams/")
    expect(page.get_by_label("Password")).to_have_count(0)
    sign_on(page, issuer, "ines-1", **claims)
    expect(page.get_by_role("link", name="team:dba")).to_be_visible()

    page.get_by_label("Name").fill('"Kept" <é>')
    page.context.clear_cookies(name="sessionid")
    press(page, "Create team")
    press(page, "Continue with single sign-on")
    press(page, "Deny")
    expect(page.get_by_role("alert")).to_contain_text("cancelled")
    sign_on(page, issuer, "ines-1", **claims)
    press(page, "Send it now")
    expect(page.get_by_role("heading", level=1)).to_have_text('"Kept" <é>')
    page.goto(f"{signing_on.url}/audit/?action=role_granted&q=ines")
    expect(page.locator(".audit li")).to_contain_text("Single sign-on")


def test_an_invitation_connects_an_unverified_identity_until_it_is_deactivated(signing_on, issuer, new_page):
    admin, guest = new_page(), new_page(width=375)
    admin.goto(f"{signing_on.url}/people/")
    sign_on(admin, issuer, "omar-1", preferred_username="omar", groups=["it"])
    admin.get_by_label("E-mail address").fill("lena@example.com")
    press(admin, "Create invitation")
    link = link_in(admin.locator("#new-key code").inner_text())

    guest.goto(f"{signing_on.url}/admin/")
    sign_on(guest, issuer, "lena-1", email="lena@example.com")
    expect(guest.get_by_role("alert")).to_contain_text("cannot be sure")
    check(guest)
    guest.goto(signing_on.url + link)
    sign_on(guest, issuer, "lena-1", email="lena@example.com")
    expect(guest.get_by_title("Your account")).to_have_text("lena@example.com")

    admin.get_by_role("link", name="Deactivate").click()
    press(admin, "Deactivate account")
    expect(admin.get_by_role("status")).to_contain_text("is deactivated")
    guest.reload()
    sign_on(guest, issuer, "lena-1", email="lena@example.com")
    expect(guest.get_by_role("alert")).to_contain_text("deactivated")


def test_an_admin_builds_a_team_on_a_phone(start_server, new_page):
    server = start_server("--no-jobs")
    page, guest = new_page(width=375), new_page(width=375, dark=True)
    page.goto(f"{server.url}/teams/")
    sign_in(page, ADMIN)
    page.get_by_label("Name").fill("Database admins")
    press(page, "Create team")
    page.get_by_role("link", name="Invite someone new").click()
    page.get_by_label("E-mail address").fill("maximiliane.featherstonehaugh@example.com")
    page.get_by_label("Username").fill("max")
    page.get_by_label("Analyst").check()
    page.get_by_label("Database admins").check()
    press(page, "Create invitation")
    guest.goto(page.locator("#new-key code").inner_text())
    check(page)
    check(guest)
    for label in ("New password", "New password confirmation"):
        guest.get_by_label(label, exact=True).fill("a new passphrase")
    press(guest, "Save and sign in")
    guest.get_by_title("Your account").click()
    guest.get_by_label("First name").fill("Maximiliane")
    press(guest, "Save")
    expect(guest.get_by_role("status")).to_have_text("Saved.")
    check(guest)
    guest.get_by_role("link", name="Absence").click()
    guest.get_by_label("Last day").fill(f"{datetime.now(UTC) + timedelta(days=7):%Y-%m-%d}")
    guest.get_by_label("Stand-in").fill(ADMIN)
    press(guest, "Add absence")
    expect(guest.get_by_role("button", name="I am back")).to_be_visible()
    check(guest)
    for path in ("people/", "teams/", "teams/database-admins/", "audit/", "agents/", "agents/1/settings/"):
        page.goto(f"{server.url}/{path}")
        check(page)
