"""The Chromium on PATH, through Playwright."""

from contextlib import ExitStack
from functools import cache

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from .programs import require_program
from .server import PASSWORD

expect.set_options(timeout=15_000)

_running = ExitStack()


@cache
def _chromium():
    # The headless shell is the same engine without the window around it, and takes half the time.
    program = require_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    playwright = _running.enter_context(sync_playwright())
    return playwright.chromium.launch(executable_path=program, args=["--disable-quic", "--disable-gpu"])


@pytest.fixture
def browser():
    yield (chromium := _chromium())
    for context in chromium.contexts:
        context.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Chromium stays up only between its tests: its event loop bars the ORM and asyncio.run from this thread."""
    try:
        return (yield)
    finally:
        if "new_page" not in getattr(nextitem, "fixturenames", ()):
            _running.close()
            _chromium.cache_clear()


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser profile of its own. A script error or a blocked resource fails the test."""
    problems = []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    with ExitStack() as stack:

        def open_page(*, script=True, width=1280, dark=False, **options):
            context = browser.new_context(
                java_script_enabled=script,
                viewport={"width": width, "height": 800},
                color_scheme="dark" if dark else "light",
                **options,
            )
            page = stack.enter_context(context).new_page()
            page.on("pageerror", problems.append)
            page.on("console", note_blocked)
            return page

        yield open_page
    assert not problems


@pytest.fixture
def page(new_page):
    return new_page()


def sign_in(page, username, password=PASSWORD):
    """From the sign-in page, where any protected address leads."""
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def assert_accessible(page):
    results = Axe().run(page, options={"resultTypes": ["violations"], "reporter": "no-passes", "preload": False})
    assert results.violations_count == 0, results.generate_report()


def assert_fits_the_screen(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
