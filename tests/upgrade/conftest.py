"""The released commit writes a database, and today's server starts on it."""

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from psycopg.types.string import TextLoader

from tests.channels.support import Receiver, mail_server, serving
from tests.support.postgres import own_cluster
from tests.support.programs import require_program, unavailable
from tests.support.server import ROOT, Server, clean_environment

RELEASE = "5d48170"
HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def run_released(tmp_path_factory):
    """Runs Python on the released code, and gives what it prints."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run([require_program("git"), "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        unavailable(f"The history back to {RELEASE}")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)

    def run(*arguments, **environment):
        paths = {"RELEASE": str(folder), "PYTHONPATH": f"{folder}:{folder / 'client/src'}"}
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=folder,
            env=clean_environment(**paths, **environment),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def tables_of(server):
    """Every row of Askback's tables as it is stored, by table."""
    on_postgres = server.environment["DATABASE_URL"]
    names = "SELECT tablename FROM pg_tables" if on_postgres else "SELECT tbl_name FROM sqlite_master"
    tables = {}
    with server.database() as database:
        if on_postgres:
            database.adapters.register_loader("jsonb", TextLoader)  # An upgrade turns some of it into text.
        for name in {name for (name,) in database.execute(names) if name.startswith(("clarifications_", "reviews_"))}:
            cursor = database.execute(f"SELECT * FROM {name}")
            columns = [column[0] for column in cursor.description]
            tables[name] = [dict(zip(columns, row, strict=True)) for row in cursor]
    return tables


@pytest.fixture(scope="module", params=["SQLite", "PostgreSQL"])
def upgrade(request, run_released, tmp_path_factory):
    with ExitStack() as stack:
        hooks, chat = (stack.enter_context(serving(Receiver())) for _ in range(2))
        mailbox = stack.enter_context(mail_server())
        server = Server(
            tmp_path_factory.mktemp("upgraded"),
            "--no-jobs",
            DATABASE_URL=stack.enter_context(own_cluster()).url() if request.param == "PostgreSQL" else "",
            ASKBACK_ALLOW_PRIVATE_ADDRESSES="1",
            ASKBACK_EMAIL_URL=f"smtp://127.0.0.1:{mailbox.port}",
        )
        script = f"import runpy; runpy.run_path({str(HERE / 'released_data.py')!r})"
        addresses = {"WEBHOOK": f"{hooks.url}/hush", "CHAT": f"ntfy://{chat.host}/hush"}
        seen = run_released("manage.py", "shell", "--no-imports", "-c", script, **server.environment, **addresses)
        released, before = SimpleNamespace(**json.loads(seen)), tables_of(server)

        stack.callback(server.kill)
        server.key = released.key
        server.start()
        yield SimpleNamespace(
            released=released,
            before=before,
            after=tables_of(server),
            # Read at once, since later tests carry the sessions on.
            sessions=[server.api.read(session) for session in released.sessions],
            events={session["id"]: server.api.events(session) for session in released.sessions},
            server=server,
            browser=stack.enter_context(
                httpx.Client(base_url=server.url, cookies={"sessionid": released.cookie}, timeout=60)
            ),
            hooks=hooks,
            chat=chat,
            mailbox=mailbox,
        )
