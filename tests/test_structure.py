"""Each package says what it is for and exports its interface, and other packages import only that."""

import ast
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Django finds what is in these by itself, and nothing imports them.
DJANGO_FOLDERS = {"management", "migrations", "templatetags"}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("accounts", "clarifications", "config", "reviews")
    for path in sorted((ROOT / top).rglob("*.py"))
    if "migrations" not in path.parts
}
PACKAGES = [name for name, path in FILES.items() if path.name == "__init__.py"]


@cache
def tree(module):
    return ast.parse(FILES[module].read_text(encoding="utf-8"))


@cache
def exports(package):
    lists = [node for node in tree(package).body if isinstance(node, ast.Assign)]
    return next((ast.literal_eval(node.value) for node in lists if ast.unparse(node.targets[0]) == "__all__"), [])


def imported_by(module):
    package = module if module in PACKAGES else module.rpartition(".")[0]
    for node in ast.walk(tree(module)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def is_exported(name, *, to):
    """Every package on the way to the name, other than those that hold the importer, must export the next step."""
    steps = name.split(".")
    way = [(".".join(steps[:depth]), steps[depth]) for depth in range(1, len(steps))]
    entered = [
        (package, step) for package, step in way if package in PACKAGES and not f"{to}.".startswith(f"{package}.")
    ]
    return all(step in exports(package) for package, step in entered)


@pytest.mark.parametrize("package", [name for name in PACKAGES if DJANGO_FOLDERS.isdisjoint(name.split("."))])
def test_a_package_says_what_it_is_for(package):
    assert ast.get_docstring(tree(package))


def test_packages_import_only_what_others_export():
    imports = [(module, name) for module in FILES for name in imported_by(module)]
    assert [f"{module} imports {name}" for module, name in imports if not is_exported(name, to=module)] == []


def test_a_private_module_is_open_only_to_its_own_package():
    private = "clarifications.core.resolution.gate.vet"
    assert is_exported(private, to="clarifications.core.resolution.chain")
    assert not is_exported(private, to="clarifications.services.dialogue")
