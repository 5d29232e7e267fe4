"""The manual's own snippet, on another site, with third-party cookies blocked."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_screen, sign_in
from tests.support.manual import examples
from tests.support.questions import choice, picked, text
from tests.support.server import ADMIN, AGENT, ROOT

MANUAL = (ROOT / "docs/integrations/embedding.md").read_text()
SANDBOX = re.search(r"`(allow-.*?)`", MANUAL)[1]
FRAME, FETCH = examples("embedding.md")
SNIPPET = FRAME.replace("<iframe", f'<iframe sandbox="{SANDBOX}"')
RECORDER = "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>"
FILE = {"id": "plan", "question": "The plan?", "question_type": "file"}
SET_A_COOKIE = "(document.cookie = 'probe=1; SameSite=None; Secure', document.cookie)"


def block_third_party_cookies(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    controls = [
        "enableThirdPartyCookieRestriction",
        "disableThirdPartyCookieMetadata",
        "disableThirdPartyCookieHeuristics",
    ]
    devtools.send("Network.setCookieControls", dict.fromkeys(controls, True))


@pytest.fixture
def site(tmp_path):
    """The port of a server of the files in `tmp_path`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as files:
        Thread(target=files.serve_forever).start()
        yield files.server_port
        files.shutdown()


def test_a_branded_agent_is_answered_inside_another_site(new_page, browser, start_server, site, tmp_path):
    server = start_server("--no-jobs")
    api, listed = server.api, f"http://localhost:{site}"

    def embed(page, url, origin=listed):
        name = f"{len(list(tmp_path.iterdir()))}.html"
        (tmp_path / name).write_text("<!doctype html>" + RECORDER + SNIPPET.replace("ANSWER_URL", url))
        page.goto(f"{origin}/{name}")
        return page.frame_locator("#askback")

    def expect_ending(session, status):
        expect(page.locator("#outcome")).to_have_text(f"Session {session['id']} is {status}.")

    admin = new_page()
    admin.goto(f"{server.url}/agents/")
    sign_in(admin, ADMIN)
    admin.get_by_role("link", name=AGENT).click()
    admin.get_by_role("link", name="Appearance").click()
    Image.new("RGB", (120, 80), "#222").save(logo := BytesIO(), "JPEG")
    admin.get_by_label("Display name").fill("Acme")
    admin.get_by_label("Accent colour").fill("#ffd400")
    admin.get_by_label("Logo").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": logo.getvalue()})
    admin.get_by_label("Sites that may embed it").fill(f"https://app.example.com\n{listed}/")
    expect(admin.locator(".brand-preview.dark .logo")).to_be_visible()
    expect(admin.locator(".brand-preview.dark .primary")).to_have_css("background-color", "rgb(255, 212, 0)")
    admin.get_by_role("button", name="Save").click()
    expect(admin.get_by_text("Saved.")).to_be_visible()
    assert_accessible(admin)
    admin.set_viewport_size({"width": 375, "height": 800})
    assert_fits_the_screen(admin)

    page = new_page(width=375, dark=True)
    block_third_party_cookies(page)
    session = api.create(choice(high_stakes=True), text(), FILE)
    frame = embed(page, session["answer_url"])
    assert page.frames[1].evaluate(SET_A_COOKIE) == ""
    frame.get_by_role("textbox", name="What name?").fill("xyzzy")
    expect(frame.get_by_text("Draft saved")).to_be_visible()
    page.reload()
    expect(frame.get_by_role("textbox", name="What name?")).to_have_value("xyzzy")
    frame.get_by_label("Or reply in your own words").fill("SQLite")
    frame.get_by_role("button", name="Reply", exact=True).click()
    expect(frame.get_by_role("radio", name="SQLite")).to_be_checked()
    frame.locator("[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"a" * 2**21})
    expect(frame.get_by_role("button", name="Remove a.txt")).to_be_visible()
    expect(frame.locator("#submit")).to_have_css("background-color", "rgb(255, 212, 0)")
    frame.get_by_role("button", name="Submit answers").click()
    expect(frame.get_by_role("heading", name="Check your answers")).to_be_visible()
    frame.get_by_role("button", name="Submit answers").click()
    expect_ending(session, "completed")
    engine, name, plan = api.read(session)["answers"]
    assert (engine, name["text"], plan["files"][0]["size"]) == (picked("engine", "sqlite"), "xyzzy", 2**21)
    height = page.frames[1].evaluate("Math.ceil(document.body.getBoundingClientRect().height)")
    expect(page.locator("#askback")).to_have_css("height", f"{height}px")

    follow_up = api.create(text("colour"), follows=session["id"])
    expect(frame.get_by_text("What colour?").first).to_be_visible()
    frame.get_by_role("button", name="I'd rather not answer").click()
    frame.get_by_role("button", name="Yes, decline").click()
    expect_ending(follow_up, "declined")
    heard = page.evaluate("heard")
    assert {(each["source"], *each) for each in heard} == {
        ("askback", "source", "event", "session_id"),
        ("askback", "source", "event", "session_id", "height"),
    }

    withdrawn = api.create()
    embed(page, withdrawn["answer_url"])
    api.post(f"/sessions/{withdrawn['id']}/cancel")
    expect_ending(withdrawn, "cancelled")
    assert page.context.cookies() == []

    frame = embed(admin, api.create(assignee=ADMIN)["answer_url"])
    with admin.expect_popup() as opened:
        frame.get_by_role("link", name="Open in a new tab").click()
    expect(opened.value.get_by_role("radio", name="SQLite")).to_be_visible()
    assert_accessible(opened.value)

    # The browser logs each refusal, which `new_page` would count as a fault.
    bare, session = browser.new_page(), api.create()
    link = session["answer_url"].replace("/a/", "/api/v1/links/")
    decline = """url => fetch(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" })
        .then((response) => response.status, () => "refused")"""
    for url, origin, outcome in [
        (session["answer_url"], f"http://127.0.0.1:{site}", "refused"),
        (f"{server.url}/accounts/login/", listed, 200),
    ]:
        with bare.expect_console_message(lambda message: "frame-ancestors" in message.text):
            embed(bare, url, origin)
        assert bare.evaluate("heard") == []
        assert bare.evaluate(decline, f"{link}/decline") == outcome
    read = f"async ([askback, token]) => {{ {FETCH} return session.status }}"
    assert bare.evaluate(read, session["answer_url"].split("/a/")) == "declined"
