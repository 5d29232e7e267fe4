"""The manual's pages as data: their examples, links and anchors.

Every block of code must be run by a test, which takes it with `examples("api.md#errors")`. A block that no test can run
says why on the line above it: `<!-- not run: it needs a hosted provider -->`.
"""

import re
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from .server import ROOT

FILES = [*ROOT.glob("README.md"), *ROOT.glob("CONTRIBUTING.md"), ROOT / "client/README.md", *ROOT.glob("docs/**/*.md")]
PAGES = {
    file.relative_to(ROOT).as_posix().removeprefix("docs/").removeprefix("integrations/"): file
    for file in sorted(FILES)
}
EXCUSE = re.compile(r"<!-- not run: \S.* -->\s*")


class Block(NamedTuple):
    page: str
    anchor: str
    line: int
    language: str
    text: str


@cache
def _tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(PAGES[page].read_text("utf-8"))


def _inline(page):
    return [child for token in _tokens(page) for child in token.children or [token]]


def _sections(page):
    """Each token, with the anchor that GitHub gives to the heading above it."""
    anchor, tokens = "", _tokens(page)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            anchor = re.sub(r"[^\w -]", "", tokens[index + 1].content.lower()).replace(" ", "-")
        yield anchor, token


def anchors(page):
    return {anchor for anchor, _ in _sections(page)}


def links(page):
    """The targets of its links and pictures, apart from those on the web."""
    targets = [token.attrs.get("href") or token.attrs.get("src") for token in _inline(page)]
    targets += re.findall(r'<img src="(.+?)"', PAGES[page].read_text("utf-8"))
    return [target for target in targets if target and "://" not in target]


def code(page):
    """Its spans and blocks of code."""
    return [token.content for token in _inline(page) if token.type in {"code_inline", "fence"}]


def blocks(place, language=None):
    """The blocks that are meant to be run, in a page ("api.md") or under one of its headings ("api.md#errors")."""
    page, _, wanted = place.partition("#")
    found, above = [], ""
    for anchor, token in _sections(page):
        is_example = token.type in {"fence", "code_block"} and not EXCUSE.fullmatch(above)
        if is_example and wanted in {"", anchor} and language in {None, token.info}:
            found.append(Block(page, anchor, token.map[0] + 1, token.info, token.content))
        above = token.content
    return found


def examples(place, language=None):
    """The texts of those blocks. Write the arguments out, and unpack or loop over the whole result.

    tests/manual/test_pages.py reads these calls from the source, so that it works in any part of a test run.
    """
    found = blocks(place, language)
    assert found, f"{place} has no such example"
    return [block.text for block in found]


def table(place):
    """The rows of the tables under a heading, without their head. Each row is a list of Markdown cells."""
    page, _, wanted = place.partition("#")
    rows, is_body = [], False
    for token in (token for anchor, token in _sections(page) if anchor == wanted):
        is_body = {"tbody_open": True, "tbody_close": False}.get(token.type, is_body)
        if is_body and token.type == "tr_open":
            rows.append([])
        elif is_body and token.type == "inline":
            rows[-1].append(token.content)
    assert rows, f"{place} has no table"
    return rows


def spans(cell):
    return re.findall("`(.+?)`", cell)


def as_shown(actual, shown):
    """`actual` cut down to what an example shows of it. An example may leave out fields, and "..." is any text."""
    match shown, actual:
        case dict(), dict():
            return {name: as_shown(actual[name], part) for name, part in shown.items() if name in actual}
        case list(), list() if len(shown) == len(actual):
            return list(map(as_shown, actual, shown))
        case str(), str() if shown.endswith("...") and actual.startswith(shown.removesuffix("...")):
            return shown
    return actual
