"""What a view calls in order to wait."""

from collections.abc import Callable

from django.http import HttpRequest

from ..models import Session
from ..services import find_session, session_topic, up_to_date
from ..waiting import waiter_of


def session_with_news(
    request: HttpRequest, session: Session, *, seconds: float, has_news: Callable[[Session], bool]
) -> Session | None:
    """The session once it has news or the time is up. On None, return anything: the view will run again."""
    session = up_to_date(session)
    waiter = waiter_of(request)
    if waiter is None or not seconds or has_news(session):
        return session
    if waiter.topic is None:
        waiter.watch(session_topic(session.pk))
        # It may have changed between the caller's read and the subscription.
        agent, session = session.agent, find_session(session.pk)
        session.agent = agent
        if has_news(session):
            return session
    return None if waiter.park(seconds, until=None if session.is_final else session.expires_at) else session
