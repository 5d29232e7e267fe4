"""The server, installed outside the checkout beside nothing but the packages of its lock file."""

import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import files
from pathlib import Path

import httpx
import pytest

from clarifications.llm import encoder as encoder_files
from clarifications.services import example_vectors
from tests.channels.support import serving
from tests.packaging.locks import SERVER, SMALL, pinned
from tests.support.forms import fill_in, soup_of
from tests.support.programs import require_program
from tests.support.questions import choice, picked
from tests.support.server import ROOT, Server, scratch_database

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
PARAPHRASE = {"question": choice("format", "CSV", "PDF"), "reply": "a spreadsheet"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("repository") / "askback"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "*-data", "__pycache__"))
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Test"]):
        subprocess.run([require_program("git"), *arguments], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, repository], check=True)
    return next(folder.glob("*.whl"))


@contextmanager
def installed(source, lock, folder, **variables):
    """A server in a new environment. The locked packages are linked in from this one, to spare the download."""
    venv.create(home := folder / "venv", symlinks=True)
    packages = next(home.glob("lib/*/site-packages"))
    for name in {file.parts[0] for package in pinned(lock) for file in files(package)} - {"..", "__pycache__"}:
        (packages / name).symlink_to(Path(sysconfig.get_path("purelib"), name))
    subprocess.run([*PIP, "--python", home / "bin/python", "install", "--no-compile", *OFFLINE, source], check=True)
    server = Server(folder, program=[home / "bin/askback-server"], PYTHONPATH="", **variables)
    try:
        yield server.start()
    finally:
        server.kill()


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("from_wheel")
    with (
        scratch_database() as url,
        installed(wheel, SERVER, folder, DATABASE_URL=url, ASKBACK_ENCODER=str(folder / "encoder")) as server,
    ):
        yield server


@pytest.fixture(scope="module")
def from_git(repository, from_wheel, tmp_path_factory):
    """Without the encoder's libraries. It shares the other's database, which spares a second migration."""
    data = {name: from_wheel.environment[name] for name in ("ASKBACK_DATA_DIR", "DATABASE_URL")}
    with installed(f"git+{repository.as_uri()}", SMALL, tmp_path_factory.mktemp("from_git"), **data) as server:
        server.key = from_wheel.key
        yield server


def test_the_wheel_claims_no_common_name(wheel):
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name}
    assert top_level == {"accounts", "askback_server", "clarifications", "reviews"}


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_it_asks_in_german_and_gives_the_answer(source, request):
    server = request.getfixturevalue(source)
    session = server.api.create(locale="de")
    with httpx.Client(base_url=server.url) as browser:
        page = soup_of(browser.get(session["answer_url"]))
        assert "Antworten senden" in page.main.text
        assets = [tag.get("src") or tag["href"] for tag in page.select("script[src], link[href]")]
        assert "/static/css/base.css" in assets
        assert [asset for asset in [*assets, "/api/docs"] if browser.get(asset).status_code != 200] == []
        fill_in(browser, session, q1="sqlite")
    assert server.api.read(session)["answers"] == [picked("engine", "sqlite")]
    assert server.api.post("/sessions", {"request": "reload profile"}).json()["analysis"]["source"] == "playbook"
    assert server.log.read_text().count("\n") == 1, "More than the greeting was logged"


class Hub(BaseHTTPRequestHandler):
    """Serves this machine's copy of the encoder as the model hub would."""

    def do_HEAD(self):
        name = self.path.partition(f"/{encoder_files.REPOSITORY}/resolve/{encoder_files.REVISION}/")[2]
        if not name:
            return self.send_error(404)
        content = (encoder_files.folder() / name).read_bytes()
        self.send_response(200)
        self.send_header("Content-Length", len(content))
        self.send_header("ETag", encoder_files.SHA256[name])
        self.send_header("X-Repo-Commit", encoder_files.REVISION)
        self.end_headers()
        return content

    def do_GET(self):
        self.wfile.write(self.do_HEAD() or b"")


def test_a_running_server_uses_the_encoder_once_it_is_fetched(from_wheel, encoder, monkeypatch):
    before = from_wheel.api.post("/resolve", PARAPHRASE).json()
    (folder := Path(from_wheel.environment["ASKBACK_ENCODER"])).mkdir()
    shutil.copy(encoder_files.folder() / example_vectors.FILE, folder)  # Encoding them again is slow.
    with serving(ThreadingHTTPServer(("127.0.0.1", 0), Hub)) as hub:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("HF_HOME", str(from_wheel.folder / "hub"))
        monkeypatch.delenv("HF_HUB_DISABLE_XET", raising=False)
        assert from_wheel.manage("fetch_encoder") == f"The sentence encoder is in {folder}.\n"
    after = from_wheel.api.post("/resolve", PARAPHRASE).json()
    assert (before["method"], after["method"]) == (None, "near_word")


def test_without_its_libraries_a_fetched_encoder_is_left_alone(from_git, encoder):
    assert from_git.api.post("/resolve", PARAPHRASE).json()["method"] is None
    with pytest.raises(AssertionError, match="libraries are not installed"):
        from_git.manage("fetch_encoder")
