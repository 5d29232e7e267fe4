"""Servers to measure, each on a scratch folder and a loopback port."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil

ROOT = Path(__file__).parents[1]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
METRICS_TOKEN = "benchmark"
START_SECONDS = 120


@dataclass
class Running:
    pid: int
    port: int
    folder: Path
    client: httpx.Client
    variables: dict[str, str]

    def call(self, path: str, body: object = None) -> Any:
        response = self.client.get(path) if body is None else self.client.post(path, json=body)
        return response.raise_for_status().json()

    def authorise(self, token: str) -> None:
        self.client.headers["Authorization"] = f"Bearer {token}"

    def processor_seconds(self) -> float:
        """So far, with those of its child processes."""
        process = psutil.Process(self.pid)
        return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children(recursive=True)])


@contextmanager
def launched(command: list[str], **variables: str) -> Iterator[Running]:
    """`{port}` and `{folder}` are filled in."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as folder, (Path(folder) / "log").open("w") as log:
        process = subprocess.Popen(
            [part.format(port=port, folder=folder) for part in command],
            env={"PATH": os.environ["PATH"], "HOME": folder, "PYTHONPATH": str(ROOT), **variables},
            cwd=folder,
            stdout=log,
            stderr=log,
        )
        try:
            _await_port(port, process, Path(log.name))
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client:
                yield Running(process.pid, port, Path(folder), client, variables)
        finally:
            process.terminate()
            process.wait()


@contextmanager
def askback(database_url: str = "", *flags: str, **more: str) -> Iterator[Running]:
    """With default settings, but for a rate limit that counts every request and is never reached."""
    variables = {
        "ASKBACK_RATE_LIMIT": str(10**9),
        "ASKBACK_METRICS_TOKEN": METRICS_TOKEN,
        "DATABASE_URL": database_url,
        **more,
    }
    with launched([*MANAGE, "serve", "--port", "{port}", *flags], **variables) as server:
        server.authorise(new_key(server, "Benchmark"))
        yield server


@contextmanager
def launched_beside(first: Running, *flags: str) -> Iterator[Running]:
    """Another Askback on the same data, called with the same key."""
    variables = first.variables | {"ASKBACK_DATA_DIR": str(first.folder / "askback-data")}
    with launched([*MANAGE, "serve", "--port", "{port}", *flags], **variables) as server:
        server.client.headers["Authorization"] = first.client.headers["Authorization"]
        yield server


def new_key(server: Running, agent: str) -> str:
    printed = subprocess.check_output([*MANAGE, "create_agent", agent], cwd=server.folder, env=server.variables)
    return printed.decode().split()[-1]


def session_body(questions: int = 3, choices: int = 4) -> dict[str, Any]:
    options = [{"id": f"c{n}", "label": f"Option {n}"} for n in range(choices)]
    asked = [
        {"id": f"q{n}", "question": f"Question {n}?", "question_type": "choice", "choices": options}
        for n in range(questions)
    ]
    return {"request": "Choose", "questions": asked}


def answers_body(questions: int = 3) -> dict[str, Any]:
    return {"answers": [{"question_id": f"q{n}", "selection": {"id": "c1"}} for n in range(questions)]}


def _await_port(port: int, process: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    sys.exit(f"The server did not start:\n{log.read_text()}")
