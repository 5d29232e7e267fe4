"""From starting `serve` to its first response, on a new database and then on the same one again."""

import argparse
import os
import socket
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from tempfile import TemporaryDirectory

import psutil

from .servers import ROOT, START_SECONDS

FLOOR = "import django.contrib.admin, django.core.wsgi, django.db.models, uvicorn"


def first_response(python: str, folder: str, database_url: str, workers: int) -> tuple[float, float]:
    """Seconds until the sign-in page has arrived, and the processor seconds that the first process used."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [python, str(ROOT / "manage.py"), "serve", "--port", str(port), "--workers", str(workers)]
    variables = {"PATH": os.environ["PATH"], "HOME": folder, "DATABASE_URL": database_url}
    began = time.perf_counter()
    with subprocess.Popen(command, env=variables, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            while not _responds(port):
                if server.poll() is not None or time.perf_counter() - began > START_SECONDS:
                    sys.exit("The server did not start.")
                time.sleep(0.01)
            return time.perf_counter() - began, sum(psutil.Process(server.pid).cpu_times()[:2])
        finally:
            children = psutil.Process(server.pid).children() if server.poll() is None else []
            server.terminate()
            psutil.wait_procs(children, timeout=10)  # A worker that is still starting would slow the next round.


def _responds(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=START_SECONDS)
    with suppress(ConnectionError):
        connection.request("GET", "/accounts/login/")
        with connection.getresponse() as response:
            return response.status == 200 and b"</html>" in response.read()
    return False


def floor(python: str) -> float:
    began = time.perf_counter()
    subprocess.run([python, "-c", FLOOR], check=True)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database-url", default="", help="An empty PostgreSQL database. The default is SQLite.")
    parser.add_argument("--python", default=sys.executable, help="That of the environment to measure.")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        arguments = options.python, folder, options.database_url, options.workers
        print("New database: {:.2f} s, with {:.2f} s of processor time".format(*first_response(*arguments)))
        rounds = [(*first_response(*arguments), floor(options.python)) for _ in range(options.starts)]
    waits, used, floors = zip(*rounds, strict=True)
    wait, least = statistics.median(waits), statistics.median(floors)
    print(
        f"Migrated database: median {wait:.2f} s ({min(waits):.2f} to {max(waits):.2f}), "
        f"with {statistics.median(used):.2f} s of processor time"
    )
    print(f"Only importing Django and uvicorn: {least:.2f} s. A start takes {wait / least:.1f} times as long.")


if __name__ == "__main__":
    main()
