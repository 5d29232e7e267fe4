"""The second pass of CI is worth nothing if its tests quietly fall back on SQLite."""

import os

from django.db import connection

VENDOR = "postgresql" if os.environ.get("DATABASE_URL") else "sqlite"


def test_this_process_uses_the_chosen_database(api, request):
    assert connection.vendor == VENDOR
    assert request.node.get_closest_marker("database")


def test_a_server_uses_the_chosen_database(server, request):
    server.api.create()
    assert (server.folder / "data/askback.sqlite3").exists() == (VENDOR == "sqlite")
    assert request.node.get_closest_marker("database")
