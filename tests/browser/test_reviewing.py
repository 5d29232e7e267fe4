"""The review pages in a real browser: by keyboard, without script, and checked by axe in light and dark."""

import uuid

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.questions import OTHER, choice, picked, text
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
    expect(page.get_by_label("Note", exact=True)).to_have_value("1 is typed, not obeyed")

    press("4")
    arrives_at(page, "Older")
    press("1")
    expect(page.get_by_text("That was the last session in this list.")).to_be_visible()
    page.get_by_role("link", name="Flagged").click()
    page.get_by_role("link", name=f"Newer {batch}").click()
    expect(page.locator("#judgement .remarks")).to_contain_text("Wrongly resolved")
    expect(page.locator("#judgement .remarks")).to_contain_text("1 is typed, not obeyed")


def open_session(page, server, batch):
    server.api.create(choice("store", "Postgres", OTHER), text(), request=batch)
    open_list(page, server, batch)
    page.get_by_role("link", name=batch).click()
    arrives_at(page, batch)
    return page.get_by_label("Note", exact=True), page.locator(".remarks .typed")


def test_the_question_at_fault_outlives_a_note_and_a_correction(page, server, batch):
    note, notes = open_session(page, server, batch)
    (at_fault := page.get_by_label("Question at fault")).select_option(label="What name?")
    page.get_by_role("button", name="Save note").click()
    expect(page.get_by_text("Write a note, or choose a verdict.")).to_be_visible()
    note.fill("Why ask?")
    page.get_by_role("button", name="Save note").dblclick()
    expect(page.get_by_text("Note saved.")).to_be_visible()
    expect(notes).to_have_text(["Why ask?"])
    expect(note).to_have_value("")
    expect(at_fault).to_have_value("1")

    first, second = page.get_by_role("link", name="Correct this").all()
    first.click()
    page.get_by_role("radio", name="Postgres").check()
    (details := page.get_by_label("Details for")).fill("DuckDB")
    page.get_by_role("button", name="Save correction").click()
    expect(page.get_by_text("or clear its details")).to_be_visible()
    second.click()
    expect(details).to_be_hidden()
    first.click()
    expect(details).to_have_value("DuckDB")
    page.get_by_role("radio", name="Something else").check()
    page.get_by_role("button", name="Save correction").click()
    expect(page.get_by_text("Correction saved")).to_be_visible()
    expect(page.locator(".answers .correction")).to_contain_text("DuckDB")
    expect(at_fault).to_have_value("1")

    page.get_by_role("button", name="Needless question").click()
    page.get_by_role("link", name=batch).click()
    expect(page.locator("#judgement .remarks")).to_contain_text("Needless question What name?")


def test_back_and_a_new_verdict_store_one_note_which_can_be_deleted(page, server, batch):
    note, notes = open_session(page, server, batch)
    note.fill("Two\nlines")
    page.get_by_role("button", name="Good").click()
    expect(page.get_by_text("as “Good”")).to_be_visible()
    page.go_back()
    arrives_at(page, batch)
    expect(note).to_have_value("")
    page.get_by_role("button", name="Missed question").click()
    page.get_by_role("link", name=batch).click()
    expect(page.locator(".remarks .badge")).to_have_text(["Missed question"])
    expect(notes).to_have_text(["Two lines"])

    page.locator(".remarks summary").click()
    page.get_by_role("button", name="Delete this note").click()
    expect(page.get_by_text("Note deleted.")).to_be_visible()
    expect(notes).to_have_count(0)
    expect(note).to_have_value("")


def test_a_note_outlives_a_failed_save(page, server, batch):
    note, notes = open_session(page, server, batch)
    note.fill("Worth keeping")
    page.context.set_offline(True)
    page.get_by_role("button", name="Save note").click()
    expect(page.get_by_text("Askback cannot be reached")).to_be_visible()
    page.context.set_offline(False)
    page.reload()
    expect(note).to_have_value("Worth keeping")
    expect(page.get_by_text("Not saved yet")).to_be_visible()

    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Good").click()
    expect(page.get_by_text("You have been signed out")).to_be_visible()
    page.reload()
    sign_in(page, ADMIN)
    expect(note).to_have_value("Worth keeping")
    page.get_by_role("button", name="Save note").click()
    expect(notes).to_have_text(["Worth keeping"])
    expect(page.get_by_text("Not saved yet")).to_be_hidden()


def test_signed_out_a_preview_says_so_and_opens_after_signing_in(page, server, batch):
    server.api.create(request=batch)
    open_list(page, server, batch)
    page.context.clear_cookies(name="sessionid")
    page.locator(".expander").click()
    expect(page.get_by_text("You have been signed out")).to_be_visible()
    expect(page.locator(".preview")).to_be_hidden()

    with page.context.expect_page() as tab:
        page.get_by_role("link", name="Sign in again").click()
    sign_in(tab.value, ADMIN)
    page.locator(".expander").click()
    expect(page.locator(".preview")).to_contain_text("Which engine?")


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
    for reply in ("What does mutual mean?", "mutual", "purple"):
        api.post(f"/sessions/{talked['id']}/messages", {"text": reply})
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
