from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.questions import OTHER, choice, multi, picked, skipped, text, ticked, typed

DETAILS = "Please give details"


@pytest.fixture
def api(server):
    return server.api


def submit(page):
    page.get_by_role("button", name="Submit answers").click()


def sent(page, api, session):
    expect(page.get_by_text("Your answers were sent")).to_be_visible()
    return api.read(session)["answers"]


def visit(page, session):
    page.goto(session["answer_url"])
    return session


@pytest.mark.parametrize("dark", [False, True])
def test_every_step_is_accessible_and_fits_a_phone(new_page, api, dark):
    page = new_page(width=375, dark=dark)
    described = {"id": "a", "label": "A", "description": "The first.", "recommended": True}
    visit(page, api.create(choice("engine", described, OTHER, high_stakes=True), multi(required=False), text()))
    steps = [
        lambda: None,
        lambda: (page.get_by_label("Something else").check(), submit(page), page.wait_for_selector("#error-summary")),
        lambda: (page.get_by_label(DETAILS).fill("x" * 300), page.get_by_label("What name?").fill("Atlas")),
        lambda: (submit(page), page.wait_for_selector("#check")),
        lambda: (submit(page), page.wait_for_selector("#sent")),
    ]
    for step in steps:
        step()
        assert_accessible(page)
        assert_fits_the_screen(page)


def test_of_two_equal_labels_only_the_clicked_one_is_sent(page, api):
    twins = [{"id": "src", "label": "main.py"}, {"id": "tests", "label": "main.py"}]
    session = visit(page, api.create(choice("file", *twins)))
    page.get_by_label("main.py").nth(1).check()
    submit(page)
    assert sent(page, api, session) == [picked("file", "tests")]


def test_details_arrive_with_their_option_and_survive_other_ticks(page, api):
    session = visit(page, api.create(multi("stores", "Postgres", "SQLite", OTHER)))
    expect(page.get_by_label(DETAILS)).to_have_count(0)
    page.get_by_label("Postgres").check()
    page.get_by_label("Something else").check()
    page.get_by_label(DETAILS).fill("Redis")
    page.get_by_label("SQLite").check()
    submit(page)
    assert sent(page, api, session) == [ticked("stores", "postgres", "sqlite", "other", other="Redis")]


@pytest.mark.parametrize("script", [True, False])
def test_text_under_an_unticked_option_is_pointed_out(new_page, api, script):
    page = new_page(script=script)
    session = visit(page, api.create(multi("stores", "Postgres", OTHER)))
    page.get_by_label("Something else").check()
    page.get_by_label(DETAILS).fill("Redis")
    page.get_by_label("Postgres").check()
    page.get_by_label("Something else").uncheck()
    submit(page)
    expect(page.locator("#error-summary")).to_be_focused()
    expect(page.get_by_text("but it is not selected")).to_have_count(2)
    page.locator("#error-summary a").click()
    expect(page.get_by_label(DETAILS)).to_be_focused()
    expect(page.get_by_label(DETAILS)).to_have_value("Redis")
    assert api.read(session)["status"] == "open"


def test_two_others_keep_their_own_text(page, api):
    session = visit(page, api.create(choice("engine", "Postgres", OTHER), choice("cache", "Redis", OTHER)))
    for index, words in enumerate(["MariaDB", "Valkey"]):
        page.get_by_label("Something else").nth(index).check()
        page.get_by_label(DETAILS).nth(index).fill(words)
    submit(page)
    assert sent(page, api, session) == [picked("engine", "other", "MariaDB"), picked("cache", "other", "Valkey")]


@pytest.mark.parametrize("script", [True, False])
def test_changing_from_the_check_step_sends_only_the_new_value(new_page, api, script):
    page = new_page(script=script)
    optional = [multi(name, "Red", "Blue", required=False) for name in ("b", "c", "d")]
    session = visit(page, api.create(choice("a"), *optional))
    page.get_by_label("Postgres").check()
    submit(page)
    page.get_by_role("link", name="Change Which a?").click()
    page.get_by_label("SQLite").check()
    expect(page.locator("input:checked")).to_have_count(1)
    submit(page)
    expect(page.get_by_role("heading", name="Check your answers")).to_be_visible()
    assert api.read(session)["answers"] == []
    submit(page)
    assert sent(page, api, session) == [picked("a", "sqlite"), skipped("b"), skipped("c"), skipped("d")]


def test_expiry_while_typing_is_announced_and_keeps_the_text(page, api):
    recommended = choice("engine", {"id": "pg", "label": "Postgres", "recommended": True})
    session = visit(page, api.create(recommended, text(), expires_in=5))
    page.get_by_label("What name?").fill("Half a thou")
    expect(page.get_by_role("alert")).to_contain_text("expired")
    expect(page.get_by_label("What name?")).to_have_value("Half a thou")
    expect(page.locator("input:checked")).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Half a thou")).to_be_visible()
    assert {"status": "expired", "answers": []}.items() <= api.read(session).items()


def test_submitting_to_a_cancelled_session_says_it_was_withdrawn(page, api):
    session = visit(page, api.create(text()))
    page.get_by_label("What name?").fill("Atlas")
    api.post(f"/sessions/{session['id']}/cancel")
    expect(page.get_by_role("alert")).to_contain_text("withdrawn")
    page.keyboard.press("Control+Enter")
    for _ in range(2):
        expect(page.get_by_role("heading", name="withdrawn")).to_be_visible()
        expect(page.get_by_text("Atlas")).to_be_visible()
        page.goto(session["answer_url"])


def test_enter_while_composing_sends_nothing_and_any_script_round_trips(page, api):
    session = visit(page, api.create(text("model")))
    page.get_by_label("What model?").fill(words := "型号04A 🧑‍🔬 שלום عالم")
    input_method = page.context.new_cdp_session(page)
    input_method.send("Input.imeSetComposition", {"text": "xing", "selectionStart": 4, "selectionEnd": 4})
    page.keyboard.press("Control+Enter")
    assert api.read(session, wait=1)["status"] == "open"
    input_method.send("Input.insertText", {"text": "型"})
    page.keyboard.press("Control+Enter")
    assert sent(page, api, session) == [typed("model", words + "型")]


def test_long_context_stays_readable_on_a_phone(new_page, api):
    page = new_page(width=375)
    context = f"# Notes\n\n{'Plain words here. ' * 150}\n\n```\n{'x' * 300}\n```\n\nThe last line."
    visit(page, api.create(context=context))
    assert_fits_the_screen(page)
    expect(page.get_by_text("The last line.")).to_be_visible()
    assert page.get_by_text("Plain words").evaluate("text => getComputedStyle(text).fontSize") == "16px"


def test_drafts_survive_a_reload_and_reach_another_device(new_page, api):
    laptop, phone = new_page(), new_page(width=375)
    session = visit(laptop, api.create(choice(), text()))
    visit(phone, session)
    phone.get_by_label("SQLite").check()
    laptop.get_by_label("What name?").fill("Atlas")
    for page in (laptop, phone):
        expect(page.get_by_text("Draft saved")).to_be_visible()
    for page in (laptop, phone):
        page.reload()
        expect(page.get_by_label("SQLite")).to_be_checked()
        expect(page.get_by_label("What name?")).to_have_value("Atlas")
    assert api.read(session)["answers"] == []


def test_digits_choose_except_while_typing(page, api):
    session = visit(page, api.create(choice(), text()))
    page.keyboard.press("2")
    page.get_by_label("What name?").press_sequentially("R1")
    page.keyboard.press("Control+Enter")
    assert sent(page, api, session) == [picked("engine", "sqlite"), typed("name", "R1")]


def test_a_dependent_question_shows_only_when_it_applies(page, api):
    visit(page, api.create(choice(), text("host", depends_on={"question_id": "engine", "choice_ids": ["postgres"]})))
    expect(page.get_by_label("What host?")).to_be_hidden()
    page.get_by_role("radio", name="Postgres").check()
    expect(page.get_by_label("What host?")).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_an_optional_choice_can_be_cleared(new_page, api, script):
    page = new_page(script=script)
    session = visit(page, api.create(choice(required=False), text()))
    page.get_by_label("SQLite").check()
    page.get_by_label("What name?").fill("Atlas")
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_label("SQLite")).not_to_be_checked()
    submit(page)
    assert sent(page, api, session) == [skipped("engine"), typed("name", "Atlas")]


def test_the_closing_page_moves_on_to_a_follow_up(page, api):
    session = visit(page, api.create())
    page.get_by_label("SQLite").check()
    submit(page)
    sent(page, api, session)
    page.wait_for_url(api.create(text(), follows=session["id"])["answer_url"])


def test_declining_wakes_the_agent(page, api):
    session = visit(page, api.create())
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(api.read, session, wait=60)
        page.get_by_role("button", name="I'd rather not answer").click()
        page.get_by_role("button", name="Yes, decline").click()
        assert waiting.result()["status"] == "declined"
    expect(page.get_by_role("heading", name="This request was declined")).to_be_visible()


def test_the_inbox_updates_live_and_leads_to_the_form(page, server, api):
    username = server.add_user("inbox-owner")
    page.goto(f"{server.url}/inbox/")
    assert_accessible(page)
    sign_in(page, username)
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    api.create(request="Name the release", assignee=username)
    expect(link := page.get_by_role("link", name="Name the release")).to_be_visible()
    assert_accessible(page)
    link.click()
    expect(page.get_by_label("SQLite")).to_be_visible()


def test_the_api_docs_load_from_this_server_alone(page, server):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{server.url}/api/docs")
    expect(page.get_by_text("/api/v1/resolve")).to_be_visible()
    assert all(url.startswith((server.url, "data:", "blob:")) for url in fetched)
