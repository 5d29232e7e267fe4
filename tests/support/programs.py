"""Outside programs that tests need."""

import os
import shutil
import socket
import time

import pytest


def unavailable(what):
    """A skip on a developer's machine, a failure in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def require_program(*names):
    return next(filter(None, map(shutil.which, names)), None) or unavailable(names[0])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=30):
    """The condition's value, once it is truthy."""
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, "The condition never came true"
        time.sleep(min(0.05 + waited / 10, 0.3))  # Eager polling takes the processor from what it waits for.
    return value
