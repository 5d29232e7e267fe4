"""What to paste to connect an agent."""

import json
import shlex
from dataclasses import dataclass

from django.conf import settings

REQUEST = "Set up the project"
QUESTION = {"id": "db", "question": "Which database?", "question_type": "text"}


@dataclass(frozen=True)
class Snippet:
    name: str
    hint: str
    text: str


def snippets(key: str) -> list[Snippet]:
    environment = {"ASKBACK_URL": settings.BASE_URL, "ASKBACK_API_KEY": key}
    mcp = {"mcpServers": {"askback": {"command": "askback", "args": ["mcp"], "env": environment}}}
    hook = {"matcher": "AskUserQuestion", "hooks": [{"type": "command", "command": "askback claude-hook"}]}
    return [
        Snippet("curl", "The response holds answer_url, the link for the person.", _curl(key)),
        Snippet("Python", "Needs the askback client package. It prints the link and waits.", _python(key)),
        Snippet(
            "MCP",
            "For your MCP client's configuration. Needs the askback client package with its mcp extra.",
            json.dumps(mcp, indent=2),
        ),
        Snippet(
            "Claude Code hook",
            "For ~/.claude/settings.json, to send Claude Code's own questions here. Needs the askback client package.",
            json.dumps({"env": environment, "hooks": {"PreToolUse": [hook]}}, indent=2),
        ),
    ]


def _curl(key: str) -> str:
    lines = [
        f"curl {shlex.quote(f'{settings.BASE_URL}/api/v1/sessions')}",
        f"-H 'Authorization: Bearer {key}'",
        "-H 'Content-Type: application/json'",
        f"-d {shlex.quote(json.dumps({'request': REQUEST, 'questions': [QUESTION]}))}",
    ]
    return " \\\n  ".join(lines)


def _python(key: str) -> str:
    return (
        "import askback\n\n"
        f"client = askback.Client({json.dumps(settings.BASE_URL)}, {json.dumps(key)})\n"
        f"question = {json.dumps(QUESTION)}\n"
        f"session = client.ask({json.dumps(REQUEST)}, [question])\n"
        'print(session.values["db"])'
    )
