"""The Python names that programs may rely on: those in docs/python-names.md, and all that a release offered."""

import pkgutil
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def listed_in_the_docs():
    rows = re.findall(r"^\| `([\w.]+)` \| (.+?) \|", (ROOT / "docs/python-names.md").read_text("utf-8"), re.MULTILINE)
    return [(module, re.findall(r"`(\w+)`", names)) for module, names in rows]


def offered_by_the_release():
    lines = (Path(__file__).with_name("upgrade") / "released_names.txt").read_text("utf-8").splitlines()
    return [(module, names) for module, *names in (line.split() for line in lines if not line.startswith("#"))]


@pytest.mark.parametrize(("module", "names"), listed_in_the_docs() + offered_by_the_release())
def test_an_offered_name_can_be_imported(module, names):
    imported = pkgutil.resolve_name(module)
    assert [name for name in names if not hasattr(imported, name)] == []


@pytest.mark.parametrize("module", sorted({name for name, _ in listed_in_the_docs() if name.startswith("askback")}))
def test_the_docs_list_all_that_the_client_exports(module):
    listed = [name for each, names in listed_in_the_docs() if each == module for name in names]
    assert sorted(listed) == sorted(pkgutil.resolve_name(module).__all__)
