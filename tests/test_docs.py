"""The manual must match the product."""

import json
import re
from pathlib import Path

import pytest

from clarifications.core.questions import Question
from tests.support.questions import picked
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_links_every_page():
    linked = set(map(Path, re.findall(r"\((docs/[^)#]+)", PAGES[0].read_text())))
    assert linked == {page.relative_to(ROOT) for page in PAGES[1:]}


def test_every_setting_is_documented():
    manual = "".join(page.read_text() for page in PAGES)
    settings = set(re.findall(r"ASKBACK_[A-Z_]+", (ROOT / "config/settings.py").read_text()))
    assert {name for name in settings if name not in manual} == set()


def test_the_readmes_example_gives_what_it_shows(api):
    readme = PAGES[0].read_text()
    session = api.post("/sessions", re.search(r"-d '(.*?)'", readme, re.DOTALL)[1].encode()).json()
    shown = json.loads(re.search(r'"answers": (\[.*\])', readme)[1])
    assert api.answer(session, picked("engine", "pg")).json()["answers"] == shown


def test_the_api_page_names_every_field_of_a_question():
    reference = (ROOT / "docs/api.md").read_text()
    assert [name for name in Question.model_fields if not re.search(f'[`"]{name}[`"]', reference)] == []
