"""The manual's pictures. `python -m tests.support.pictures` starts the demo and takes them again."""

import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from .api import LiveApi
from .browser import sign_in
from .programs import eventually, require_program
from .server import ROOT, running

NARROW, WIDE = 640, 1200
ENGINE = {
    "question": "Which engine?",
    "question_type": "choice",
    "choices": [{"label": "Postgres"}, {"label": "MySQL"}],
}
REGION = {"question": "Which region?", "question_type": "choice", "choices": [{"label": "Europe"}, {"label": "Asia"}]}


def approval(page, printed):
    page.goto(printed["Answer"])
    return NARROW, page.locator(".card", has_text="Deploy this change?")


def answering(page, printed):
    api = LiveApi(printed["Site"], printed["API key"])
    page.goto(api.create(ENGINE, REGION)["answer_url"])
    page.locator("#words").fill("Postgres, and maybe Europe")
    page.get_by_role("button", name="Reply").click()
    page.get_by_role("button", name="Yes, use this").wait_for()
    return NARROW, page.locator("#own-words")


def review(page, printed):
    page.goto(f"{printed['Review']}?q=Globex&status=completed&playbook=nda")
    sign_in(page, printed["Username"], printed["Password"])
    page.locator("a[href*='/reviews/sessions/']").first.click()
    return WIDE, None


def insights(page, printed):
    page.goto(f"{printed['Review']}insights/")
    return WIDE, None


def editor(page, printed):
    page.goto(f"{printed['Site']}/playbooks/team-offsite/")
    return WIDE, None


def save(page, name, width, last):
    """From the top of the page down to the element `last`, or one screen without it."""
    page.set_viewport_size({"width": width, "height": 800})
    page.wait_for_load_state()
    height = last.evaluate("it => it.getBoundingClientRect().bottom + scrollY + 12") if last else 800
    shot = page.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": width, "height": height})
    # A palette keeps the file small.
    Image.open(BytesIO(shot)).convert("RGB").quantize(128).save(ROOT / "docs" / f"{name}.png", optimize=True)


def take_all(greeting):
    printed = dict(re.findall(r"^  ([\w -]+): +(\S+)$", greeting, re.MULTILINE))
    printed["Site"] = printed["Review"].removesuffix("/reviews/")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=require_program("chromium-headless-shell", "chromium"))
        page = browser.new_page(device_scale_factor=1.25)
        for picture in (approval, answering, review, insights, editor):
            save(page, picture.__name__, *picture(page, printed))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, running(Path(folder), command="demo") as demo:
        eventually(lambda: "API key" in demo.log.read_text())
        take_all(demo.log.read_text())
