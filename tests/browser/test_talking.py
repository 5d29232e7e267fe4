from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen
from tests.support.questions import OTHER, choice, picked, text, typed

GLOSSARY = {"OLAP": "Queries that summarise many rows."}


@pytest.fixture
def api(server):
    return server.api


def visit(page, session):
    page.goto(session["answer_url"])
    return session


def ask(page, index, words):
    card = page.locator(".question-card").nth(index)
    card.get_by_text("Ask about this").click()
    card.get_by_label("Your question", exact=True).fill(words)
    card.get_by_role("button", name="Ask").click()
    return card


def reply(page, words):
    page.get_by_label("reply in your own words").fill(words)
    page.get_by_role("button", name="Reply").click()
    expect(page.get_by_label("reply in your own words")).to_have_value("")


def test_a_counter_question_reaches_a_waiting_agent_and_its_explanation_appears_live(page, api):
    session = visit(page, api.create(choice(), text(), ask_back=True))
    page.evaluate("window.neverReloaded = true")
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(api.read, session, wait=60)
        card = ask(page, 0, "What is sharding?")
        [asked] = waiting.result(timeout=30)["counter_questions"]
    assert (asked["text"], asked["question_id"]) == ("What is sharding?", "engine")
    expect(card).to_contain_text("You can answer in the meantime")

    page.get_by_label("What name?").fill("Half a thou")
    body = {"counter_question_id": asked["id"], "text": "Splitting <b>data</b> across servers."}
    api.post(f"/sessions/{session['id']}/explanations", body)
    expect(card.get_by_text("Splitting <b>data</b> across servers.")).to_be_visible()
    expect(page.get_by_label("What name?")).to_be_focused()
    expect(page.get_by_label("What name?")).to_have_value("Half a thou")
    assert page.evaluate("window.neverReloaded")

    # Answering by hand settles the talk about that question.
    before = api.read(session)
    page.get_by_label("SQLite").check()
    assert len(api.read(session, wait=15, after=before["revision"])["stack"]) == 1


@pytest.mark.parametrize("script", [True, False])
def test_asking_back_keeps_answers_and_drafts_and_the_options_in_view(new_page, api, script):
    page = new_page(script=script)
    session = visit(page, api.create(choice(), text(), choice("load", "Reports", "Orders"), glossary=GLOSSARY))
    page.get_by_label("SQLite").check()
    page.get_by_label("What name?").fill("Half a thou")
    card = ask(page, 2, "what is OLAP?")
    for _ in range(2):
        expect(card.get_by_text("summarise many rows")).to_be_visible()
        expect(card.get_by_label("Reports")).to_be_visible()
        expect(page.get_by_label("SQLite")).to_be_checked()
        expect(page.get_by_label("What name?")).to_have_value("Half a thou")
        page.reload()
    assert api.read(session)["answers"] == []


def test_with_no_explanation_the_page_says_so_and_the_question_is_not_an_answer(page, api):
    visit(page, api.create(text()))
    reply(page, "What is OLAP?")
    expect(page.locator(".question-card").get_by_text("I can't say")).to_be_visible()
    expect(page.get_by_label("What name?")).to_have_value("")


@pytest.mark.parametrize("script", [True, False])
def test_own_words_fill_the_form_and_only_submit_completes(new_page, api, script):
    page = new_page(script=script)
    session = visit(page, api.create(text(), choice(), choice("size", "Small", "Large", OTHER)))
    reply(page, "Atlas, Postgres, small")
    expect(page.get_by_label("What name?")).to_have_value("Atlas")
    expect(page.get_by_text("Filled from your reply")).to_have_count(3)
    reply(page, "Actually, SQLite")
    expect(page.get_by_role("radio", name="SQLite")).to_be_checked()
    reply(page, "3c")
    reply(page, "Huge")
    expect(page.get_by_label("Please give details")).to_have_value("Huge")
    page.get_by_label("What name?").fill("Borealis")
    assert {"status": "open", "answers": []}.items() <= api.read(session).items()

    page.get_by_role("button", name="Submit answers").click()
    expect(page.get_by_text("Your answers were sent")).to_be_visible()
    answers = [typed("name", "Borealis"), picked("engine", "sqlite"), picked("size", "other", "Huge")]
    assert api.read(session)["answers"] == answers


@pytest.mark.parametrize("dark", [False, True])
def test_unusable_replies_point_to_the_form_and_the_talk_is_accessible(new_page, api, dark):
    page = new_page(width=375, dark=dark)
    session = visit(page, api.create(choice(), choice("size", "Small", "Large"), glossary=GLOSSARY, ask_back=True))
    for words in ["What is OLAP?", "What is sharding?", "Large", "purple", "banana", "x" * 300]:
        page.get_by_label("reply in your own words").fill(words)
        page.keyboard.press("Enter")
        expect(page.get_by_label("reply in your own words")).to_have_value("")
    expect(page.get_by_text("answer with the form")).to_have_count(3)
    assert api.read(session)["status"] == "open"
    assert_accessible(page)
    assert_fits_the_screen(page)


def test_submitting_with_an_unsent_reply_reads_it_first(page, api):
    session = visit(page, api.create())
    page.get_by_label("reply in your own words").fill("the second one")
    page.get_by_role("button", name="Submit answers").click()
    expect(page.get_by_role("radio", name="SQLite")).to_be_checked()
    assert api.read(session)["status"] == "open"


def test_a_refused_reply_says_why_and_stays_in_its_box(page, api):
    session = visit(page, api.create())
    box, button = page.get_by_label("reply in your own words"), page.get_by_role("button", name="Reply")
    box.fill("x" * 20_001)
    button.click()
    expect(page.locator("#own-words")).to_contain_text("20,000 characters")
    box.fill("Postgres")
    api.post(f"/sessions/{session['id']}/cancel")
    button.click()
    expect(page.locator("#own-words")).to_contain_text("withdrawn")
    expect(box).to_have_value("Postgres")
