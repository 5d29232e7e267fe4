"""The loop from a poor question to a published fix, and the editor's pages, in a real browser."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import yaml
from playwright.sync_api import expect

from tests.editor.support import PICNIC, labels
from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.questions import picked
from tests.support.server import ADMIN, running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server of their own, since these tests publish."""
    with running(tmp_path_factory.mktemp("editing")) as server:
        yield server


@pytest.fixture
def admin(site, page):
    page.goto(f"{site.url}/playbooks/")
    sign_in(page, ADMIN)
    return page


def press(page, name):
    page.get_by_role("button", name=name).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def upload(site, page, text):
    page.goto(f"{site.url}/playbooks/import")
    page.get_by_label("YAML file").set_input_files({"name": "a.yaml", "mimeType": "text/yaml", "buffer": text.encode()})
    page.get_by_label("Publish them at once").check()
    press(page, "Import")


def install(site, page, slug):
    upload(site, page, yaml.dump(PICNIC | {"slug": slug, "examples": [f"plan a {slug}"]}))
    expect(page.get_by_text("All are published")).to_be_visible()


def check(page):
    """Light on a desktop, dark on a phone."""
    page.wait_for_load_state()
    for width, scheme in [(375, "dark"), (1280, "light")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
        assert_fits_the_screen(page)


def test_a_common_other_text_becomes_a_published_choice_and_old_sessions_read_as_before(site, admin, new_page):
    install(site, admin, "picnic")
    old = [site.api.post("/sessions", {"request": "Plan a picnic"}).json() for _ in range(5)]
    respondent = new_page()
    for session in old:
        respondent.goto(session["answer_url"])
        respondent.get_by_label("Something else").check()
        respondent.get_by_label("Please give details").fill("Scotch eggs")
        press(respondent, "Submit answers")
        expect(respondent.get_by_text("Bring Scotch eggs.")).to_be_visible()
    before = [site.api.read(session) for session in old]

    analyst = new_page()
    analyst.goto(f"{site.url}/reviews/insights/")
    sign_in(analyst, site.add_user("analyst", "Analyst"))
    expect(analyst.get_by_text("Scotch eggs").first).to_be_visible()
    expect(analyst.get_by_role("button", name="Add as a choice")).to_have_count(0)
    analyst.goto(f"{site.url}/reviews/sessions/{old[0]['id']}/")
    press(analyst, "Missed question")

    follow(admin, "Insights")
    press(admin, "Add as a choice: Scotch eggs")
    expect(admin.get_by_role("radio", name="Scotch eggs")).to_be_visible()
    check(admin)
    follow(admin, "Replay")
    press(admin, "Replay 1 session")
    expect(admin.get_by_role("heading", name="1 of 1 session would change")).to_be_visible()
    check(admin)
    follow(admin, "Traffic")
    press(admin, "Start the split")
    expect(admin.get_by_role("heading", name="Traffic is split")).to_be_visible()
    press(admin, "Publish version 2")
    expect(admin.get_by_text("Version 2 is published")).to_be_visible()

    new = site.api.post("/sessions", {"request": "Plan a picnic"}).json()
    respondent.goto(new["answer_url"])
    respondent.get_by_role("radio", name="Scotch eggs").check()
    press(respondent, "Submit answers")
    assert site.api.read(new, wait=30)["answers"] == [picked("food", "scotch_eggs")]
    follow(admin, "Traffic")
    expect(admin.get_by_role("row", name="Had an “Other” answer")).to_contain_text("Better")
    check(admin)

    assert [site.api.read(session) for session in old] == before
    assert labels(before[0]) == ["Pie", "Salad", "Something else"]
    analyst.goto(f"{site.url}/reviews/sessions/{old[0]['id']}/")
    expect(analyst.locator(".picks").first).to_contain_text("Something else")
    expect(analyst.locator(".pick-details").first).to_have_text("Scotch eggs")


def test_rows_are_added_moved_and_removed_and_the_draft_is_tried(site, admin):
    install(site, admin, "brunch")
    follow(admin, "Edit")
    admin.get_by_text("What food?").click()
    choices = admin.locator(".choice-row")
    choices.nth(1).get_by_role("button", name="Move this choice up").click()
    expect(choices.nth(0).get_by_role("button", name="Move this choice up")).to_be_focused()
    choices.nth(2).get_by_role("button", name="Remove this choice").click()
    press(admin, "Undo")
    choices.nth(1).get_by_role("button", name="Remove this choice").click()

    press(admin, "Add a question")
    added = admin.locator(".question-row").nth(1)
    expect(added.get_by_label("Question", exact=True)).to_be_focused()
    admin.keyboard.type("Dressing?")
    added.get_by_label("Label").first.fill("Oil")
    added.get_by_text("When it is asked").click()
    added.get_by_role("button", name="Add a condition").click()
    added.get_by_label("Answer", exact=True).select_option(label="food: Salad")
    admin.get_by_label("Template").fill("{{ food }} with {{ sauce }}")
    press(admin, "Save draft")

    expect(admin.get_by_role("alert")).to_be_focused()
    check(admin)
    admin.get_by_role("alert").get_by_role("link").click()
    admin.get_by_label("Template").fill("{{ food }} with {{ dressing }}")
    press(admin, "Save draft")
    expect(admin.get_by_text("Saved as version 2")).to_be_visible()
    check(admin)

    follow(admin, "Playground")
    admin.get_by_label("Request").fill("Plan a brunch")
    press(admin, "Analyse")
    expect(admin.locator(".option-label")).to_have_text(["Salad", "Something else", "Oil"])
    expect(admin.get_by_role("radio", name="Oil")).to_be_hidden()
    admin.get_by_role("radio", name="Salad").check()
    admin.get_by_role("radio", name="Oil").check()
    check(admin)
    press(admin, "Submit answers")
    expect(admin.locator(".copyable")).to_contain_text("Salad with Oil")


def test_drafts_made_at_the_same_moment_all_add_up(site, admin):
    install(site, admin, "supper")
    cookies = {cookie["name"]: cookie["value"] for cookie in admin.context.cookies()}
    dishes = ["Figs", "Olives", "Bread", "Cheese", "Grapes"]
    fields = {"playbook": "supper", "question_id": "food", "csrfmiddlewaretoken": cookies["csrftoken"]}
    with httpx.Client(base_url=site.url, cookies=cookies, timeout=60) as client, ThreadPoolExecutor(5) as threads:
        list(threads.map(lambda dish: client.post("/playbooks/drafts/choice", data=fields | {"label": dish}), dishes))
        [draft] = yaml.safe_load(client.get("/playbooks/supper/versions/6/export").text)
    assert sorted(labels(draft)[2:-1]) == sorted(dishes)


def test_the_other_pages_are_accessible(site, admin):
    admin.get_by_label("Search playbooks").fill("non-disclosure")
    expect(admin.locator(".row-title")).to_have_count(1)
    check(admin)
    upload(site, admin, "slug: lunch")
    expect(admin.get_by_role("alert")).to_contain_text("Line 1")
    check(admin)
    for path in ["prompts/", "prompts/playground", "prompts/analyse/", "prompts/analyse/versions/1/edit"]:
        admin.goto(f"{site.url}/{path}")
        check(admin)
