"""Following one session through its changes, across outages."""

import logging
import math
import time
from datetime import UTC, datetime

from ._http import Connection
from .errors import Unreachable, WaitTimeout
from .models import Session

# Below the minute after which common proxies drop a quiet connection.
POLL_SECONDS = 50
REST_SECONDS = 0.5

logger = logging.getLogger("askback")


def deadline_after(timeout: float | None) -> float:
    return math.inf if timeout is None else time.monotonic() + timeout


async def next_change(connection: Connection, path: str, session: Session, deadline: float = math.inf) -> Session:
    """The session once it has moved on. An outage is sat out for as long as the session could still be answered."""
    while (remaining := deadline - time.monotonic()) > 0:
        params = {"wait": round(min(remaining, POLL_SECONDS), 3), "after": session.revision}
        try:
            latest = await connection.call(Session, path, params=params, deadline=deadline)
        except Unreachable as error:
            if datetime.now(UTC) > session.expires_at:
                raise
            logger.warning("%s. Still waiting for session %s.", error, session.id)
        else:
            if latest.revision > session.revision or latest.is_final:
                return latest
        # A server that is shutting down returns at once; asking again at once would spin.
        await connection.sleep(min(REST_SECONDS, max(deadline - time.monotonic(), 0)))
    raise WaitTimeout(session)
