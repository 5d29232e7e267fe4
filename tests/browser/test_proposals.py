import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen
from tests.support.model import Held, scripted_model
from tests.support.programs import eventually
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
    page.wait_for_selector("#check")
    page.get_by_role("button", name="Submit answers").click()
    expect(page.get_by_text("Your answers were sent")).to_be_visible()
    assert server.api.read(session)["answers"] == [picked("engine", "postgres"), typed("name", "Atlas")]


def test_typing_goes_on_while_a_model_reads_and_its_reading_is_marked(start_server, page):
    with scripted_model() as model:
        settings = {"ASKBACK_MODEL_BASE_URL": model.url, "ASKBACK_MODEL_REPLY_TIMEOUT": "60"}
        server = start_server("--no-jobs", ASKBACK_MODEL="scripted", **settings)
        model.says(Held({"meaning": "answer", "picks": [{"id": "postgres", "details": None}]}))
        page.goto(server.api.create(choice(), text())["answer_url"])
        page.get_by_label("reply in your own words").fill("the one with the elephant")
        page.get_by_label("What name?").fill("Atl")
        page.get_by_role("button", name="Reply").click()
        eventually(lambda: model.requests, seconds=60)
        page.get_by_label("What name?").fill("Atlas")
        expect(page.get_by_text("Draft saved")).to_be_visible()

        model.released.set()
        for _ in range(2):
            expect(page.locator("#q1")).to_contain_text("Read by a language model")
            expect(page.get_by_label("What name?")).to_have_value("Atlas")
            page.reload()
