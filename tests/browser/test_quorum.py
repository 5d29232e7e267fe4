from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.kinds import EXAMPLES
from tests.support.questions import picked


def test_two_people_approve_in_two_browsers_and_one_hands_over(new_page, server):
    quentin, rosa = new_page(width=375), new_page(dark=True)
    for page, name in ((quentin, "quentin"), (rosa, "rosa")):
        page.goto(f"{server.url}/inbox/")
        sign_in(page, server.add_user(name))
    timers = {"remind_after": 3600, "on_expiry": {"answers": [picked("approval", "reject")]}}
    session = server.api.create(EXAMPLES["approval"].question, assignees=["quentin", "rosa"], quorum=2, **timers)
    for page in (quentin, rosa):
        page.get_by_role("list", name="Waiting for you").get_by_role("link").click()
        page.get_by_role("radio", name="Approve").check()

    quentin.get_by_role("button", name="Submit answers").click()
    expect(quentin.get_by_text("Your response is recorded")).to_be_visible()
    expect(rosa.locator("#company")).to_contain_text("1 has responded")
    expect(rosa.get_by_role("radio", name="Approve")).to_be_checked()
    assert server.api.read(session)["status"] == "open"
    for page in (quentin, rosa):
        assert_accessible(page)
        assert_fits_the_screen(page)

    rosa.get_by_role("button", name="Submit answers").click()
    expect(quentin.get_by_text("Answered by quentin, rosa")).to_be_visible()
    assert [each["username"] for each in server.api.read(session)["answered_by"]] == ["quentin", "rosa"]

    session = server.api.create(assignees=["quentin", "rosa"])
    for page in (quentin, rosa):
        page.goto(session["answer_url"])
    quentin.get_by_role("button", name="Hand over").click()
    quentin.get_by_label("Who should answer?").fill("quentin")
    assert_accessible(quentin)
    quentin.get_by_role("button", name="Hand over").click()
    expect(rosa.get_by_text("now for someone else")).to_be_visible()
