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
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true"
        time.sleep(0.05)
    return value
