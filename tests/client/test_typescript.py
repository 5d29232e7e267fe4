"""The recipe, step by step as its page gives it."""

import subprocess

import pytest

from tests.client.support import node
from tests.support.manual import examples


def test_the_recipe_compiles_and_runs_and_a_misspelt_one_does_not(server, node_project, person):
    install, run = examples("typescript.md", "sh")
    [recipe] = examples("typescript.md", "ts")
    (node_project / "ask.mts").write_text(recipe)
    node(node_project, server, "sh", "-ec", install.splitlines()[-1])  # The packages are there, in pinned versions.
    assert node(node_project, server, "sh", "-ec", run) == "postgres\n"

    (node_project / "ask.mts").write_text(recipe.replace('"choice"', '"choise"').replace(".selection?", ".selected?"))
    with pytest.raises(subprocess.CalledProcessError) as failure:
        node(node_project, server, "sh", "-ec", run)
    assert "choise" in failure.value.stdout and "selected" in failure.value.stdout
