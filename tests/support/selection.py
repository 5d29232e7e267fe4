"""Which tests are slow, which CI runs again on PostgreSQL, and how files are shared out among processes."""

import psutil
import pytest

from . import server

DATABASE_FIXTURES = {"django_db_setup", "server", "start_server"}
DATABASE_HELPERS = [server.running, server.scratch_database]
# These install a package, run an old release or a real model, or wait out a fault. Everyday changes seldom affect them.
SLOW = (
    *("tests/faults/", "tests/packaging/", "tests/upgrade/", "tests/test_contributing.py"),
    *("tests/analysis/test_real_model.py", "tests/analysis/test_hanging_model.py", "tests/client/test_typescript.py"),
    *("tests/serving/test_proxies.py", "tests/browser/test_first_run.py"),
)


def uses_the_database(item):
    imports_one = any(getattr(item.module, each.__name__, None) is each for each in DATABASE_HELPERS)
    return imports_one or DATABASE_FIXTURES & set(item.fixturenames) or item.get_closest_marker("django_db")


def pytest_itemcollected(item):
    if uses_the_database(item):
        item.add_marker("database")
    if item.nodeid.startswith(SLOW):
        item.add_marker("slow")


@pytest.fixture(autouse=True)
def _marked_if_it_uses_the_database(request):
    """Catches a test that gets at DATABASE_URL in a way that collection cannot see."""
    yield
    used = server.scratch_databases or DATABASE_FIXTURES & set(request.fixturenames)
    server.scratch_databases.clear()
    assert not used or request.node.get_closest_marker("database"), "Mark it with @pytest.mark.database"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files that start programs take longest, so they go first, and the core's short ones even out the end."""
    in_this_process = {item.path for item in items if "django_db_setup" in item.fixturenames}
    items.sort(key=lambda item: (item.nodeid.startswith("tests/core/"), item.path in in_this_process, item.path))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests also wait: for leases, retries, timers and the disk."""
    return len(psutil.Process().cpu_affinity()) + 1 if psutil.LINUX else None
