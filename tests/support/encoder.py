import pytest

from clarifications.llm.encoder import installed
from tests.support.programs import unavailable


@pytest.fixture(scope="session")
def encoder():
    return installed() or unavailable("The sentence encoder (manage.py fetch_encoder)")
