"""Every kind of question in review and in the editor, in a real browser, wide and narrow."""

import json

import pytest
import yaml
from playwright.sync_api import expect

from tests.kinds.test_review import HALF
from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.kinds import EXAMPLES, FIRST_KINDS
from tests.support.server import ADMIN, running

QUESTIONS = [EXAMPLES[kind].question for kind in FIRST_KINDS]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running(tmp_path_factory.mktemp("kinds")) as server:
        yield server


def look(page):
    for width in (375, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert_fits_the_screen(page)
    assert_accessible(page)


def test_a_session_is_read_and_corrected(site, page):
    api = site.api
    session = api.create(*QUESTIONS, assignee=ADMIN, remind_after=600)
    file = api.client.post(f"/sessions/{session['id']}/files", files={"file": ("notes.txt", b"Text")}).json()
    changes = {"file": {"files": [{"id": file["id"]}]}, "approval": {"selection": {"id": "edit"}, "arguments": HALF}}
    assert api.answer(session, *(EXAMPLES[kind].answer | changes.get(kind, {}) for kind in FIRST_KINDS)).is_success
    page.goto(f"{site.url}/reviews/sessions/{session['id']}/")
    sign_in(page, ADMIN)
    with page.expect_download() as started:
        page.locator(".answers").get_by_role("link", name="notes.txt").click()
    assert started.value.suggested_filename == "notes.txt"

    def open_correction(kind):
        page.get_by_role("link", name=f"Correct this answer to {EXAMPLES[kind].question['question']}").click()

    open_correction("approval")
    expect(page.get_by_label("The arguments for an edit")).to_have_value(json.dumps(HALF, indent=2))
    look(page)
    open_correction("ranking")
    for label, place in (("Cost", "1"), ("Speed", "2"), ("Safety", "3")):
        page.get_by_label(f"Place of “{label}”").fill(place)
    page.reload()
    open_correction("ranking")
    expect(page.get_by_label("Place of “Speed”")).to_have_value("2")
    page.get_by_role("button", name="Save correction").click()
    expect(page.locator(".answers .correction li")).to_have_text(["Cost", "Speed", "Safety"])


def test_a_playbook_is_edited_and_played(site, page):
    content = yaml.dump(
        {"slug": "all", "title": "All kinds", "examples": ["ask me everything"], "questions": QUESTIONS}
    )
    page.goto(f"{site.url}/playbooks/import")
    sign_in(page, ADMIN)
    page.get_by_label("YAML file").set_input_files({"name": "a.yaml", "mimeType": "", "buffer": content.encode()})
    page.get_by_role("button", name="Preview the import").click()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Saved as a draft: all v1")).to_be_visible()
    page.goto(f"{site.url}/playbooks/all/versions/1/edit")
    for kind in ("text", "approval", "object", "ranking", "file"):
        page.locator("summary", has_text=EXAMPLES[kind].question["question"]).click()
    look(page)

    page.goto(f"{site.url}/playbooks/all/versions/1/playground")
    page.get_by_label("Request", exact=True).fill("Ask me everything")
    page.get_by_label("The agent names this playbook").check()
    page.get_by_role("button", name="Analyse").click()
    page.get_by_label("What is it called?").fill("Apollo")
    page.wait_for_load_state()
    page.get_by_role("radio", name="Speed").check()
    page.get_by_role("checkbox", name="Cost").check()
    page.get_by_role("radio", name="Edit").check()
    page.get_by_label("amount").fill("60")
    page.locator("#answers").get_by_role("textbox", name="name").fill("Gateway")
    look(page)
    page.get_by_role("button", name="Use this order").click()
    page.get_by_role("button", name="Submit answers").click()
    expect(page.locator(".stage pre")).to_contain_text('"amount": 60')
    expect(page.locator(".stage pre")).to_contain_text("sample file")
