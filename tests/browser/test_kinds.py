import pytest
from playwright.sync_api import expect

from clarifications.samples.other_kinds import DEPLOYMENT, SUPPLIER
from tests.support.browser import assert_accessible, assert_fits_the_screen


def submit(page):
    page.get_by_role("button", name="Submit answers").click()


@pytest.mark.parametrize(("script", "dark"), [(True, True), (False, False)])
def test_an_action_is_edited_on_a_phone(new_page, server, script, dark):
    [question] = DEPLOYMENT["questions"]
    arguments = {"service": "check\u202eout\r\n" + "x" * 90, "environment": "production", "traffic_percent": 25}
    question = question | {"action": question["action"] | {"arguments": arguments}}
    session = server.api.create(question, context=DEPLOYMENT["context"])
    page = new_page(script=script, dark=dark, width=375)
    page.goto(session["answer_url"])
    expect(page.get_by_label("Traffic (%)")).to_be_hidden()
    page.get_by_role("radio", name="Edit").check()
    page.get_by_label("Traffic (%)").fill("5")
    if script:
        assert_accessible(page)
        assert_fits_the_screen(page)
    submit(page)
    expect(page.locator(".changes > div")).to_have_text(["traffic_percent Was25 Now5"])
    if script:
        assert_accessible(page)
    submit(page)
    expect(page.get_by_text("Your answers were sent")).to_be_visible()
    assert server.api.read(session)["answers"][0]["arguments"] == arguments | {"traffic_percent": 5}


@pytest.mark.parametrize("script", [True, False])
def test_a_form_of_every_other_kind(new_page, server, script):
    session = server.api.create(*SUPPLIER["questions"])
    page = new_page(script=script, width=375 if script else 1280, timezone_id="Asia/Tokyo")
    page.goto(session["answer_url"])
    page.get_by_label("ordering portal").first.fill("xyzzy")
    page.get_by_label("Currency").select_option("GBP")
    page.get_by_role("button", name="Add to Contacts").click()
    second = page.get_by_role("group", name="Item 2")
    if script:
        expect(second.get_by_label("name")).to_be_focused()
    second.get_by_label("name").fill("Sales")
    second.get_by_label("email").fill("sales@example.com")
    page.get_by_role("radio", name="As CSV").check()
    page.get_by_role("textbox", name="first call").fill("2027-03-31 14:30")
    page.locator("[type=file]").set_input_files({"name": "quote.txt", "mimeType": "text/plain", "buffer": b"12"})
    if script:
        expect(page.get_by_role("button", name="Remove quote.txt")).to_be_visible()
        page.get_by_role("button", name="Move Support up").press("Enter")
        page.keyboard.press("Enter")
        page.locator(".grip").nth(2).drag_to(page.locator(".grip").nth(1), target_position={"x": 5, "y": 1})
        expect(page.get_by_text("Draft saved")).to_be_visible()
        assert_accessible(page)
        assert_fits_the_screen(page)
        page.context.set_offline(True)
        page.get_by_label("ordering portal").first.fill("xyzzy")
        page.get_by_label("Company").fill("Globex plc")
        assert "Globex plc" in (kept := page.evaluate("JSON.stringify(localStorage)"))
        assert "xyzzy" not in kept
        page.context.set_offline(False)
    else:
        for place, label in enumerate(["Support", "Delivery time", "Price"], 1):
            page.get_by_label(f"Place of {label}").fill(str(place))
        page.get_by_label("Time zone").select_option("Asia/Tokyo")
    submit(page)
    page.wait_for_selector("#check")
    assert "xyzzy" not in page.content()
    if script:
        assert_accessible(page)
    submit(page)
    expect(page.get_by_text("Your answers were sent")).to_be_visible()

    supplier, priorities, _, terms, kickoff, quote, key = server.api.read(session)["answers"]
    assert supplier["data"]["contacts"] == [{"name": "Sales", "email": "sales@example.com"}]
    assert [pick["id"] for pick in priorities["selections"]] == ["support", "delivery", "price"]
    assert [each["text"] for each in (terms, kickoff, key)] == ["30", "2027-03-31T14:30:00+09:00", "xyzzy"]
    assert [file["name"] for file in quote["files"]] == ["quote.txt"]
