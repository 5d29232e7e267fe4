"""API keys: shown once, stored as a digest, revocable."""

import hashlib
import secrets

from django.db import transaction
from django.utils import timezone

from accounts.audit import AuditAction, record

from ..models import Agent, ApiKey, plain_sql

_WORKING_KEY = """
    SELECT api_key.id, prefix, digest, agent_id, name, team_id, requires_sign_in
    FROM clarifications_apikey api_key JOIN clarifications_agent agent ON agent.id = api_key.agent_id
    WHERE api_key.digest = %s AND api_key.revoked_at IS NULL
"""


@transaction.atomic
def issue_key(agent: Agent) -> str:
    key = f"ab_{secrets.token_hex(24)}"
    row = ApiKey.objects.create(agent=agent, prefix=key[:11], digest=_digest(key))
    record(AuditAction.KEY_CREATED, agent, str(row), teams=[agent.team_id])
    return key


@transaction.atomic
def revoke_key(key: ApiKey) -> bool:
    """Whether it still worked until now."""
    if worked := bool(ApiKey.objects.filter(pk=key.pk, revoked_at=None).update(revoked_at=timezone.now())):
        record(AuditAction.KEY_REVOKED, key.agent, str(key), teams=[key.agent.team_id])
    return worked


@transaction.atomic
def rotate_key(key: ApiKey) -> str | None:
    """The key that replaces it, or None if it was revoked already, so that a repeat makes no second one."""
    return issue_key(key.agent) if revoke_key(key) else None


def find_key(key: str) -> ApiKey | None:
    for row in plain_sql.select(ApiKey, _WORKING_KEY, [_digest(key)]):
        agent = {name: row.pop(name) for name in ("name", "team_id", "requires_sign_in")}
        found = plain_sql.instance(ApiKey, row)
        found.agent = plain_sql.instance(Agent, agent | {"id": found.agent_id})
        return found
    return None


def _digest(key: str) -> str:
    # 192 random bits need no slow hash.
    return hashlib.sha256(key.encode()).hexdigest()
