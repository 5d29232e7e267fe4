"""From `make run` in a fresh clone, with empty caches, to the first answer. It downloads the server's packages."""

import argparse
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from .servers import ROOT, answers_body, session_body

_NOT_FRESH = ("ASKBACK_", "DATABASE_URL", "DJANGO_", "PYTHONPATH", "VIRTUAL_ENV")


def measure(folder: Path, uv: str) -> str:
    subprocess.run(["git", "clone", "--quiet", ROOT, clone := folder / "askback"], check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    caches = {name: str(folder / name) for name in ("XDG_CACHE_HOME", "PIP_CACHE_DIR", "UV_CACHE_DIR", "HF_HOME")}
    variables = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_FRESH)} | caches
    command = ["make", "--silent", "run", f"UV={uv}", f"ARGS=--port {port}"]
    began = time.perf_counter()
    make = subprocess.Popen(command, cwd=clone, env=variables, stdout=subprocess.PIPE, text=True, process_group=0)
    try:
        keys = (found[1] for line in make.stdout or () if (found := re.search(r"API key: +(\S+)", line)))
        answer(port, next(keys, "") or sys.exit("The demo did not start."))
        waited = time.perf_counter() - began
        processes = [parent := psutil.Process(make.pid), *parent.children(recursive=True)]
        used = sum(sum(process.cpu_times()[:4]) for process in processes)
    finally:
        os.killpg(make.pid, signal.SIGKILL)
        make.wait()
    size = subprocess.check_output(["du", "-sm", clone / ".venv"], text=True).split()[0]
    return f"{waited:.0f} s to the first answer, {used:.0f} s of processor time, {size} MB in .venv"


def answer(port: int, key: str) -> None:
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client:
        client.headers["Authorization"] = f"Bearer {key}"
        session = client.post("/api/v1/sessions", json=session_body()).raise_for_status().json()
        client.get(session["answer_url"]).raise_for_status()
        client.post(f"/api/v1/sessions/{session['id']}/answers", json=answers_body()).raise_for_status()
        if client.get(f"/api/v1/sessions/{session['id']}").json()["status"] != "completed":
            sys.exit("The answer did not arrive.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installers", nargs="+", choices=["uv", "pip"])
    for installer in parser.parse_args().installers:
        uv = shutil.which("uv") or sys.exit("uv is not installed.") if installer == "uv" else ""
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            print(f"With {installer}: {measure(Path(folder), uv)}", flush=True)


if __name__ == "__main__":
    main()
