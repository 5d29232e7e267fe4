"""One whole session in a browser."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.support.questions import OTHER, choice, picked, text, typed

NAME = "型号 🧑‍🔬 O'Brien \\ 100%"


def test_drafting_asking_back_submitting_and_a_follow_up(new_page, server):
    api, page = server.api, new_page()
    session = api.create(text(), choice("engine", "Postgres", OTHER), choice("size", "Small", "Large"), ask_back=True)
    page.goto(session["answer_url"])
    page.get_by_label("What name?").fill(NAME)
    page.get_by_label("Something else").check()
    page.get_by_label("Please give details").fill("MariaDB")
    expect(page.get_by_text("Draft saved")).to_be_visible()
    page.reload()

    card = page.locator(".question-card").last
    card.get_by_text("Ask about this").click()
    card.get_by_label("Your question", exact=True).fill("What is sharding?")
    card.get_by_role("button", name="Ask").click()
    [asked] = api.read(session, wait=30)["counter_questions"]
    api.post(f"/sessions/{session['id']}/explanations", {"counter_question_id": asked["id"], "text": "Splitting."})
    expect(card.get_by_text("Splitting.")).to_be_visible()

    page.get_by_label("reply in your own words").fill("Large")
    page.get_by_role("button", name="Reply").click()
    expect(page.get_by_role("radio", name="Large")).to_be_checked()
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(api.read, session, wait=60)
        page.get_by_role("button", name="Submit answers").click()
        expect(page.get_by_text("Your answers were sent")).to_be_visible()
        answers = waiting.result(30)["answers"]
    assert answers == [typed("name", NAME), picked("engine", "other", "MariaDB"), picked("size", "large")]

    page.wait_for_url(api.create(text(), follows=session["id"])["answer_url"])
    page.goto(session["answer_url"])
    expect(page.get_by_role("link", name="There is a follow-up")).to_be_visible()
