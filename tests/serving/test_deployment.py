import subprocess
from configparser import ConfigParser

import pytest

from tests.support.server import MANAGE, ROOT, clean_environment


def manage(folder, *arguments, **environment):
    environment = clean_environment(ASKBACK_DATA_DIR=str(folder), **environment)
    return subprocess.run([*MANAGE, *arguments], env=environment, capture_output=True, text=True)


def test_the_deployment_check_is_clean_with_an_https_address(tmp_path):
    run = manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING", ASKBACK_BASE_URL="https://ask.example.com")
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"ASKBACK_BASE_URL": "ask.example.com"}, "must look like"),
        ({"DATABASE_URL": "mysql://x/y"}, "postgres://"),
        ({"ASKBACK_LOG_LEVEL": "loud"}, "ASKBACK_LOG_LEVEL must be"),
    ],
)
def test_a_wrong_setting_is_named_without_a_traceback(tmp_path, environment, cause):
    run = manage(tmp_path, "serve", **environment)
    assert run.returncode == 1
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


def test_a_port_in_use_is_named(tmp_path, server):
    run = manage(tmp_path, "serve", "--port", str(server.port))
    assert (run.returncode, "Choose another with --port" in run.stderr) == (1, True)


def test_signing_in_is_throttled(client, django_user_model):
    django_user_model.objects.create_user("analyst", password="right")
    attempts = [client.post("/accounts/login/", {"username": "analyst", "password": "wrong"}) for _ in range(5)]
    assert [attempt.status_code for attempt in attempts] == [200, 200, 200, 200, 429]
    for page in ("/accounts/login/", "/admin/login/"):
        assert client.post(page, {"username": "analyst", "password": "right"}).status_code == 429


def test_what_is_stored_is_private_even_in_a_folder_that_is_not(start_server, tmp_path):
    tmp_path.chmod(0o755)
    start_server("--no-jobs", DATABASE_URL="", ASKBACK_DATA_DIR=str(tmp_path))
    readable = {path.name for path in tmp_path.iterdir() if path.stat().st_mode & 0o077 and path.stat().st_size}
    assert (tmp_path / "askback.sqlite3").exists() and readable == set()


def test_the_systemd_unit_keeps_its_state_folder_private():
    unit = ConfigParser(strict=False)
    unit.read(ROOT / "deploy/askback.service")
    assert (unit["Service"]["StateDirectoryMode"], unit["Service"]["UMask"]) == ("0700", "0077")
