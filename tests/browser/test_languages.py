import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_fits_the_screen
from tests.support.kinds import EXAMPLES
from tests.support.questions import OTHER, choice, text


@pytest.mark.parametrize(
    ("locale", "width", "number", "saved", "thanks"),
    [
        ("ar", 375, "٣٫٥", "حُفظت المسودة", "شكرًا لك"),
        ("ja", 375, "３．５", "下書きを保存しました", "ありがとうございます"),
        ("de", 1280, "3,5", "Entwurf gespeichert", "Danke"),
    ],
)
def test_answering_in_the_browsers_language(new_page, server, tmp_path, locale, width, number, saved, thanks):
    questions = EXAMPLES["approval"].question, choice("engine", "Postgres", OTHER), text("amount", format="number")
    session = server.api.create(*questions)
    page = new_page(width=width, locale=locale)
    page.goto(session["answer_url"])
    page.locator("input[value=approve]").check()
    page.locator("input[value=postgres]").check()
    page.locator("#q3-text").fill(number)
    expect(page.locator("#draft-status")).to_contain_text(saved)
    assert_fits_the_screen(page)
    page.screenshot(path=tmp_path / f"{locale}.png", full_page=True)
    page.locator("#submit").click()
    expect(page.locator(".standing")).to_contain_text(thanks)
    assert "Answer: 3.5" in server.api.read(session)["enhanced_request"]
