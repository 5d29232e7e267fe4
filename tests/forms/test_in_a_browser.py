import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.server import ADMIN, PASSWORD


def press(page, name):
    page.get_by_role("button", name=name).click()


def double_click(page, name):
    """The second click comes while the first post is under way, so the browser drops the first response."""
    with page.expect_event("load"):
        page.get_by_role("button", name=name).evaluate(
            "button => { button.click(); setTimeout(() => button.click(), 5) }"
        )


def open_agents(page, server):
    page.goto(f"{server.url}/agents/")
    sign_in(page, ADMIN)


def test_double_clicks_create_and_rotate_once(server, page):
    open_agents(page, server)
    page.get_by_label("Name").fill("Clicked twice")
    double_click(page, "Create agent")
    expect(page.locator("#new-key")).to_be_visible()
    page.get_by_role("link", name="Rotate").click()
    double_click(page, "Rotate key")
    expect(page.locator("#new-key")).to_be_visible()
    double_click(page, "Create key")
    expect(page.locator(".rows .badge")).to_have_text(["Active", "Active", "Revoked"])
    page.get_by_role("link", name="Webhooks").click()
    page.get_by_label("Endpoint URL").fill(f"{server.url}/unused")
    double_click(page, "Add webhook")
    expect(page.get_by_role("link", name="Remove")).to_have_count(1)


@pytest.mark.parametrize("script", [True, False])
def test_a_form_outlives_the_sign_in(server, new_page, script):
    page, name = new_page(script=script, width=375), f'"Kept" <{script}> é'
    open_agents(page, server)
    page.get_by_label("Name").fill(name)
    page.context.clear_cookies(name="sessionid")
    press(page, "Create agent")
    page.get_by_label("Username").fill(ADMIN)
    page.get_by_label("Password").fill("mistyped")
    press(page, "Sign in")
    expect(page.get_by_role("status")).to_contain_text("What you entered is kept")
    sign_in(page, ADMIN)
    if not script:
        press(page, "Send it now")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


def test_a_form_outlives_being_offline_and_a_new_sign_in_elsewhere(server, page):
    open_agents(page, server)
    page.get_by_label("Name").fill("Typed offline")
    page.context.set_offline(True)
    press(page, "Create agent")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    page.context.set_offline(False)
    other = page.context.new_page()
    other.goto(f"{server.url}/inbox/")
    press(other, "Sign out")
    sign_in(other, ADMIN)
    press(page, "Create agent")
    press(page, "Try again")
    expect(page.get_by_role("heading", level=1)).to_have_text("Typed offline")


def test_a_user_changes_their_own_password(server, new_page):
    page, username = new_page(width=375), server.add_user("changes-password")
    page.goto(f"{server.url}/inbox/")
    sign_in(page, username)
    page.get_by_title("Your account").click()
    page.get_by_role("link", name="Change password").click()
    for new in ("12345", "a new passphrase"):
        expect(page.get_by_role("heading", level=1)).to_have_text("Change your password")
        assert_accessible(page)
        assert_fits_the_screen(page)
        page.get_by_label("Old password").fill(PASSWORD)
        for field in page.get_by_label("New password").all():
            field.fill(new)
        press(page, "Change password")
    expect(page.get_by_text("Your password is changed")).to_be_visible()
    press(page, "Sign out")
    sign_in(page, username, "a new passphrase")
