from playwright.sync_api import expect

from tests.analysis.support import start
from tests.support.browser import assert_accessible, assert_fits_the_screen
from tests.support.model import Held, asking, scripted_model, understanding


def submit(page):
    page.get_by_role("button", name="Submit answers").click()


def test_a_detected_answer_is_changed_and_the_result_is_copied(server, new_page):
    session = start(server.api, "clean up my disk", known={"kind": "caches"})
    page = new_page(width=375)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(session["answer_url"])
    understood = page.get_by_role("region", name="What I understood")
    expect(understood).to_contain_text(session["analysis"]["reasoning"]["what_i_understood"])
    expect(understood).to_contain_text(session["analysis"]["reasoning"]["what_is_unclear"][0])
    assert_accessible(page)
    assert_fits_the_screen(page)

    detected = page.get_by_role("region", name="Detected in the request")
    detected.get_by_text("Change", exact=True).click()
    detected.get_by_role("radio", name="Large files").check()
    page.get_by_role("radio", name="home").check()
    submit(page)

    page.get_by_role("button", name="Copy the result").click()
    assert "find ~ -type f -size +100M" in page.evaluate("navigator.clipboard.readText()")
    assert_accessible(page)
    assert_fits_the_screen(page)


def test_the_page_shows_progress_and_moves_on_when_the_model_has_answered(start_server, page):
    with scripted_model() as model:
        server = start_server(ASKBACK_MODEL="scripted", ASKBACK_MODEL_BASE_URL=model.url)
        model.says(Held(asking({"label": "<b>A weekend</b>"}, {"label": "A week"})), understanding())
        page.goto(start(server.api)["answer_url"])
        expect(page.get_by_role("progressbar", name="Analysing")).to_be_visible()
        assert_accessible(page)

        model.released.set()
        expect(page.get_by_text("Written by a model")).to_be_visible(timeout=60_000)
        page.get_by_role("radio", name="<b>A weekend</b>").check()
        submit(page)
        expect(page.get_by_role("region", name="Result")).to_contain_text("Three days by the sea")
