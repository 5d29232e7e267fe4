import re
import subprocess
from configparser import ConfigParser

import pytest

from tests.support.programs import free_port
from tests.support.server import MANAGE, ROOT, clean_environment


def manage(folder, *arguments, **environment):
    environment = clean_environment(ASKBACK_DATA_DIR=str(folder), **environment)
    return subprocess.run([*MANAGE, *arguments], env=environment, capture_output=True, text=True)


def check_deploy(folder, **environment):
    environment = {"ASKBACK_BASE_URL": "https://ask.example.com", "ASKBACK_ENCODER": "off"} | environment
    return manage(folder, "check", "--deploy", "--fail-level", "WARNING", **environment)


def test_the_deployment_check_is_clean_before_the_first_start_and_makes_no_database(tmp_path):
    run = check_deploy(tmp_path)
    assert (run.returncode, run.stderr) == (0, "")
    assert [path.name for path in tmp_path.iterdir()] == ["secret_key"]


def test_the_deployment_check_names_many_faults_at_once_and_no_secret(tmp_path):
    closed = f"127.0.0.1:{free_port()}"
    run = check_deploy(
        tmp_path,
        ASKBACK_BASE_URL="http://ask.example.com",
        ASKBACK_SECRET_KEY="hunter2",
        ASKBACK_DEBUG="1",
        DATABASE_URL=f"postgres://askback:hunter2@{closed}/askback",
        ASKBACK_EMAIL_URL=f"smtp+tls://askback:hunter2@{closed}",
        ASKBACK_OIDC_ISSUER=f"http://{closed}",
        ASKBACK_OIDC_CLIENT_ID="askback",
        ASKBACK_OIDC_CLIENT_SECRET="hunter2",
    )
    reported = re.findall(r"^[\w -]+: \(([\w.-]+)\) ", run.stderr, re.MULTILINE)
    subjects = ["base-url", "database", "debug", "email", "secret-key", "sign-on"]
    assert (run.returncode, sorted(reported)) == (1, [f"askback.{subject}" for subject in subjects])
    assert "Connection refused" in run.stderr
    assert not re.search(r"hunter2|Traceback|security\.W", run.stdout + run.stderr)


def test_the_deployment_check_names_a_damaged_database(tmp_path):
    (tmp_path / "askback.sqlite3").write_text("Not a database. " * 100)
    assert "(askback.database) It cannot be read: file is not a database" in check_deploy(tmp_path).stderr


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
