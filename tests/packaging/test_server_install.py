"""The server, installed outside the checkout. Its dependencies are borrowed from this environment."""

import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile

import httpx
import pytest

from tests.support.forms import fill_in
from tests.support.programs import require_program
from tests.support.questions import picked
from tests.support.server import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("repository") / "askback"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "*-data", "__pycache__"))
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Test"]):
        subprocess.run([require_program("git"), *arguments], cwd=folder, check=True)
    return folder


def build_wheel(source, folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    return build_wheel(repository, tmp_path_factory.mktemp("dist"))


def checksums(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {file.filename: file.CRC for file in archive.infolist()}


def test_a_git_url_installs_the_same_files_as_the_wheel(repository, wheel, tmp_path):
    assert checksums(build_wheel(f"git+file://{repository}", tmp_path)) == checksums(wheel)


def test_the_installed_command_serves(wheel, tmp_path, start_server):
    top_level = {name.split("/")[0] for name in checksums(wheel) if ".dist-info" not in name}
    assert top_level == {"accounts", "askback_server", "clarifications", "reviews"}

    venv.create(home := tmp_path / "venv")
    subprocess.run([*PIP, "--python", home / "bin/python", "install", *OFFLINE, wheel], check=True)
    # A path in a .pth file is not searched for further .pth files, so the checkout itself stays out of reach.
    (next(home.glob("lib/*/site-packages")) / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    server = start_server(program=[home / "bin/askback-server"])

    session = server.api.create()
    with httpx.Client(base_url=server.url) as browser:
        assert browser.get("/static/css/base.css").status_code == 200
        fill_in(browser, session, q1="sqlite")
    assert server.api.read(session)["answers"] == [picked("engine", "sqlite")]
    assert server.api.post("/sessions", {"request": "reload profile"}).json()["analysis"]["source"] == "playbook"
