"""The shells, and how a request names one."""

import re

from ..shell import Shell, quote, quote_path

__all__ = ["LABELS", "POSIX", "SHELL_QUESTION", "Shell", "quote", "quote_path", "shell_named"]

SHELL_QUESTION = "shell"
LABELS: dict[Shell, str] = {"bash": "bash", "zsh": "zsh", "fish": "fish", "powershell": "PowerShell", "cmd": "cmd"}
POSIX: Shell = "bash"

_NAMES: dict[str, Shell] = {name: name for name in LABELS} | {
    "sh": "bash",
    "posix": "bash",
    "pwsh": "powershell",
    "command prompt": "cmd",
}


def shell_named(name: str) -> Shell | None:
    """The shell that "zsh", "/bin/zsh" or "pwsh.exe" means."""
    return _NAMES.get(re.split(r"[/\\]", name.strip().lower())[-1].removesuffix(".exe"))
