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
    press(page, "Preview the import")


def install(site, page, slug):
    upload(site, page, yaml.dump(PICNIC | {"slug": slug, "examples": [f"plan a {slug}"]}))
    press(page, "Import")
    expect(page.get_by_text(f"Published: {slug} v1")).to_be_visible()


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
    follow(admin, "Insights")
    expect(admin.get_by_role("button", name="Add as a choice")).to_have_count(0)
    check(admin)
    follow(admin, "Already in draft v2")
    follow(admin, "Traffic")
    press(admin, "Start the split")
    expect(admin.get_by_role("heading", name="Traffic is split")).to_be_visible()
    press(admin, "End the split")
    expect(admin.get_by_text("Sessions of the split from")).to_be_visible()
    admin.get_by_role("link", name="0 sessions").first.click()
    expect(admin.get_by_role("link", name="Plan a picnic")).to_have_count(0)
    admin.go_back()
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
    expect(admin.locator(".rivals [aria-current]")).to_contain_text("Gets the request")
    expect(admin.get_by_role("radio", name="Oil")).to_be_hidden()
    admin.get_by_role("radio", name="Salad").check()
    admin.get_by_role("radio", name="Oil").check()
    check(admin)
    press(admin, "Submit answers")
    expect(admin.locator(".copyable")).to_contain_text("Salad with Oil")


def test_a_new_playbook_gets_conditions_and_keeps_its_choices_through_an_error(site, admin):
    follow(admin, "New playbook")
    admin.get_by_label("Title").fill("Order tea")
    admin.get_by_label("Example requests").fill("Order tea for the room")
    questions = admin.locator(".question-row")
    for n, (wording, *choices) in enumerate([("Which tea?", "Green", "Other"), ("Strong?", "Yes", "No")]):
        press(admin, "Add a question")
        questions.nth(n).get_by_label("Question", exact=True).fill(wording)
        for position, label in enumerate(choices):
            questions.nth(n).get_by_label("Label").nth(position).fill(label)
    first, second = questions.all()
    second.get_by_text("When it is asked").click()
    second.get_by_role("button", name="Add a condition").click()
    condition = second.get_by_label("Answer", exact=True)
    condition.select_option(label="Which tea?: Green")
    first.get_by_label("Label").first.fill("Sencha")
    expect(condition.locator("option")).to_have_text(["Choose an answer", "Which tea?: Sencha", "Which tea?: Other"])
    second.get_by_label("Answered with").select_option("Text")
    expect(second.get_by_label("Unit")).to_be_visible()
    expect(second.get_by_label("Label").last).to_be_hidden()
    check(admin)
    press(admin, "Save draft")

    expect(admin.get_by_role("alert")).to_contain_text("Slug")
    second.get_by_label("Answered with").select_option("One choice")
    expect(second.get_by_label("Label").last).to_have_value("No")
    expect(first.locator(".other-hint")).to_be_visible()
    check(admin)
    first.get_by_label("Is “Other”").last.check()
    expect(first.locator(".other-hint")).to_be_hidden()
    admin.get_by_label("Slug").fill("tea")
    press(admin, "Save draft")
    expect(admin.get_by_role("radio", name="Yes")).to_be_hidden()
    admin.get_by_role("radio", name="Sencha").check()
    expect(admin.get_by_role("radio", name="Yes")).to_be_visible()

    follow(admin, "Archive or delete this playbook")
    check(admin)
    press(admin, "Delete for good")
    expect(admin.get_by_text("“Order tea” is deleted")).to_be_visible()


def reword(site, page, number, label, text):
    page.goto(f"{site.url}/playbooks/dinner/versions/{number}/edit")
    page.get_by_label(label, exact=True).first.fill(text)


def test_two_admins_and_an_old_export_undo_nothing_of_each_other(site, admin, new_page):
    install(site, admin, "dinner")
    exported = admin.request.get(f"{site.url}/playbooks/export").text()
    colleague = new_page()
    colleague.goto(f"{site.url}/playbooks/")
    sign_in(colleague, ADMIN)
    reword(site, colleague, 1, "Title", "Plan a feast")
    press(colleague, "Save draft")
    reword(site, colleague, 2, "Description", "Outdoors")
    reword(site, admin, 1, "Example requests", "plan a dinner\nplan a meal")
    press(colleague, "Save draft")
    expect(colleague.get_by_text("Saved as version 3")).to_be_visible()
    press(admin, "Save draft")
    expect(admin.get_by_text("version 5 has both sets of changes")).to_be_visible()
    expect(admin.get_by_role("heading", level=1)).to_have_text("Plan a feast")

    # A person's second click comes once the first is on its way.
    admin.get_by_role("button", name="Publish version 5").evaluate(
        "b => { b.click(); setTimeout(() => b.click(), 15) }"
    )
    expect(admin.get_by_text("Version 5 is published").first).to_be_visible()
    expect(admin.locator(".notice.error:visible")).to_have_count(0)
    expect(admin.locator(".releases li", has_text="published version 5")).to_have_count(1)

    admin.goto(f"{site.url}/playbooks/dinner/versions/3/")
    follow(admin, "Publish this old draft…")
    expect(admin.locator(".removed")).to_contain_text("plan a meal")
    check(admin)

    head, slug, rest = exported.partition("- slug: dinner")
    upload(site, admin, head + slug + rest.replace("Salad", "Slaw", 1))
    expect(admin.get_by_role("heading", level=1)).to_have_text("1 playbook would change")
    expect(admin.get_by_label("Save as a draft")).to_be_checked()
    check(admin)
    admin.get_by_label("Publish", exact=True).check()
    press(admin, "Import")
    expect(admin.get_by_text("Published: dinner v7")).to_be_visible()
    expect(admin.get_by_role("heading", level=1)).to_have_text("Plan a feast")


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
    expect(admin.get_by_role("heading", name="Came with Askback")).to_be_visible()
    admin.get_by_label("Search playbooks").fill("non-disclosure")
    expect(admin.locator(".row-title")).to_have_count(1)
    check(admin)
    upload(site, admin, "slug: lunch")
    expect(admin.get_by_role("alert")).to_contain_text("Line 1")
    check(admin)
    for path in ["prompts/", "prompts/playground", "prompts/analyse/", "prompts/analyse/versions/1/edit"]:
        admin.goto(f"{site.url}/{path}")
        check(admin)
