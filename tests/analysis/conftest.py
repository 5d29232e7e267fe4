import pytest

from tests.support.model import scripted_model


@pytest.fixture
def model(settings):
    """A scripted server, as this process's configured model."""
    with scripted_model() as server:
        settings.MODEL, settings.MODEL_BASE_URL = "scripted", server.url
        yield server
