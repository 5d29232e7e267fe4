"""schemathesis, briefly and with a fixed seed, against the schema that the server publishes."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,ignored_auth"


@pytest.mark.timeout(400)
def test_generated_requests_find_no_server_error_and_no_mismatch(start_server, tmp_path):
    server = start_server("--no-jobs", ASKBACK_RATE_LIMIT="0")
    session = server.api.create()
    token = server.api.create()["answer_url"].rsplit("/", 1)[1]
    # Real IDs get requests past the 404, and a short wait keeps the run short.
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\n"path.id" = "{session["id"]}"\n"path.token" = "{token}"\n"query.wait" = 0\n'
    )
    assert httpx.get(f"{server.url}/api/schema").json()["openapi"] == "3.1.0"
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/schema"),
            *("--header", f"Authorization: Bearer {server.key}", "--checks", CHECKS),
            *("--phases", "examples,fuzzing", "--max-examples", "15", "--seed", "8", "--suppress-health-check", "all"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
