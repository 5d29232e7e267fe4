"""Loopback ports that stay free while their owner restarts."""

import random
import socket
from contextlib import suppress

# Below those that the system hands out by itself.
_untried = iter(random.SystemRandom().sample(range(20_000, 32_000), 12_000))


def free_port() -> int:
    for port in _untried:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No port is free.")
