"""What the manual names must exist, and what it shows must be run by a test."""

import ast
import re
from functools import cache

import pytest

from clarifications.core.questions import Question
from tests.support.manual import PAGES, anchors, as_shown, blocks, code, links
from tests.support.server import ROOT

every_page = pytest.mark.parametrize("page", PAGES)
PACKAGES = ("accounts", "benchmarks", "clarifications", "client", "config", "reviews", "tests")
FOLDERS = (*PACKAGES, ".ci", "deploy", "docs", "static", "templates")
NOT_SOURCE = {"askback-data/", "files/", "s/a/b/"}
# The walks in CONTRIBUTING.md write these.
NOT_SOURCE |= {"clarifications/core/kinds/rating.py", "clarifications/playbooks/general/catering.yaml"}
NOT_SOURCE |= {"templates/answering/kinds/rating.html", "templates/shared/answers/rating.html"}
NOT_SOURCE |= {"clarifications/channels/desk.py", "tests/channels/test_desk.py"}


def taken_in(source):
    """The blocks that this test code takes. Picking one by its index would leave the others unrun, so takes none."""
    nodes = list(ast.walk(ast.parse(source)))
    indexed = [node.value for node in nodes if isinstance(node, ast.Subscript)]
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "examples"]
    return {block for call in calls if call not in indexed for block in blocks(*map(ast.literal_eval, call.args))}


def test_every_example_is_run():
    sources = [file.read_text("utf-8") for file in ROOT.glob("tests/**/test_*.py")]
    taken = set().union(*(taken_in(source) for source in sources if "support.manual import" in source))
    left = [
        f"{each.page}#{each.anchor}, line {each.line}" for page in PAGES for each in blocks(page) if each not in taken
    ]
    assert not left, f"No test runs these. tests/support/manual.py says what to do: {left}"


def test_an_example_counts_as_run_only_if_a_test_takes_it_whole():
    assert [block.language for block in taken_in('[curl] = examples("api.md#errors", "sh")')] == ["sh"]
    assert taken_in('curl = examples("api.md#errors")[0]') == set()


@pytest.mark.parametrize("actual", [{"id": "a1"}, {"id": "b1", "list": [1]}, {"id": "a1", "list": [1, 2]}])
def test_shown_output_does_not_match_what_differs(actual):
    shown = {"id": "a...", "list": [1]}
    assert as_shown({"id": "a1", "list": [1], "more": 0}, shown) == shown != as_shown(actual, shown)


def target_of(page, link):
    path, _, anchor = link.partition("#")
    return (PAGES[page].parent / path).resolve() if path else PAGES[page], anchor


@every_page
def test_links_and_pictures_lead_somewhere(page):
    names = {file: name for name, file in PAGES.items()}

    def exists(file, anchor):
        return file.exists() and (not anchor or anchor in anchors(names[file]))

    assert [link for link in links(page) if not exists(*target_of(page, link))] == []


def test_the_readme_links_every_page_and_every_picture_is_shown():
    linked = {page: {target_of(page, link)[0] for link in links(page)} for page in PAGES}
    assert {name for name, file in PAGES.items() if file not in linked["README.md"]} == {
        "README.md",
        "client/README.md",
    }
    assert set(ROOT.glob("docs/**/*.png")) <= set().union(*linked.values())


@cache
def source_paths():
    found = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    return "".join(f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}\n" for path in found)


def is_module_or_in_one(name):
    """True for `core.dialogue`, and for `core.dialogue.step` if that module names `step`."""
    for module, attribute in [(name, ""), name.rsplit(".", 1)]:
        for ending in (".py", "/__init__.py"):
            file = ROOT / f"{module.replace('.', '/')}{ending}"
            if file.exists() and re.search(rf"\b{attribute}\b", file.read_text("utf-8")):
                return True
    return False


@every_page
def test_source_paths_and_modules_exist(page):
    """A path may leave out its start, as `core/kinds/` does."""
    words = {word for text in code(page) for word in re.findall(r"[\w./~*$:<>{}+-]+", text)}
    paths = {word for word in words if re.fullmatch(rf"\.?\w[\w/-]*(\.py|/)|({'|'.join(FOLDERS)})/[\w./-]+", word)}
    modules = {word for word in words if re.fullmatch(rf"({'|'.join(set(PACKAGES) - {'client'})})(\.\w+)+", word)}
    missing = [path for path in paths - NOT_SOURCE if not re.search(f"/{path}/?\n", source_paths())]
    assert sorted([*missing, *(name for name in modules if not is_module_or_in_one(name))]) == []


def test_every_setting_is_documented():
    manual = "".join(file.read_text("utf-8") for file in PAGES.values())
    settings = set(re.findall(r"ASKBACK_[A-Z_]+", (ROOT / "config/settings.py").read_text()))
    assert {name for name in settings if name not in manual} == set()


def test_the_api_page_names_every_field_of_a_question():
    reference = PAGES["api.md"].read_text("utf-8")
    assert [name for name in Question.model_fields if not re.search(f'[`"]{name}[`"]', reference)] == []
