"""API keys: shown once, stored as a digest, revocable."""

import hashlib
import secrets
from typing import Any, cast

from django.db import transaction
from django.utils import timezone

from ..models import Agent, ApiKey

# Written out because every request runs it, and building it in the ORM cost more than running it.
_WORKING_KEY = """
    SELECT api_key.*, agent.name AS agent_name
    FROM clarifications_apikey api_key JOIN clarifications_agent agent ON agent.id = api_key.agent_id
    WHERE api_key.digest = %s AND api_key.revoked_at IS NULL
"""


def issue_key(agent: Agent) -> str:
    key = f"ab_{secrets.token_hex(24)}"
    ApiKey.objects.create(agent=agent, prefix=key[:11], digest=_digest(key))
    return key


def revoke_key(key: ApiKey) -> bool:
    """Whether it still worked until now."""
    return bool(ApiKey.objects.filter(pk=key.pk, revoked_at=None).update(revoked_at=timezone.now()))


@transaction.atomic
def rotate_key(key: ApiKey) -> str | None:
    """The key that replaces it, or None if it was revoked already, so that a repeat makes no second one."""
    return issue_key(key.agent) if revoke_key(key) else None


def find_key(key: str) -> ApiKey | None:
    row: Any = next(iter(ApiKey.objects.raw(_WORKING_KEY, [_digest(key)])), None)
    if row:
        row.agent = Agent.from_db(row._state.db, ["id", "name"], [row.agent_id, row.agent_name])
    return cast(ApiKey | None, row)


def _digest(key: str) -> str:
    # 192 random bits need no slow hash.
    return hashlib.sha256(key.encode()).hexdigest()
