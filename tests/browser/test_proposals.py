import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen
from tests.support.questions import choice, picked, text, typed


@pytest.mark.parametrize(("script", "dark"), [(True, False), (True, True), (False, False)])
def test_a_proposal_stands_apart_until_one_tap_settles_it(new_page, server, script, dark):
    page = new_page(script=script, dark=dark, width=375)
    session = server.api.create(choice(high_stakes=True), text())
    page.goto(session["answer_url"])
    page.get_by_label("What name?").fill("Atlas")
    proposal = page.get_by_role("group", name="Did you mean this?")

    for button in ("No", "Yes, use this"):
        page.get_by_label("reply in your own words").fill("postgrse")
        page.get_by_role("button", name="Reply").click()
        expect(proposal).to_contain_text("Postgres")
        expect(proposal).to_be_in_viewport()
        expect(page.locator("input:checked")).to_have_count(0)
        if script and button == "No":
            assert_accessible(page)
            assert_fits_the_screen(page)
        proposal.get_by_role("button", name=button, exact=True).click()
        expect(proposal).to_have_count(0)

    expect(page.get_by_role("radio", name="Postgres")).to_be_checked()
    if script:
        expect(page.get_by_role("radio", name="Postgres")).to_be_focused()
    page.get_by_role("button", name="Submit answers").click()
    page.wait_for_url("**/check")
    page.get_by_role("button", name="Submit answers").click()
    expect(page.get_by_text("Your answers were sent")).to_be_visible()
    assert server.api.read(session)["answers"] == [picked("engine", "postgres"), typed("name", "Atlas")]
