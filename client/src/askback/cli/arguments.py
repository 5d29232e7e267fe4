"""The command line."""

import argparse
import math
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version

from . import commands, hook
from .outcomes import Exit

_EXIT_CODES = "Exit codes: " + ", ".join(f"{code:d} {code.name.lower().replace('_', ' ')}" for code in Exit) + "."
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
    claude.add_argument(
        "--timeout",
        type=_seconds,
        default=hook.WAIT_SECONDS,
        metavar="SECONDS",
        help="then step aside (default: %(default)s)",
    )

    for group in (waiting, wait):
        group.add_argument("--timeout", type=_seconds, metavar="SECONDS", help="stop waiting; the session stays open")
    for subparser in (ask, mcp, claude):
        subparser.add_argument("--assignee", metavar="USERNAME", help="who must sign in to answer")
    return parser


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
