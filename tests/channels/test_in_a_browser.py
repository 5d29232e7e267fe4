import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.server import ADMIN


@pytest.mark.parametrize(("width", "dark"), [(1280, False), (375, True)])
def test_an_admin_sets_up_an_agent_and_mends_a_failed_delivery(server, new_page, receiver, width, dark):
    page = new_page(width=width, dark=dark)

    def check(words):
        expect(page.locator("main")).to_contain_text(words)
        assert_accessible(page)
        assert_fits_the_screen(page)

    def press(name):
        page.get_by_role("button", name=name).click()

    page.goto(f"{server.url}/agents/")
    sign_in(page, ADMIN)
    check("New agent")
    page.get_by_label("Name").fill(f"Deploy bot {width}")
    press("Create agent")
    check("Copy the new key now")
    page.reload()
    expect(page.locator("#new-key")).to_have_count(0)

    page.get_by_role("link", name="Webhooks").click()
    page.get_by_label("Endpoint URL").fill("example.com")
    press("Add webhook")
    check("Enter a whole address")
    page.get_by_label("Endpoint URL").fill(receiver.url)
    press("Add webhook")
    receiver.statuses = [500]
    press("Send a test")
    check("Failed")

    page.get_by_role("link", name="HTTP 500").click()
    press("Redeliver")
    check("HTTP 200 OK")

    page.get_by_role("link", name="Delivery log").click()
    page.get_by_role("link", name="Remove").click()
    check("Remove webhook?")
    press("Remove webhook")
    expect(page.get_by_text("No webhooks yet")).to_be_visible()

    page.goto(f"{server.url}/inbox/notifications/")
    check("Add an address")
