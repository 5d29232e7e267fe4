"""Every call of the client, written once. `AsyncClient` inherits them and `Client` runs them without a loop."""

import hashlib
import math
import string
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeVar, Unpack, overload
from urllib.parse import quote
from uuid import uuid4

import httpx
from pydantic import BaseModel, ValidationError

from ._approvals import ApprovalOptions, ToolCall, open_approval
from ._decision import Decision
from ._http import Connection
from ._resolver import Resolver, Retry
from ._text import tell
from ._typed import ModelForm
from ._waits import deadline_after, next_change
from .errors import AlreadyClosed, AnswersRejected, AskbackError, SecretsWithheld, completed
from .models import (
    Answer,
    Exchange,
    File,
    OnCounterQuestion,
    OnOpen,
    Page,
    Question,
    Questions,
    Resolution,
    Session,
    SessionOptions,
    Shape,
    Status,
)

ModelT = TypeVar("ModelT", bound=BaseModel)

MODEL_ROUNDS = 3
NO_EXPLANATION = "I can't say. Please answer as best you can."


def print_link(session: Session) -> None:
    tell(f"Askback is waiting for an answer at {session.answer_url}")


class Calls:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @overload
    async def ask(
        self,
        request: str,
        questions: type[ModelT],
        *,
        timeout: float | None = None,
        on_open: OnOpen | None = print_link,
        on_counter_question: OnCounterQuestion | None = None,
        **options: Unpack[SessionOptions],
    ) -> ModelT: ...

    @overload
    async def ask(
        self,
        request: str,
        questions: Questions | None = None,
        *,
        timeout: float | None = None,
        on_open: OnOpen | None = print_link,
        on_counter_question: OnCounterQuestion | None = None,
        **options: Unpack[SessionOptions],
    ) -> Session: ...

    async def ask(
        self,
        request: str,
        questions: type[BaseModel] | Questions | None = None,
        *,
        timeout: float | None = None,
        on_open: OnOpen | None = print_link,
        on_counter_question: OnCounterQuestion | None = None,
        **options: Unpack[SessionOptions],
    ) -> BaseModel:
        """Ask, and return the completed session or, given a pydantic model, an instance of it.

        Raises `NotCompleted` if the session ends in any other way, and `WaitTimeout` after `timeout` seconds.
        """
        deadline = deadline_after(timeout)
        options.setdefault("ask_back", on_counter_question is not None)

        async def ask_once(questions: Questions | None, options: SessionOptions) -> Session:
            session = await self._create(request, questions, options, deadline)
            session = completed(await self._follow(session, deadline, on_open, on_counter_question))
            if session.secrets_withheld:
                raise SecretsWithheld(session)
            return session

        if isinstance(questions, type):
            return await _fill(ModelForm(questions), ask_once, options)
        return await ask_once(questions, options)

    async def clarify(
        self,
        request: str,
        *,
        timeout: float | None = None,
        on_open: OnOpen | None = print_link,
        on_counter_question: OnCounterQuestion | None = None,
        **options: Unpack[SessionOptions],
    ) -> Session:
        """Like `ask`, but the server works out the questions. Read `enhanced_request` and `result`."""
        return await self.ask(
            request, timeout=timeout, on_open=on_open, on_counter_question=on_counter_question, **options
        )

    async def approve(
        self,
        name: str,
        arguments: Mapping[str, Any] | BaseModel | None = None,
        *,
        schema: Mapping[str, Any] | type[BaseModel] | None = None,
        **options: Unpack[ApprovalOptions],
    ) -> Decision:
        """Ask whether this action may run. The decision is true only if it may, and then has the `arguments` to use.

        With a `schema`, the person can edit the arguments.
        """
        [decision] = await self._decide([ToolCall(name, arguments or {}, schema)], options)
        return decision

    async def resolve(
        self,
        question: Question | Mapping[str, Any],
        reply: str,
        *,
        retry: Retry | None = None,
        max_retries: int = 2,
        strategy: Literal["rules", "model"] = "rules",
    ) -> Resolution:
        """Read a free-text reply. If that fails, `retry` gets the re-ask and returns the next reply."""
        return await Resolver(self._connection, question, strategy).run(reply, retry, max_retries)

    async def create(
        self, /, request: str, questions: Questions | None = None, **options: Unpack[SessionOptions]
    ) -> Session:
        """Open a session and return at once."""
        return await self._create(request, questions, options)

    async def get(self, session_id: str, *, wait: float | None = None, after: int | None = None) -> Session:
        """Read a session. With `wait`, hold on until it is final, needs an explanation, or is past revision `after`."""
        return await self._connection.call(Session, _path(session_id), params={"wait": wait, "after": after})

    async def wait(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
        on_open: OnOpen | None = None,
        on_counter_question: OnCounterQuestion | None = None,
    ) -> Session:
        """Return the session once it is final, however it ended. Raises `WaitTimeout` after `timeout` seconds."""
        deadline = deadline_after(timeout)
        session = await self._connection.call(Session, _path(session_id), deadline=deadline)
        return await self._follow(session, deadline, on_open, on_counter_question)

    async def sessions(
        self,
        *,
        status: Status | None = None,
        assignee: str | None = None,
        metadata: Mapping[str, str | int | bool] | None = None,
        limit: int = 100,
    ) -> list[Session]:
        """This agent's sessions, newest first."""
        by_metadata = {f"metadata.{key}": value for key, value in (metadata or {}).items()}
        found = await self._pages("/sessions", {"status": status, "assignee": assignee, **by_metadata}, limit)
        return [Session.model_validate(session) for session in found[:limit]]

    async def submit(self, session_id: str, answers: Sequence[Answer | Mapping[str, Any]]) -> Session:
        """Send the respondent's answers, from a form of your own."""
        return await self._connection.call(Session, _path(session_id, "answers"), {"answers": answers})

    async def upload(self, session_id: str, file: str | PathLike[str] | bytes, *, name: str | None = None) -> File:
        """Store a respondent's file, given as a path or as its content. An answer then names it in `files`."""
        if not isinstance(file, bytes):
            name, file = name or Path(file).name, Path(file).read_bytes()
        return await self._connection.upload(_path(session_id, "files"), name or "file", file)

    async def download(self, file: File) -> bytes:
        """The content of a file in an answer."""
        if not file.url:
            raise ValueError("This file has no url. Take it from a session's answers.")
        # Only the path is followed, so that the key goes to no address but the configured one.
        content = await self._connection.download(httpx.URL(file.url).path.rpartition("/api/v1")[2])
        if file.sha256 and hashlib.sha256(content).hexdigest() != file.sha256:
            raise AskbackError(f"What arrived for the file {file.id} is not what was uploaded.")
        return content

    async def assign(self, session_id: str, assignees: Sequence[str], *, note: str | None = None) -> Session:
        """Hand the session over to these usernames, e-mail addresses and `team:SLUG`s."""
        return await self._connection.call(Session, _path(session_id, "assign"), {"assignees": assignees, "note": note})

    async def message(self, session_id: str, text: str, *, question_id: str | None = None) -> Exchange:
        """Pass on what the respondent said, from a chat of your own."""
        body = {"text": text, "question_id": question_id}
        return await self._connection.call(Exchange, _path(session_id, "messages"), body, repeatable=False)

    async def explain(self, session_id: str, counter_question_id: str, text: str) -> Session:
        """Answer a counter-question."""
        body = {"counter_question_id": counter_question_id, "text": text}
        return await self._connection.call(Session, _path(session_id, "explanations"), body)

    async def cancel(self, session_id: str, reason: str | None = None) -> Session:
        """Withdraw the questions."""
        return await self._connection.call(Session, _path(session_id, "cancel"), {"reason": reason})

    async def decline(self, session_id: str, reason: str | None = None) -> Session:
        """Record that the respondent would rather not answer."""
        return await self._connection.call(Session, _path(session_id, "decline"), {"reason": reason})

    async def report_outcome(self, session_id: str, *, success: bool, note: str | None = None) -> None:
        """Record whether the task then worked."""
        await self._connection.call(Shape, _path(session_id, "outcome"), {"success": success, "note": note})

    async def events(self, session_id: str) -> list[dict[str, Any]]:
        """The session's history, oldest first."""
        return await self._pages(_path(session_id, "events"), {})

    async def _decide(self, calls: Sequence[ToolCall], options: ApprovalOptions) -> list[Decision]:
        """A session for each call. All are opened first, so that they can be answered in any order."""
        deadline, explain = deadline_after(options.get("timeout")), options.get("on_counter_question")
        sessions = []
        for call in calls:
            sessions.append(session := await open_approval(partial(self._create, deadline=deadline), call, options))
            if (on_open := options.get("on_open", print_link)) and not session.is_final:
                await self._connection.settle(on_open(session))
        return [Decision(await self._follow(session, deadline, None, explain)) for session in sessions]

    async def _pages(self, path: str, params: Mapping[str, Any], enough: float = math.inf) -> list[dict[str, Any]]:
        found: list[dict[str, Any]] = []
        while True:
            page = await self._connection.call(Page, path, params=params)
            found += page.results
            if not page.next or len(found) >= enough:
                return found
            # Only the query is followed, so that the key goes to no address but the configured one.
            params = httpx.URL(page.next).params

    async def _create(
        self, request: str, questions: Questions | None, options: SessionOptions, deadline: float = math.inf
    ) -> Session:
        body = {"request": request, "questions": questions, **options}
        key = quote(str(body.pop("idempotency_key", None) or uuid4()), safe=string.punctuation)
        return await self._connection.call(
            Session, "/sessions", body, headers={"Idempotency-Key": key}, deadline=deadline
        )

    async def _follow(
        self, session: Session, deadline: float, on_open: OnOpen | None, on_counter_question: OnCounterQuestion | None
    ) -> Session:
        while not session.is_final:
            if on_open and session.status == "open":
                await self._connection.settle(on_open(session))
                on_open = None
            if on_counter_question:
                await self._explain_all(session, on_counter_question)
            session = await next_change(self._connection, _path(session.id), session, deadline)
        return session

    async def _explain_all(self, session: Session, callback: OnCounterQuestion) -> None:
        for asked in session.unexplained:
            explanation = await self._connection.settle(callback(asked, session))
            # The respondent may have answered while the callback was thinking.
            with suppress(AlreadyClosed):
                await self.explain(session.id, asked.id, (explanation or "").strip() or NO_EXPLANATION)


async def _fill(
    form: ModelForm[ModelT],
    ask_once: Callable[[Questions, SessionOptions], Awaitable[Session]],
    options: SessionOptions,
) -> ModelT:
    """The server cannot run the model's own validators, so what they refuse is asked again in a follow-up."""
    questions, rounds = form.questions, 0
    while True:
        session = await ask_once(questions, options)
        rounds += 1
        try:
            return form.take(session)
        except ValidationError as error:
            if rounds == MODEL_ROUNDS:
                raise AnswersRejected(session, error) from None  # pydantic's message quotes the values.
            questions = form.corrections(error)
            options = options | {"follows": session.id, "idempotency_key": f"correct:{session.id}"}


def _path(session_id: str, *action: str) -> str:
    return "/".join(["/sessions", quote(session_id, safe=""), *action])
