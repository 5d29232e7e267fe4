from playwright.sync_api import expect

from tests.analysis.support import start
from tests.support.browser import assert_accessible, assert_fits_the_screen


def say_yes(page):
    page.get_by_role("radio", name="Yes, go ahead").check()
    page.get_by_role("button", name="Submit answers").click()
    expect(page.get_by_role("link", name="Back to the questions")).to_be_visible()
    page.get_by_role("button", name="Submit answers").click()


def test_the_command_is_shown_before_the_yes_and_again_when_an_answer_changes(server, new_page):
    session = start(server.api, "delete everything in ~/Downloads except *.pdf")
    page = new_page(width=375)
    page.goto(session["answer_url"])
    confirmation = page.get_by_role("group", name="Confirmation").last
    expect(confirmation).to_contain_text("find ~/Downloads -mindepth 1 -iname '*.pdf' -prune -o ! -type d -exec rm")
    expect(confirmation).to_contain_text("! -type d -print")
    assert_accessible(page)
    assert_fits_the_screen(page)

    detected = page.get_by_role("region", name="Detected in the request")
    detected.get_by_text("Change", exact=True).first.click()
    detected.get_by_role("textbox", name="In which folder?").fill("my home folder")
    say_yes(page)

    expect(confirmation).to_contain_text("find ~ -mindepth 1")
    expect(confirmation).to_contain_text("whole home folder")
    say_yes(page)
    expect(page.get_by_role("region", name="Result")).to_contain_text("find ~ -mindepth 1")
