import pytest

from clarifications.core.analysis import Library
from clarifications.playbooks import bundled


@pytest.fixture(scope="session")
def library():
    return Library(bundled())
