import pytest

import askback


@pytest.fixture(scope="module")
def client(server):
    with askback.Client(server.url, server.key) as connected:
        yield connected
