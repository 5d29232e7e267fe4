"""A real `manage.py serve` on a scratch database: SQLite, or PostgreSQL when DATABASE_URL is set."""

import atexit
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import uuid
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest

from .api import LiveApi
from .programs import eventually, free_port

ROOT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
PASSWORD = "correct horse battery"
ADMIN = "admin"
AGENT = "Release planner"
QUICK_SIGN_IN = {"DJANGO_SETTINGS_MODULE": "tests.support.server_settings"}

scratch_databases = []
"""Those made since the last test ended."""


def clean_environment(**extra):
    ours = ("ASKBACK_", "DJANGO_", "DATABASE_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | extra


class Server:
    def __init__(self, folder, *arguments, program=MANAGE, command="serve", **environment):
        self.folder, self.program, self.port = folder, program, free_port()
        self.arguments = [command, "--port", str(self.port), *arguments]
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {"ASKBACK_DATA_DIR": str(folder / "data"), "ASKBACK_BASE_URL": self.url, **environment}
        self.log = folder / f"server-{self.port}.log"
        self.process = None

    def start(self):
        assert "DATABASE_URL" in self.environment, "Give it scratch_database(), or it never runs on PostgreSQL"
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, *self.arguments],
                env=clean_environment(**self.environment),
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        eventually(self._is_up, seconds=120)
        return self

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", verify=False).status_code == 200

    def stop(self):
        """Gracefully, as a service manager would."""
        self.process.terminate()
        self.process.wait(60)
        self.kill()

    def kill(self):
        """Outright, with its worker."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def manage(self, *arguments):
        done = subprocess.run(
            [*self.program, *arguments],
            env=clean_environment(**self.environment),
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        """Run code with Django set up on this server's database, and give what it prints."""
        return self.manage("shell", "--no-imports", "-c", code)

    @contextmanager
    def database(self):
        """A connection of the test's own, which commits at the end."""
        url, file = self.environment.get("DATABASE_URL"), Path(self.environment["ASKBACK_DATA_DIR"], "askback.sqlite3")
        with closing(psycopg.connect(url) if url else sqlite3.connect(file, timeout=60)) as connection, connection:
            yield connection

    def add_user(self, username, role="", email=""):
        """With ADMIN's password, and in SQL, since starting Django for it takes two seconds."""
        with self.database() as database:
            database.execute(
                "INSERT INTO auth_user"
                " (username, password, date_joined, first_name, last_name, email, is_active, is_staff, is_superuser)"
                f" SELECT '{username}', password, date_joined, '', '', '{email}', true, false, false"
                f" FROM auth_user WHERE username = '{ADMIN}'"
            )
            database.execute(
                "INSERT INTO auth_user_groups (user_id, group_id) SELECT auth_user.id, auth_group.id"
                f" FROM auth_user, auth_group WHERE username = '{username}' AND name = '{role}'"
            )
        return username

    @cached_property
    def key(self):
        return self.manage("create_agent", AGENT).split()[-1]

    @cached_property
    def api(self):
        return LiveApi(self.url, self.key)


@contextmanager
def scratch_database(template="template1"):
    """The address of a new database beside the one in DATABASE_URL, or "" for SQLite."""
    scratch_databases.append(name := f"askback_{uuid.uuid4().hex}")
    if not (url := os.environ.get("DATABASE_URL")):
        yield ""
        return
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield urlsplit(url)._replace(path=f"/{name}").geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@cache
def migrated():
    """A database to copy, with AGENT and ADMIN in it, since migrating is most of a server's first start."""
    atexit.register((stack := ExitStack()).close)
    folder = Path(stack.enter_context(TemporaryDirectory()))
    template = Server(folder, DATABASE_URL=stack.enter_context(scratch_database()), **QUICK_SIGN_IN)
    template.key = template.python(
        "from django.contrib.auth.models import Group, User\n"
        "from django.core.management import call_command\n"
        "call_command('migrate', skip_checks=True)\n"
        f"User.objects.create_user({ADMIN!r}, password={PASSWORD!r}).groups.add(Group.objects.get(name='Admin'))\n"
        f"call_command('create_agent', {AGENT!r})"
    ).split()[-1]
    return template


@contextmanager
def running(folder, *arguments, **options):
    template = "template1"
    usual = os.environ.get("DATABASE_URL", "")
    own_data = (
        options.keys() & {"ASKBACK_DATA_DIR", "program", "command"} or options.get("DATABASE_URL", usual) != usual
    )
    if copied := not own_data:
        shutil.copytree(migrated().folder / "data", folder / "data")
        template = urlsplit(migrated().environment["DATABASE_URL"]).path.lstrip("/")
    if not options.keys() & {"program", "command"}:
        options = QUICK_SIGN_IN | options
    with scratch_database(template) as database:
        server = Server(folder, *arguments, **{"DATABASE_URL": database, **options})
        if copied:
            server.key = migrated().key
        try:
            yield server.start()
        finally:
            server.kill()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests, so leave it running and its configuration alone."""
    with running(tmp_path_factory.mktemp("server"), ASKBACK_ALLOW_PRIVATE_ADDRESSES="1") as shared:
        yield shared


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a server of the test's own, from flags and environment variables. `beside` shares another's database."""
    with ExitStack() as stack:

        def start(*arguments, beside=None, **options):
            shared = {name: beside.environment[name] for name in ("ASKBACK_DATA_DIR", "DATABASE_URL")} if beside else {}
            return stack.enter_context(running(tmp_path_factory.mktemp("server"), *arguments, **shared, **options))

        yield start
