"""Two windows, no connection, an ended sign-in and the Back button."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.questions import OTHER, choice, picked, text, typed
from tests.support.server import ADMIN


@pytest.fixture
def api(server):
    return server.api


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(page, label, words):
    page.get_by_label(label).fill(words)
    expect(page.get_by_text("Draft saved")).to_be_visible()


def test_a_window_that_was_not_reloaded_leaves_the_other_ones_draft_alone(new_page, api):
    a, b = new_page(), new_page()
    session = api.create(text(), choice(), choice("size", "Small", "Large"))
    for page in (a, b):
        page.goto(session["answer_url"])
    saved(a, "What name?", "From A, earlier")
    saved(b, "What name?", "From B")
    a.get_by_label("reply in your own words").fill("SQLite")
    press(a, "Reply")
    expect(a.get_by_role("radio", name="SQLite")).to_be_checked()
    press(a, "Submit answers")
    expect(a.locator("#error-summary")).to_be_visible()
    b.reload()
    for page in (a, b):
        expect(page.get_by_label("What name?")).to_have_value("From B")


def test_what_is_typed_offline_survives_submit_and_reload(new_page, api):
    page = new_page(width=375)
    session = api.create(choice("engine", "Postgres", OTHER), text())
    page.goto(session["answer_url"])
    page.context.set_offline(True)
    page.get_by_label("Something else").check()
    page.get_by_label("Please give details").fill("MariaDB")
    page.get_by_label("What name?").fill("Atlas")
    expect(page.get_by_text("Not saved: there is no connection")).to_be_in_viewport()
    press(page, "Submit answers")
    expect(page.get_by_text("Not sent: there is no connection")).to_be_in_viewport()
    assert_accessible(page)
    context = page.context
    page.close()

    context.set_offline(False)
    page = context.new_page()
    page.goto(session["answer_url"])
    expect(page.get_by_label("Please give details")).to_have_value("MariaDB")
    expect(page.get_by_text("Draft saved")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0
    press(page, "Submit answers")
    expect(page.get_by_text("Your answers were sent")).to_be_visible()
    assert api.read(session)["answers"] == [picked("engine", "other", "MariaDB"), typed("name", "Atlas")]


def test_a_failed_save_is_tried_again(page, api):
    session = api.create(text())
    page.goto(session["answer_url"])
    page.route("**/draft", lambda route: route.fulfill(status=503))
    page.get_by_label("What name?").fill("Atlas")
    expect(page.get_by_text("Askback cannot save right now")).to_be_visible()
    page.unroute("**/draft")
    expect(page.get_by_text("Draft saved")).to_be_visible()
    expect(page.get_by_text("Not saved")).to_have_count(0)
    assert "Atlas" in api.client.get(session["answer_url"]).text


def test_unsaved_text_is_offered_after_a_newer_draft_and_shown_after_closing(new_page, api):
    a, b = new_page(), new_page()
    session = api.create(text())
    for page in (a, b):
        page.goto(session["answer_url"])
    a.evaluate(offline := "void (fetch = () => Promise.reject())")  # A route would miss what is sent on leaving.
    a.add_init_script(offline)
    a.get_by_label("What name?").fill("From A")
    expect(a.get_by_text("Not saved")).to_be_visible()
    saved(b, "What name?", "From B")
    a.reload()
    expect(a.get_by_label("What name?")).to_have_value("From B")
    press(a, "Use it")
    expect(a.get_by_label("What name?")).to_have_value("From A")

    api.answer(session, typed("name", "Atlas"))
    a.reload()
    expect(a.get_by_role("region", name="never saved")).to_contain_text("From A")


@pytest.mark.parametrize("script", [True, False])
def test_enter_sends_nothing_and_back_never_asks_to_resubmit(new_page, api, script):
    page = new_page(script=script)
    session = api.create(text("day", format="date"), choice(required=False))
    page.goto(session["answer_url"])
    press(page, "Submit answers")
    expect(page.locator("#error-summary")).to_be_visible()
    page.get_by_label("reply in your own words").fill("2: SQLite")
    press(page, "Submit answers")
    expect(page.get_by_role("radio", name="SQLite")).to_be_checked()
    page.go_back()
    expect(page.get_by_role("radio", name="SQLite")).to_be_checked()

    page.get_by_label("What day?").fill("2031-03-03")
    page.keyboard.press("Enter")
    assert api.read(session, wait=1)["status"] == "open"
    expect(page.get_by_label("What day?")).to_be_focused()


def test_a_date_is_picked_from_the_calendar(new_page, api):
    page = new_page(width=375)
    session = api.create(text("day", format="date"))
    page.goto(session["answer_url"])
    page.get_by_label("What day?").fill("2031-03-03")
    page.get_by_role("button", name="Pick a date").press("Enter")
    expect(calendar := page.locator("input[type=date]")).to_have_value("2031-03-03")
    calendar.fill("2031-03-04")
    expect(page.get_by_label("What day?")).to_have_value("2031-03-04")
    assert_accessible(page)
    assert_fits_the_screen(page)


def test_signing_out_in_another_tab_is_named_and_loses_nothing(page, api, server):
    session = api.create(text(), assignee=ADMIN)
    page.goto(session["answer_url"])
    sign_in(page, ADMIN)
    inbox, other = page.context.new_page(), page.context.new_page()
    for tab in (inbox, other):
        tab.goto(f"{server.url}/inbox/")
    press(other, "Sign out")
    expect(other.get_by_label("Username")).to_be_visible()
    api.create(assignee=ADMIN)
    expect(inbox.get_by_text("You have been signed out")).to_be_visible()
    expect(inbox.get_by_label("Username")).to_have_count(0)

    page.get_by_label("What name?").fill("Atlas")
    expect(page.get_by_text("Not saved: you have been signed out")).to_be_visible()
    sign_in(other, ADMIN)
    expect(page.get_by_text("Draft saved")).to_be_visible()

    press(other, "Sign out")
    expect(other.get_by_label("Username")).to_be_visible()
    page.get_by_label("What name?").fill("Borealis")
    press(page, "Submit answers")
    sign_in(page, ADMIN)
    expect(page.get_by_text("Your answers were sent")).to_be_visible()
    expect(page.get_by_text("never saved")).to_be_hidden()
    assert api.read(session)["answers"] == [typed("name", "Borealis")]


def test_the_wrong_account_can_give_way_to_the_right_one(page, api, server):
    session = api.create(assignee=server.add_user("right-one"))
    page.goto(session["answer_url"])
    sign_in(page, ADMIN)
    expect(page.get_by_role("heading", name="for someone else")).to_be_visible()
    assert_accessible(page)
    press(page, "Sign in as someone else")
    sign_in(page, "right-one")
    expect(page.get_by_label("SQLite")).to_be_visible()
