"""The three lock files agree with each other and with pyproject.toml. `make lock` mends them."""

import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.packaging.locks import SERVER, SMALL, WHOLE, lines, pinned
from tests.support.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
ENCODER = {"huggingface-hub", "numpy", "onnxruntime", "tokenizers"}


def needed(requirements, without, extras=()):
    """These and all that they need in turn on this machine."""
    for each in map(Requirement, requirements):
        applies = not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *extras))
        if applies and canonicalize_name(each.name) not in without:
            yield each
            yield from needed(requires(each.name) or [], without, each.extras)


@pytest.mark.parametrize("lock", [SERVER, SMALL], ids=lambda lock: lock.name)
def test_a_server_gets_the_versions_that_are_tested(lock):
    def pins(file):
        return {line.split(" ;")[0] for line in lines(file)}

    assert pins(lock) - pins(WHOLE) == set()


@pytest.mark.parametrize(("lock", "without"), [(SERVER, {"hf-xet"}), (SMALL, ENCODER)], ids=["server", "small"])
def test_a_server_gets_what_it_needs_and_no_more(lock, without):
    wanted = list(needed(PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["build"], without))
    versions = pinned(lock)
    assert {canonicalize_name(each.name) for each in wanted} == versions.keys()
    assert [str(each) for each in wanted if versions[canonicalize_name(each.name)] not in each.specifier] == []
