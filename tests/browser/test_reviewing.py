"""The review pages in a real browser: by keyboard, without script, and checked by axe in light and dark."""

import uuid

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.questions import OTHER, choice, picked
from tests.support.server import ADMIN


@pytest.fixture
def batch():
    """A word that only this test's sessions hold, since the server is shared."""
    return uuid.uuid4().hex


def open_list(page, server, batch):
    page.goto(f"{server.url}/reviews/?queue=unreviewed&q={batch}")
    sign_in(page, ADMIN)
    page.wait_for_load_state()


def arrives_at(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    page.wait_for_load_state()


def test_a_queue_is_cleared_by_keyboard(page, server, batch):
    for name in ("Older", "Newer"):
        server.api.answer(server.api.create(request=f"{name} {batch}"), picked("engine", "postgres"))
    open_list(page, server, batch)
    press = page.keyboard.press

    press("j")
    press("x")
    expect(page.locator(".preview").first).to_contain_text("Postgres")
    press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Expand the row")
    press("Escape")
    press("Enter")
    arrives_at(page, "Newer")

    press("n")
    page.keyboard.type("1 is typed, not obeyed")
    press("Escape")
    press("c")
    press("Enter")
    expect(page.get_by_role("radio", name="Postgres")).to_be_focused()
    press("ArrowDown")
    press("Control+Enter")
    expect(page.locator(".answers .correction")).to_contain_text(f"Corrected by {ADMIN}")
    expect(page.get_by_label("Note")).to_have_value("1 is typed, not obeyed")

    press("4")
    arrives_at(page, "Older")
    press("1")
    expect(page.get_by_text("That was the last session in this list.")).to_be_visible()
    page.get_by_role("link", name="Flagged").click()
    page.get_by_role("link", name=f"Newer {batch}").click()
    expect(page.locator(".remarks")).to_contain_text("Wrongly resolved")
    expect(page.locator(".remarks")).to_contain_text("1 is typed, not obeyed")


def test_it_works_without_script(new_page, server, batch):
    server.api.create(request=batch)
    open_list(page := new_page(script=False), server, batch)
    page.get_by_role("link", name=batch).click()
    page.get_by_role("link", name="Correct this").click()
    page.get_by_label("SQLite").check()
    page.get_by_role("button", name="Save correction").click()
    expect(page.locator(".answers .correction")).to_contain_text("SQLite")
    page.get_by_role("button", name="Good").click()
    expect(page.get_by_text("as “Good”")).to_be_visible()


@pytest.mark.parametrize(("width", "dark"), [(1280, False), (375, True)])
def test_every_page_is_accessible_and_fits(new_page, server, batch, width, dark):
    api = server.api
    api.answer(api.create(choice(batch, "A", OTHER), request=batch), picked(batch, "other", "W" * 300))
    talked = api.post("/sessions", {"request": f"Draft an NDA for Acme and Globex, {batch}", "playbook": "nda"}).json()
    for text in ("What does mutual mean?", "mutual", "purple"):
        api.post(f"/sessions/{talked['id']}/messages", {"text": text})
    open_list(page := new_page(width=width, dark=dark), server, batch)

    def check():
        page.wait_for_load_state()
        assert_accessible(page)
        assert_fits_the_screen(page)

    page.locator(".expander").last.click()
    expect(page.locator(".preview .pairs")).to_be_visible()
    check()
    page.locator("[data-row]").first.click()
    arrives_at(page, "Draft an NDA")
    page.get_by_role("link", name="Correct this").first.click()
    expect(page.get_by_role("button", name="Save correction")).to_be_visible()
    check()
    page.get_by_role("link", name="Insights").click()
    page.get_by_text("The rates by").click()
    check()
    page.get_by_role("link", name="All questions").click()
    arrives_at(page, "All questions")
    check()
    page.locator(".standings th a").first.click()
    page.get_by_text("The numbers").click()
    check()
