"""A PostgreSQL cluster that may be stopped at will. Its settings are the defaults, so commits are synced to disk."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg

from .ports import free_port


def find_pg_ctl() -> str | None:
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")))
    return debian[-1] if debian else shutil.which("pg_ctl")


class Cluster:
    def __init__(self, folder: Path) -> None:
        if not (pg_ctl := find_pg_ctl()):
            raise FileNotFoundError("Install PostgreSQL: pg_ctl was not found.")
        self.programs, self.folder, self.port = Path(pg_ctl).parent, folder, free_port()
        self.user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.

    def url(self, database: str = "postgres") -> str:
        return f"postgres://askback@127.0.0.1:{self.port}/{database}"

    def run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def execute(self, sql: str) -> list[tuple[Any, ...]]:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode: str = "immediate") -> None:
        """`immediate` is a crash: nothing more is written, and the next start replays the log."""
        self.run("pg_ctl", "stop", "-D", "data", "-m", mode)


@contextmanager
def own_cluster() -> Iterator[Cluster]:
    with TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder))
        if cluster.user:
            shutil.chown(folder, cluster.user)
        cluster.run("initdb", "-D", "data", "-U", "askback", "-A", "trust", "-E", "UTF8", "--no-sync")
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
