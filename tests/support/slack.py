import pytest

from clarifications.models.deliveries import Disclosure
from tests.channels.support import serving
from tests.channels.workspace import SIGNING_SECRET, TOKEN, Workspace, in_channel


@pytest.fixture
def slack(transactional_db, settings, agent):
    """The agent shows its questions in #approvals, of which ann, bob and zed are members."""
    with serving(Workspace()) as workspace:
        settings.SLACK_BOT_TOKEN, settings.SLACK_SIGNING_SECRET = TOKEN, SIGNING_SECRET
        settings.SLACK_API_URL = workspace.api_url
        in_channel(agent)
        Disclosure.objects.create(agent=agent)
        for name in ("ann", "bob", "zed"):
            workspace.add(name)
        yield workspace
