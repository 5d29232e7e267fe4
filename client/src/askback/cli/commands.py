"""`ask`, `wait`, `answer` and `mcp`. The terminal and MCP libraries are slow to import, so only their users do."""

import asyncio
import json
import os
import re
import sys
import textwrap
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from .._calls import print_link
from .._hints import action_in_full
from .._text import one_line, tell
from ..client import Client
from ..errors import AlreadyClosed, AskbackError, Unauthorized, WaitTimeout
from ..models import Session, SessionOptions
from ..terminal.link import Link
from ..terminal.sheet import letter
from .exits import BadInput, Exit, exit_code, print_json, tell_ending

DEFAULT_REQUEST = "Please answer these questions."
NEEDS_SIGN_IN = "These questions need a sign-in, so they can only be answered in a browser."
WITHDRAW_SECONDS = 5

_SESSION_FLAGS = ("request", "context", "domain", "playbook", "expires_in", "idempotency_key")
_WHO_FLAGS = ("assignee", "assignees", "signed_in", "quorum", "remind_after", "escalate")


def ask(options: Namespace) -> Exit:
    if options.here and not _has_terminal():
        tell("askback: --here needs a terminal.")
        return Exit.NO_TERMINAL
    body = _read_session(options.what) | _given(options, _SESSION_FLAGS + _WHO_FLAGS)
    if options.known:
        body["known"] = dict(options.known)
    with Client(channel="terminal") as client:
        session = client.create(**body)
        if options.no_wait:
            print_json(session)
            return Exit.OK
        try:
            if options.here and session.needs_sign_in:
                tell(NEEDS_SIGN_IN)
            elif options.here and (ended := asyncio.run(_answer_here(session.answer_url))).is_final:
                tell_ending(ended)
            return _wait(client, session.id, options.timeout)
        except KeyboardInterrupt:
            withdraw(session, "The command that asked was interrupted.")
            raise


def wait(options: Namespace) -> Exit:
    with Client(channel="terminal") as client:
        return _wait(client, options.session_id, options.timeout)


def answer(options: Namespace) -> Exit:
    try:
        replied = options.reply is not None
        session = asyncio.run(_reply(options.link, options.reply) if replied else _answer_here(options.link))
    except Unauthorized:
        tell(f"{NEEDS_SIGN_IN} Open {options.link}")
        return Exit.FAILED
    if not (replied or session.is_final or _has_terminal()):
        _list_questions(session)
        return Exit.NO_TERMINAL
    tell_ending(session)
    return exit_code(session)


def mcp(options: Namespace) -> Exit:
    from ..mcp.server import serve

    asyncio.run(serve(forms=not options.no_form, who=who_answers(options)))
    return Exit.OK


def sessions(options: Namespace) -> Exit:
    with Client(channel="terminal") as client:
        filters = {"status": options.status, "assignee": options.assignee, "metadata": dict(options.metadata)}
        print_json(client.sessions(**filters, limit=options.limit))
    return Exit.OK


def assign(options: Namespace) -> Exit:
    with Client(channel="terminal") as client:
        print_json(client.assign(options.session_id, options.assignees, note=options.note))
    return Exit.OK


def download(options: Namespace) -> Exit:
    with Client(channel="terminal") as client:
        files = {file.id: file for answer in client.get(options.session_id).answers for file in answer.files or []}
        if options.file_id not in files:
            raise BadInput(f"The answers of this session have no file {options.file_id}.")
        content = client.download(files[options.file_id])
    try:
        options.path.write_bytes(content)
    except OSError as error:
        raise BadInput(f"Cannot write {options.path}: {error.strerror}.") from None
    return Exit.OK


def who_answers(options: Namespace) -> SessionOptions:
    return cast(SessionOptions, _given(options, _WHO_FLAGS))


def _given(options: Namespace, flags: tuple[str, ...]) -> dict[str, Any]:
    return {name: vars(options)[name] for name in flags if vars(options)[name] is not None}


def withdraw(session: Session, reason: str) -> None:
    """Spare the person a question that nobody waits for, but do not hang on that."""
    with suppress(AskbackError), Client(retry_for=0, response_timeout=WITHDRAW_SECONDS) as client:
        client.cancel(session.id, reason)


def _wait(client: Client, session_id: str, timeout: float | None) -> Exit:
    try:
        session = client.wait(session_id, timeout=timeout, on_open=print_link)
    except WaitTimeout as error:
        session = error.session
        tell(f"No answer yet. To go on waiting: askback wait {session.id}")
    print_json(session)
    return exit_code(session)


async def _answer_here(url: str) -> Session:
    """The session once final or, with no terminal, as it stands."""
    async with Link(url) as link:
        session = await link.read()
        if session.is_final or not _has_terminal():
            return session
        from ..terminal.flow import answer_interactively

        return await answer_interactively(link, session)


async def _reply(url: str, text: str) -> Session:
    async with Link(url) as link:
        try:
            exchange = await link.say(text, draft=False)
        except AlreadyClosed:
            tell("Your reply was not taken: these questions were already closed.")
            return await link.read()
    if not exchange.session.is_final:
        tell(exchange.reply)
    return exchange.session


def _list_questions(session: Session) -> None:
    tell(one_line(session.request))
    for number, question in enumerate(session.current_questions, 1):
        tell(f"{number}. " + "\n   ".join(question.question.splitlines()))
        if question.action:
            tell(textwrap.indent(action_in_full(question.action), "   "))
        for position, choice in enumerate(question.choices):
            tell(f"   {letter(position):1}  {one_line(choice.label)}")
    tell('There is no terminal to prompt in. Open the link in a browser, or add a reply such as --reply "1a 2b".')


def _has_terminal() -> bool:
    return os.isatty(0) and os.isatty(2) and os.environ.get("TERM") != "dumb"


def _names_a_file(word: str) -> bool:
    """One word with a data file's ending counts even if it is missing, so that a typo is not put to a person."""
    exists = os.path.exists(word) and not os.path.isdir(word)  # noqa: PTH110, PTH112 (Path raises on a long request)
    return word == "-" or exists or bool(re.fullmatch(r"\S+\.(json|ya?ml)", word, re.IGNORECASE))


def _read_session(words: list[str]) -> dict[str, Any]:
    name = words[0]
    if len(words) > 1 or not _names_a_file(name):
        return {"request": " ".join(words)}
    try:
        content = json.loads(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{name} is not JSON: {error}") from None
    if isinstance(content, list):
        content = {"questions": content}
    if not isinstance(content, dict) or not content.keys() & {"request", "questions"}:
        raise BadInput(f'{name} must hold a list of questions, or an object with "request" and "questions".')
    return {"request": DEFAULT_REQUEST, **content}
