"""Everything that the client raises descends from `AskbackError`."""

from pydantic import ValidationError

from ._decision import Decision
from .models import Problem, Session


class AskbackError(Exception):
    pass


class ConfigurationError(AskbackError):
    """The address, key or link is missing or malformed."""


class Unreachable(AskbackError):
    """The server did not respond, or stayed unavailable, through every retry."""


class ApiError(AskbackError):
    """The server refused the call."""

    def __init__(self, status: int, problem: Problem) -> None:
        super().__init__(status, problem)
        self.status = status
        self.detail = problem.detail
        self.errors = problem.errors
        self.session_status = problem.session_status

    def __str__(self) -> str:
        faults = [f"{fault.detail} (at {fault.pointer})" if fault.pointer else fault.detail for fault in self.errors]
        return "\n".join(faults) or self.detail


class Unauthorized(ApiError):
    """The key is wrong or revoked, or the link needs a sign-in."""


class NotFound(ApiError):
    """There is no such session for this key."""


class AlreadyClosed(ApiError):
    """The session was final before this call; `session_status` says how."""


class InvalidRequest(ApiError):
    """The input was refused; `errors` lists every fault."""


class WaitTimeout(AskbackError):
    """This process stopped waiting. The session lives on, and can be waited for again."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session

    def __str__(self) -> str:
        return f"Stopped waiting for session {self.session.id}, which is still {self.session.status}."


class NotCompleted(AskbackError):
    """The session is final but has no full set of answers."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session

    def __str__(self) -> str:
        reason = f": {self.session.reason}" if self.session.reason else "."
        return f"Session {self.session.id} ended as {self.session.status}{reason}"


class SessionDeclined(NotCompleted):
    """The respondent would rather not answer."""


class SessionCancelled(NotCompleted):
    """The agent withdrew the questions."""


class SessionExpired(NotCompleted):
    """Nobody answered within the session's lifetime."""


class SessionUnresolved(NotCompleted):
    """The replies could not be turned into answers."""


class AnswersRejected(AskbackError):
    """The pydantic model refused the answers, also after they were asked for again."""

    def __init__(self, session: Session, error: ValidationError) -> None:
        super().__init__(session, error)
        self.session = session
        self.error = error

    def __str__(self) -> str:
        # Without the values, which may be secret.
        faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in self.error.errors())
        return f"The answers of session {self.session.id} do not fit the model: {faults}"


class SecretsWithheld(AskbackError):
    """The session holds a mask where a secret was, since secrets are erased a day after it closes."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session

    def __str__(self) -> str:
        return f"The secrets of session {self.session.id} are no longer there. Ask again in a new session."


class NotApproved(AskbackError):
    """The action must not run. The message says why, in words for a model."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        self.decision = decision

    def __str__(self) -> str:
        return self.decision.message


_BY_HTTP_STATUS: dict[int, type[ApiError]] = {
    400: InvalidRequest,
    401: Unauthorized,
    403: Unauthorized,
    404: NotFound,
    409: AlreadyClosed,
    413: InvalidRequest,
    422: InvalidRequest,
}
_BY_SESSION_STATUS = {
    "declined": SessionDeclined,
    "cancelled": SessionCancelled,
    "expired": SessionExpired,
    "unresolved": SessionUnresolved,
}


def refusal(status: int, problem: Problem) -> ApiError:
    return _BY_HTTP_STATUS.get(status, ApiError)(status, problem)


def completed(session: Session) -> Session:
    """This final session if it was completed. Any other ending is raised, so that it cannot pass for an answer."""
    if session.status != "completed":
        raise _BY_SESSION_STATUS[session.status](session)
    return session
