"""From a respondent's answer to an analyst's export, in a real browser."""

import csv

from playwright.sync_api import expect

from tests.support.browser import sign_in
from tests.support.questions import OTHER, choice, picked


def test_a_session_is_answered_found_judged_counted_and_exported(new_page, start_server):
    server = start_server("--no-jobs")
    question = choice("store", "Postgres", OTHER)
    server.api.answer(server.api.create(question, request="The plain one"), picked("store", "postgres"))
    session = server.api.create(question, request="The odd one")

    respondent = new_page()
    respondent.goto(session["answer_url"])
    respondent.get_by_role("radio", name="Something else").check()
    respondent.get_by_label("Please give details").fill("Größe 型号")
    respondent.get_by_role("button", name="Submit answers").click()
    assert server.api.read(session, wait=30)["status"] == "completed"

    page = new_page()
    page.goto(f"{server.url}/reviews/")
    sign_in(page, server.add_user("ann", "Analyst"))
    page.get_by_role("searchbox").fill(f"GRÖSSE {session['id'][:8]}")
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_text([session["id"][:8], "Größe"])
    page.get_by_role("link", name="The odd one").click()
    page.get_by_role("link", name="Correct this").click()
    page.get_by_role("radio", name="Postgres").check()
    page.get_by_role("button", name="Save correction").click()
    expect(page.get_by_text("Correction saved")).to_be_visible()
    page.get_by_label("Question at fault").select_option(label="Which store?")
    page.get_by_label("Note", exact=True).fill("It was in the request")
    page.get_by_role("button", name="Needless question").dblclick()
    expect(page.get_by_text("as “Needless question”")).to_be_visible()

    page.get_by_role("link", name="Insights").click()
    expect(page.locator(".texts")).to_contain_text("Größe 型号")
    page.get_by_role("link", name="Needed details 50%").click()
    expect(page.locator(".session-row .row-title")).to_have_text(["The odd one"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    [row] = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    columns = ("details", "corrected_choice_ids", "questions_at_fault", "notes")
    assert [row[name] for name in columns] == ["Größe 型号", "postgres", "store", "It was in the request"]
