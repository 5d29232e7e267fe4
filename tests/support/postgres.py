"""A PostgreSQL cluster of a test's own, which it may stop."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from .programs import free_port, require_program


class Cluster:
    def __init__(self, folder):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")), reverse=True)
        self.programs = Path(require_program(*debian, "pg_ctl")).parent
        self.folder, self.port = folder, free_port()
        self.user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.

    def url(self, database="postgres"):
        return f"postgres://askback@127.0.0.1:{self.port}/{database}"

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        return subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")


@contextmanager
def own_cluster():
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder))
        if cluster.user:
            shutil.chown(folder, cluster.user)
        cluster.run("initdb", "-D", "data", "-U", "askback", "-A", "trust", "-E", "UTF8", "--no-sync")
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
