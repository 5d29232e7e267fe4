import pytest

from tests.channels.support import Receiver, mail_server, serving
from tests.support.slack import slack as slack
from tests.teams.conftest import people as people


@pytest.fixture
def receiver():
    with serving(Receiver()) as server:
        yield server


@pytest.fixture
def loopback(transactional_db, settings):
    """Deliveries may go to the test's own servers. Transactional, as sending closes the database connection."""
    settings.ALLOW_PRIVATE_ADDRESSES = True


@pytest.fixture
def mailbox(transactional_db, settings):
    with mail_server() as mailbox:
        settings.EMAIL_URL = f"smtp://127.0.0.1:{mailbox.port}"
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mailbox.port
        yield mailbox
