"""The command line."""

import argparse
import math
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from ..models import Status
from . import commands, hook, permission
from .exits import Exit

_EXIT_CODES = "Exit codes: " + ", ".join(f"{code:d} {code.name.lower().replace('_', ' ')}" for code in Exit) + "."
_WHO = "a username, an e-mail address or team:SLUG"
_SETTINGS = "Every command but answer reads ASKBACK_URL and ASKBACK_API_KEY."


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="askback", description=f"Ask a person, or answer an agent. {_SETTINGS}", epilog=_EXIT_CODES
    )
    parser.add_argument("--version", action="version", version=f"askback {version('askback')}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], Exit], summary: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    ask = command("ask", commands.ask, "Ask, wait, and print the session as JSON.")
    ask.add_argument("what", nargs="+", metavar="FILE|REQUEST", help='a JSON file ("-" for stdin), or a plain request')
    ask.add_argument("--request", help="what the file's questions are for")
    ask.add_argument("--context", metavar="MARKDOWN", help="background for the person")
    ask.add_argument("--domain", help='the field of a plain request, such as "shell"')
    ask.add_argument("--playbook", metavar="SLUG", help="ask this playbook's questions")
    ask.add_argument("--known", type=_pair, action="append", metavar="ID=VALUE", help="an answer that you already have")
    ask.add_argument("--expires-in", type=int, metavar="SECONDS", help="the session's lifetime (default: 7 days)")
    ask.add_argument("--idempotency-key", metavar="KEY", help="a rerun with this key gets the same session")
    waiting = ask.add_mutually_exclusive_group()
    waiting.add_argument("--here", action="store_true", help="answer in this terminal")
    waiting.add_argument("--no-wait", action="store_true", help="print the new session at once")

    wait = command("wait", commands.wait, "Wait for a session, and print it as JSON.")
    wait.add_argument("session_id", metavar="SESSION_ID")

    answer = command("answer", commands.answer, "Answer a link in this terminal.")
    answer.add_argument("link", metavar="LINK")
    answer.add_argument("--reply", metavar="TEXT", help='send one reply, such as "1a 2b", with no prompts or review')

    mcp = command("mcp", commands.mcp, "Run the MCP server over stdio.")
    mcp.add_argument("--no-form", action="store_true", help="always give the link, never the client's own form")

    claude = command("claude-hook", hook.run, "Send Claude Code's questions to Askback, as a PreToolUse hook.")
    permit = command("claude-approve", permission.run, "Have Claude Code's tool calls approved in Askback, as a hook.")
    for subparser, then in ((claude, "step aside"), (permit, "deny the call")):
        told = f"then {then} (default: %(default)s)"
        subparser.add_argument("--timeout", type=_seconds, default=hook.WAIT_SECONDS, metavar="SECONDS", help=told)

    listing = command("sessions", commands.sessions, "Print this agent's sessions as JSON, newest first.")
    listing.add_argument("--status", choices=get_args(Status))
    listing.add_argument("--assignee", metavar="WHO")
    listing.add_argument("--metadata", type=_pair, action="append", default=[], metavar="KEY=VALUE")
    listing.add_argument("--limit", type=int, default=100, help="default: %(default)s")

    assign = command("assign", commands.assign, "Hand a session over to other people.")
    assign.add_argument("session_id", metavar="SESSION_ID")
    assign.add_argument("assignees", nargs="+", metavar="WHO", help=_WHO)
    assign.add_argument("--note", help="shown to them")

    download = command("download", commands.download, "Save a file from a session's answers.")
    download.add_argument("session_id", metavar="SESSION_ID")
    download.add_argument("file_id", metavar="FILE_ID")
    download.add_argument("path", type=Path, metavar="PATH")

    for group in (waiting, wait):
        group.add_argument("--timeout", type=_seconds, metavar="SECONDS", help="stop waiting; the session stays open")
    for subparser in (ask, mcp, claude, permit):
        _add_who_answers(subparser)
    return parser


def _add_who_answers(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("who answers")
    group.add_argument("--assignee", metavar="USERNAME", help="who must sign in to answer")
    group.add_argument("--to", dest="assignees", action="append", metavar="WHO", help=f"{_WHO}; can be repeated")
    group.add_argument("--signed-in", action=argparse.BooleanOptionalAction, help="only their own sign-in can answer")
    group.add_argument("--quorum", type=_quorum, metavar="N|all", help="how many of them must agree")
    group.add_argument("--remind-after", type=int, metavar="SECONDS", help="remind those who have not answered")
    group.add_argument("--escalate", type=_escalation, metavar="SECONDS=WHO,...", help="add these people after a time")


def _quorum(text: str) -> int | str:
    if text != "all" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f'{text!r} is not a number or "all"')
    return text if text == "all" else int(text)


def _escalation(text: str) -> dict[str, object]:
    after, _, to = text.partition("=")
    if not (after.isdecimal() and to):
        raise argparse.ArgumentTypeError(f"{text!r} is not SECONDS=WHO, such as 3600=team:leads")
    return {"after": int(after), "to": [name.strip() for name in to.split(",")]}


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(text)) < math.inf:
            return seconds
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not ID=VALUE")
    return name, value
