"""Two servers and two workers on one PostgreSQL behind nginx, and the faults that they can be dealt."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import cycle
from pathlib import Path

import httpx

from ..ports import free_port
from ..postgres import Cluster, own_cluster
from ..servers import MANAGE, ROOT, START_SECONDS
from .proxy import nginx_command

PEOPLE = ("ann", "bob", "cy")
PASSWORD = "correct horse battery"
LEASE_SECONDS = 3
SERVER_KILLED = "server killed"
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost -out fullchain.pem -keyout privkey.pem"
)
SET_UP = f"""
from django.contrib.auth.models import Group, User
from django.core.management import call_command
call_command("migrate", verbosity=0, skip_checks=True)
for name in {PEOPLE}:
    User.objects.create_user(name, password={PASSWORD!r}).groups.add(Group.objects.get(name="Admin"))
call_command("create_agent", "Load")
"""


class Process:
    def __init__(self, name: str, command: list[str], folder: Path, variables: Mapping[str, str]) -> None:
        self.name, self._command, self._folder = name, command, folder
        self._variables = {**variables, "PGAPPNAME": name}
        self.log = folder / f"{name}.log"
        self.start()

    def start(self) -> None:
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                self._command, env=self._variables, cwd=self._folder, stdout=log, stderr=log
            )

    def require_running(self) -> None:
        if self._process.poll() is not None:
            raise RuntimeError(f"{self.name} ended by itself:\n{self.log.read_text()[-2000:]}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


class Deployment:
    def __init__(self, folder: Path, cluster: Cluster, stack: ExitStack, overrides: Mapping[str, str]) -> None:
        self.cluster, self.certificate = cluster, folder / "fullchain.pem"
        https, self._ports = free_port(), [free_port(), free_port()]
        self.url = f"https://localhost:{https}"
        variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "PYTHONPATH": str(ROOT),
            "DATABASE_URL": cluster.url(),
            "ASKBACK_BASE_URL": self.url,
            "ASKBACK_JOB_LEASE": str(LEASE_SECONDS),
            "ASKBACK_ALLOW_PRIVATE_ADDRESSES": "1",
            **{name: value.format(port=cluster.port) for name, value in overrides.items()},
        }

        def start(name: str, command: list[str]) -> Process:
            process = Process(name, command, folder, variables)
            stack.callback(process.kill)
            return process

        subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        printed = subprocess.check_output([*MANAGE, "shell", "--no-imports", "-c", SET_UP], cwd=folder, env=variables)
        self.key = printed.decode().split()[-1]
        self._probe = stack.enter_context(httpx.Client(timeout=30, trust_env=False))
        self._proxy = start("proxy", nginx_command(folder, https=https, http=free_port(), upstreams=self._ports))
        self._servers = [
            start(f"server-{number}", [*MANAGE, "serve", "--no-jobs", "--port", str(port)])
            for number, port in enumerate(self._ports, 1)
        ]
        self._workers = [start(f"worker-{number}", [*MANAGE, "worker"]) for number in (1, 2)]

    def faults(self) -> Iterator[tuple[str, Callable[[], None]]]:
        """Without end. Each also starts again what it stopped."""
        for server, worker, mode in cycle(zip(self._servers, self._workers, ("immediate", "fast"), strict=True)):
            yield SERVER_KILLED, partial(_kill_and_start, server)
            yield "worker killed", partial(_kill_and_start, worker)
            yield f"database stopped, {mode}", partial(self._restart_database, mode)

    def await_recovery(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not self._is_whole():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The servers and workers did not recover in {START_SECONDS} seconds.")
            time.sleep(0.1)

    def _restart_database(self, mode: str) -> None:
        self.cluster.stop(mode)
        self.cluster.start()

    def _is_whole(self) -> bool:
        for process in (self._proxy, *self._servers, *self._workers):
            process.require_running()
        with suppress(httpx.TransportError):
            if all(self._probe.get(f"http://127.0.0.1:{port}/healthz").is_success for port in self._ports):
                at_work = self.cluster.execute("SELECT application_name FROM pg_stat_activity WHERE query <> ''")
                return all((worker.name,) in at_work for worker in self._workers)
        return False


def _kill_and_start(process: Process) -> None:
    process.kill()
    process.start()


@contextmanager
def deployed(folder: Path, overrides: Mapping[str, str]) -> Iterator[Deployment]:
    with own_cluster() as cluster, ExitStack() as stack:
        deployment = Deployment(folder, cluster, stack, overrides)
        deployment.await_recovery()
        yield deployment
