"""The tools. Clients cut long calls short, so each returns within about 25 seconds, if only to say "pending"."""

import functools
import json
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from importlib.metadata import version
from types import MethodType
from typing import Annotated, Any

import anyio
from anyio.abc import TaskGroup
from mcp.server.mcpserver import Context, RequestStateSecurity
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import InputRequiredResult, ToolAnnotations
from pydantic import Field

from .._calls import Calls
from ..client import AsyncClient
from ..errors import AlreadyClosed, AskbackError, Unreachable
from ..models import Questions, Session, SessionOptions, Status
from .elicitation import Offer, can_show_forms, carries_forms_in_results, returned_form, show_beside_the_call
from .form import Form
from .other_choices import with_others_marked
from .report import Report, report
from .strict_server import StrictServer
from .tool_schemas import (
    Assignee,
    Assignees,
    Background,
    Escalate,
    ExpiresIn,
    Follows,
    Glossary,
    Metadata,
    OnExpiry,
    QuestionList,
    Quorum,
    RemindAfter,
    Request,
    SignedIn,
)

WAIT_SECONDS = 24
CALL_SECONDS = 25
RETRY_SECONDS = 15
WITHDRAW_SECONDS = 5
MOST_LISTED = 20
FORM_SECONDS = 7 * 24 * 3600

WHO_ANSWERS = ("assignee", "assignees", "signed_in", "quorum", "escalate")

INSTRUCTIONS = (
    "Askback puts your questions to a person, who may be away from this chat. Use it instead of guessing when a "
    'choice is theirs to make. "pending" is not an answer: show them answer_url and keep calling wait.'
)
CALL_CANCELLED = "The agent stopped waiting for an answer."
FORM_FAILED = "The form gave no answer, so the person needs the link."


class Tools:
    def __init__(self, client: Calls, tasks: TaskGroup, *, forms: bool, who: SessionOptions) -> None:
        self._client = client
        self._tasks = tasks
        self._who = who
        self._forms = forms
        # For each session opened here that may have a form, the last round whose form was offered.
        self._offered: dict[str, int] = {}
        # Sessions whose ID the model has not been given, so that it can neither wait for them nor cancel them.
        self._unreported: set[str] = set()

    async def ask(
        self,
        request: Request,
        questions: QuestionList,
        ctx: Context[Any, Any],
        context: Background = "",
        assignee: Assignee = None,
        expires_in: ExpiresIn = None,
        glossary: Glossary = None,
        follows: Follows = None,
        metadata: Metadata = None,
        assignees: Assignees = None,
        signed_in: SignedIn = None,
        quorum: Quorum = None,
        remind_after: RemindAfter = None,
        escalate: Escalate = None,
        on_expiry: OnExpiry = None,
    ) -> Report | InputRequiredResult:
        """Ask a person one or more questions. Returns the answers, or "pending" with a link to show them."""
        options = {"expires_in": expires_in, "glossary": glossary, "follows": follows, "metadata": metadata}
        who = {"assignee": assignee, "assignees": assignees, "signed_in": signed_in, "quorum": quorum}
        timers = {"remind_after": remind_after, "escalate": escalate, "on_expiry": on_expiry}
        return await self._open(
            ctx, request, list(map(with_others_marked, questions)), context=context, **options, **who, **timers
        )

    async def clarify(
        self,
        request: Annotated[str, Field(description="The user's request, in their own words.")],
        ctx: Context[Any, Any],
        context: Background = "",
        domain: Annotated[str | None, Field(description='The field of the request, such as "shell".')] = None,
        known: Annotated[dict[str, str] | None, Field(description='What you know, as {"shell": "zsh"}.')] = None,
        playbook: Annotated[str | None, Field(description="A playbook to use, if you were told of one.")] = None,
        assignee: Assignee = None,
        expires_in: ExpiresIn = None,
        glossary: Glossary = None,
        follows: Follows = None,
        metadata: Metadata = None,
        assignees: Assignees = None,
        signed_in: SignedIn = None,
        quorum: Quorum = None,
        remind_after: RemindAfter = None,
        escalate: Escalate = None,
        on_expiry: OnExpiry = None,
    ) -> Report | InputRequiredResult:
        """Have Askback work out what a vague request leaves open, and ask that. Completes with enhanced_request."""
        options = {"expires_in": expires_in, "glossary": glossary, "follows": follows, "metadata": metadata}
        who = {"assignee": assignee, "assignees": assignees, "signed_in": signed_in, "quorum": quorum}
        timers = {"remind_after": remind_after, "escalate": escalate, "on_expiry": on_expiry}
        hints = {"domain": domain, "known": known, "playbook": playbook}
        return await self._open(ctx, request, None, context=context, **options, **who, **timers, **hints)

    async def wait(
        self,
        session_id: str,
        ctx: Context[Any, Any],
        seconds: Annotated[float, Field(ge=0, description="At most about 25.")] = WAIT_SECONDS,
    ) -> Report | InputRequiredResult:
        """Wait for the person. Returns as soon as they answer or ask back; if it says "pending", call it again."""
        if returned := returned_form(ctx):
            return await self._take_form(ctx, *returned)
        session = await self._client.get(session_id)
        if session.status == "analysing" or self._form_is_due(ctx, session):
            return await self._present(ctx, session)
        return report(await self._hold(session, seconds))

    async def explain(self, session_id: str, counter_question_id: str, text: str) -> Report:
        """Answer a question that the person asked back. If you do not know, say so. Then call wait."""
        with suppress(AlreadyClosed):
            return report(await self._client.explain(session_id, counter_question_id, text))
        return report(await self._client.get(session_id))

    async def cancel(self, session_id: str, reason: str | None = None) -> Report:
        """Withdraw questions that no longer need an answer. The person is told the reason."""
        with suppress(AlreadyClosed):
            return report(await self._client.cancel(session_id, reason))
        return report(await self._client.get(session_id), "It had already ended.")

    async def assign(
        self,
        session_id: str,
        assignees: Annotated[list[str], Field(description="Usernames, e-mail addresses and team:SLUG.")],
        note: str | None = None,
    ) -> Report:
        """Hand open questions over to other people, who are shown the note. Then call wait."""
        self._keep_to_the_flags({"assignees": assignees})
        with suppress(AlreadyClosed):
            return report(await self._client.assign(session_id, assignees, note=note))
        return report(await self._client.get(session_id), "It had already ended.")

    async def sessions(
        self,
        status: Status | None = None,
        assignee: str | None = None,
        metadata: Annotated[dict[str, str] | None, Field(description="Only sessions with these entries.")] = None,
    ) -> list[dict[str, str]]:
        """Find your newest sessions again. Call wait with a session_id for its answers."""
        found = await self._client.sessions(status=status, assignee=assignee, metadata=metadata, limit=MOST_LISTED)
        return [{"session_id": each.id, "status": each.status, "request": each.request} for each in found]

    async def withdraw_unreported(self) -> None:
        for session_id in list(self._unreported):
            await self._withdraw(session_id)

    async def _open(
        self, ctx: Context[Any, Any], request: str, questions: Questions | None, **options: Any
    ) -> Report | InputRequiredResult:
        if returned := returned_form(ctx):
            return await self._reporting(returned[0].session_id, self._take_form(ctx, *returned))
        given = {name: value for name, value in options.items() if value is not None}
        self._keep_to_the_flags(given)
        given |= {"ask_back": True, **self._who}
        # Shielded, or a call cancelled just now would leave a session whose ID nobody has.
        with anyio.fail_after(_time_left(), shield=True):
            session = await self._client.create(request, questions, **given)
        self._unreported.add(session.id)
        if self._forms and not session.assignees:
            self._offered[session.id] = 0
        return await self._reporting(session.id, self._present(ctx, session))

    def _keep_to_the_flags(self, given: dict[str, Any]) -> None:
        """Once the command line says who answers, the model can neither name others nor loosen the check."""
        fixed: dict[str, Any] = dict(self._who)
        names = {*fixed, *(WHO_ANSWERS if fixed.keys() & {"assignee", "assignees"} else ())}
        if refused := sorted(name for name in names & given.keys() if given[name] != fixed.get(name)):
            raise ToolError(f"Every question from here has {json.dumps(fixed)}. Leave {' and '.join(refused)} out.")

    async def _reporting(
        self, session_id: str, work: Awaitable[Report | InputRequiredResult]
    ) -> Report | InputRequiredResult:
        """If the call is cancelled or fails before the model has the session's ID, nobody would read the answers."""
        try:
            result = await work
            await anyio.lowlevel.checkpoint()
        except BaseException:
            self._tasks.start_soon(self._withdraw, session_id)
            raise
        if isinstance(result, Report):
            self._unreported.discard(session_id)
        return result

    async def _withdraw(self, session_id: str) -> None:
        with anyio.move_on_after(WITHDRAW_SECONDS), suppress(AskbackError):
            await self._client.cancel(session_id, CALL_CANCELLED)
        self._unreported.discard(session_id)

    async def _present(self, ctx: Context[Any, Any], session: Session) -> Report | InputRequiredResult:
        """Offer the form, or return the link at once: until the model has shown it, nobody may know of it."""
        if session.status == "analysing":
            session = await self._hold(session, after=session.revision)
        if not self._form_is_due(ctx, session):
            return report(session)
        self._offered[session.id] = session.round
        if carries_forms_in_results(ctx):
            return Offer(session_id=session.id, round=session.round).as_result(session)
        closed = anyio.Event()

        async def show() -> None:
            await show_beside_the_call(ctx, self._client, session)
            closed.set()

        self._tasks.start_soon(show)
        with anyio.move_on_after(_time_left()):
            await closed.wait()
        if closed.is_set():
            return await self._after_form(ctx, session.id, session.round)
        return report(session, "The person has the form in front of them.")

    async def _take_form(self, ctx: Context[Any, Any], offer: Offer, reply: object) -> Report | InputRequiredResult:
        self._offered.setdefault(offer.session_id, offer.round)  # Over HTTP, an earlier request offered it.
        if again := await offer.take(self._client, reply):
            return again.as_result(await self._client.get(offer.session_id))
        return await self._after_form(ctx, offer.session_id, offer.round)

    async def _after_form(self, ctx: Context[Any, Any], session_id: str, round_: int) -> Report | InputRequiredResult:
        session = await self._client.get(session_id)
        if session.status == "open" and session.round == round_:
            return report(session, FORM_FAILED)
        return await self._present(ctx, session)

    def _form_is_due(self, ctx: Context[Any, Any], session: Session) -> bool:
        fresh = session.status == "open" and self._offered.get(session.id, session.round) < session.round
        return fresh and not session.unexplained and can_show_forms(ctx) and Form(session, basic=False).fits

    async def _hold(self, session: Session, seconds: float = WAIT_SECONDS, after: int | None = None) -> Session:
        """Wait within this call's time. If the server is away when that runs out, the session is still pending."""
        with anyio.move_on_after(_time_left()), suppress(Unreachable):
            return await self._client.get(session.id, wait=round(min(seconds, _time_left()), 3), after=after)
        return session


current_tools: ContextVar[Tools] = ContextVar("tools")


def _time_left() -> float:
    return max(anyio.current_effective_deadline() - anyio.current_time() - (CALL_SECONDS - WAIT_SECONDS), 0)


def _bounded(name: str) -> Callable[..., Awaitable[Any]]:
    """The current caller's tool, with its time limit, and the client's errors as ones that the model is shown."""

    @functools.wraps(MethodType(getattr(Tools, name), Tools))  # Bound, so that the signature has no `self`.
    async def bounded(**arguments: Any) -> Any:
        try:
            with anyio.fail_after(CALL_SECONDS):
                return await getattr(current_tools.get(), name)(**arguments)
        except TimeoutError:
            raise ToolError("Askback did not respond in time. Try again.") from None
        except AskbackError as error:
            raise ToolError(str(error)) from error

    return bounded


def build(state_key: bytes) -> StrictServer:
    """`state_key` seals what a client carries between the rounds of a form."""
    server = StrictServer(
        "askback",
        instructions=INSTRUCTIONS,
        version=version("askback"),
        log_level="WARNING",
        # The default of ten minutes would refuse the form of a person who stepped away.
        request_state_security=RequestStateSecurity(keys=[state_key], ttl=FORM_SECONDS),
        subscriptions=False,  # The tools never change.
    )
    for name in ("ask", "wait", "explain", "clarify", "cancel", "assign", "sessions"):
        hints = ToolAnnotations(
            read_only_hint=name in ("wait", "sessions"),
            destructive_hint=name == "cancel",
            idempotent_hint=name not in ("ask", "clarify"),
            open_world_hint=False,  # They reach one Askback server and nothing else.
        )
        server.add_tool(_bounded(name), annotations=hints)
    return server


async def serve(*, forms: bool, who: SessionOptions) -> None:
    async with AsyncClient(retry_for=RETRY_SECONDS, channel="mcp") as client, anyio.create_task_group() as tasks:
        current_tools.set(tools := Tools(client, tasks, forms=forms, who=who))
        await build(secrets.token_bytes()).run_stdio_async()
        await tools.withdraw_unreported()
        tasks.cancel_scope.cancel()
