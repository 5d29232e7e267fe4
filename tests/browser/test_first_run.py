"""What a new user does: start the demo, wait with curl, answer in a browser, and find the session under review."""

import json
import re
import shlex
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, sign_in
from tests.support.programs import eventually, require_program
from tests.support.server import running


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with running(tmp_path_factory.mktemp("demo"), command="demo") as server:
        yield server


def printed(demo, pattern):
    return eventually(lambda: re.search(pattern, demo.log.read_text()))[1]


@pytest.mark.parametrize("script", [True, False])
def test_the_printed_link_wakes_the_printed_curl_and_shows_under_reviews(demo, new_page, script):
    require_program("curl")
    if not script:
        demo.stop()
        demo.log.unlink()
        demo.start()
    command = shlex.split(printed(demo, r"(curl .*)\n"))
    with subprocess.Popen([*command, "--silent", "--max-time", "90"], stdout=subprocess.PIPE) as curl:
        page = new_page(script=script)
        page.goto(printed(demo, r"Answer: +(\S+)"))
        page.get_by_role("radio", name="Edit").check()
        page.get_by_label("Traffic (%)").fill("5")
        page.get_by_label("Note").fill("A twentieth first")
        page.get_by_role("button", name="Submit answers").click()
        page.wait_for_selector("#check")
        assert curl.poll() is None
        page.get_by_role("button", name="Submit answers").click()
        session = json.load(curl.stdout)
    [answer] = session["answers"]
    assert answer["arguments"] == {"service": "checkout", "environment": "production", "traffic_percent": 5}

    page.goto(printed(demo, r"Review: +(\S+)"))
    sign_in(page, printed(demo, r"Username: +(\S+)"), printed(demo, r"Password: +(\S+)"))
    page.locator(f"a[href*='/reviews/sessions/{session['id']}/']").first.click()
    expect(page.get_by_text("A twentieth first").first).to_be_visible()
    if script:
        assert_accessible(page)
