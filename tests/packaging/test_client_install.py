"""The client, installed alone into an empty environment."""

import json
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from tests.support.manual import examples
from tests.support.programs import require_program
from tests.support.questions import choice
from tests.support.server import ROOT, clean_environment


def run(*command, check=True, cwd=None, **environment):
    environment = clean_environment(**environment)
    done = subprocess.run(list(map(str, command)), env=environment, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "client", folder / "client", ignore=shutil.ignore_patterns("__pycache__", "dist"))
    return folder


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, checkout / "client")
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def git_url(checkout):
    git = [require_program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com", "-C", checkout]
    for step in (["init"], ["add", "client"], ["commit", "--no-gpg-sign", "-m", "Add the client"]):
        run(*git, *step)
    return f"git+{checkout.as_uri()}#subdirectory=client"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The bin folder of an environment that starts empty. Both sources use it, to fetch the dependencies once."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=True)
    return folder / "bin"


def test_the_wheel_holds_one_typed_package_and_its_licence(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"askback"}
    assert "askback/py.typed" in names
    assert any(name.endswith("/LICENSE") for name in names)


@pytest.mark.parametrize(
    "steps", [*examples("python.md#python"), *examples("client/README.md", "console")], ids=["page", "readme"]
)
def test_the_manuals_install_steps(steps, checkout):
    """A dry run, since this environment has every dependency and must stay as it is."""
    pip = 'pip() { "$PYTHON" -m pip "$@" --dry-run --no-index --no-build-isolation; }'
    script = [pip, steps.replace("$ ", ""), '"$PYTHON" -c "import askback; askback.Client()"']
    done = run("sh", "-ec", "\n".join(script), cwd=checkout, PYTHON=sys.executable)
    assert "Would install askback-" in done.stdout and "does not provide" not in done.stderr


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_it_works_with_no_django_and_names_a_missing_extra(source, request, programs, server, tmp_path):
    python, askback = programs / "python", programs / "askback"
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "uninstall", "--yes", "askback")
    run(*pip, "install", "--no-compile", request.getfixturevalue(source))
    (tmp_path / "questions.json").write_text(json.dumps([choice()]))
    here = {"cwd": tmp_path, "ASKBACK_URL": server.url, "ASKBACK_API_KEY": server.key}

    session = json.loads(run(askback, "ask", "questions.json", "--no-wait", **here).stdout)
    run(askback, "answer", session["answer_url"], "--reply", "1b", cwd=tmp_path)
    script = f"import askback.terminal.flow; print(askback.Client().wait({session['id']!r}).values)"
    assert run(python, "-c", script, **here).stdout == "{'engine': 'sqlite'}\n"

    assert "No module named 'django'" in run(python, "-c", "import django", check=False, **here).stderr
    assert "askback[langgraph]" in run(python, "-c", "import askback.langgraph", check=False, **here).stderr
    refused = run(askback, "mcp", check=False, **here)
    assert (refused.returncode, refused.stderr) == (
        1,
        'askback: This needs the mcp extra: pip install "askback[mcp]"\n',
    )
