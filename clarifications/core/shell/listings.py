"""For a command that changes something, a command that lists what it would touch."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile

from .calls import FIND_RUNS, only_reads
from .syntax import Invocation, Script, ShellWord

_SIGNAL = r"-(?:\d+|[A-Z]{3,})"
_FIXED = {
    "git": [(" push", "git log --oneline --branches --not --remotes"), (" (?!clone|init)", "git status --short")],
    "crontab": [("", "crontab -l")],
}
# For each program: what lists its operands, and which of them it touches.
_BY_OPERANDS = {
    **dict.fromkeys(["rm", "rmdir", "shred"], ("find", slice(None))),
    **dict.fromkeys(["mv", "cp", "rsync", "scp"], ("find", slice(-1))),
    **dict.fromkeys(["unlink", "tee", "ln", "touch", "gzip"], ("ls -ld", slice(None))),
    **dict.fromkeys(["truncate", "sed"], ("ls -ld", slice(-1, None))),
    **dict.fromkeys(["chmod", "chown", "chgrp"], ("ls -ld", slice(1, None))),
    **dict.fromkeys(["zip", "tar"], ("find", slice(1, None))),
    "unzip": ("unzip -l", slice(1)),
    "kill": ("ps -p", slice(None)),
    "killall": ("pgrep -l -x", slice(1)),
    "systemctl": ("systemctl status", slice(1, None)),
}


def listings(script: Script) -> Iterator[str]:
    """Candidates only: the caller checks that each is itself read-only."""
    if any(call.is_remote for call in script.calls):
        return
    yield from (f"ls -ld {word.source}" for word in script.written)
    steps = ""
    for index, call in enumerate(script.calls):
        found: Iterable[str] = ()
        if call.program in {"cd", "set-location"}:
            steps += f"{_joined(call.words)} && "
        elif call.program == "find" and not all(map(only_reads, script.calls[index : index + 2])):
            found = _find(call)
        elif not only_reads(call) and all(word.value != "{}" for word in call.words):
            found = _listing(call)
        yield from (steps + line for line in found)


def _joined(words: Iterable[ShellWord]) -> str:
    return " ".join(word.source for word in words)


def _find(call: Invocation) -> Iterator[str]:
    """The same search, up to its last action."""
    actions = [index for index, word in enumerate(call.words) if word.value in {"-delete", *FIND_RUNS}]
    if not actions:
        return
    search, action = call.words[: actions[-1]], call.words[actions[-1] :]
    rest = action[1:] if action[0].value == "-delete" else action[len(list(takewhile(_goes_on, action))) + 1 :]
    if not rest and all(word.value != "-delete" for word in search):
        is_whole = any(re.fullmatch(r"-[a-z]*[rR][a-z]*", word.value) for word in action[1:])
        # Drop the test that skips the destination: it may not exist yet, and find would then fail.
        listed = re.sub(r" -samefile (?:(?! -prune).)+ -prune -o", "", _joined(search), count=1)
        yield listed + (r" -exec find '{}' \;" if is_whole else " -print")


def _goes_on(word: ShellWord) -> bool:
    return word.value not in {";", "+"}


def _cmdlet(call: Invocation) -> Iterator[str]:
    noun = call.words[0].value.partition("-")[2]
    if noun in {"Process", "Service"}:
        yield call.feed or f"Get-{noun} {_joined(word for word in call.words[1:] if word.value != '-Force')}"
    elif noun in {"Item", "Content", "Archive"} and call.program != "new-item":
        words = list(dropwhile(_is_option, call.words[1:]))
        paths = ", ".join(word.source for word in takewhile(lambda word: not _is_option(word), words))
        items = call.feed or f"Get-Item -Force -{'Literal' * (' -LiteralPath' in call.arguments)}Path {paths}"
        inside = " | ForEach-Object { $_; Get-ChildItem -LiteralPath $_.FullName -Force -Recurse }"
        yield f"{items}{inside * (' -Recurse' in call.arguments)} | Select-Object -ExpandProperty FullName -Unique"


def _is_option(word: ShellWord) -> bool:
    return word.source.startswith("-")


def _listing(call: Invocation) -> Iterator[str]:
    program, operands = call.program, call.operands
    if re.fullmatch(r"\w+-\w+", program):
        yield from _cmdlet(call)
    elif call.feed and not call.words[-1].source:
        yield re.sub(r" -print0$", "", call.feed)
    elif program == "git" and call.arguments.startswith(" clean"):
        yield f"git clean -n {_joined(call.words[2:])}"
    elif program in _FIXED:
        yield from [text for start, text in _FIXED[program] if re.match(start, call.arguments)][:1]
    elif program == "pkill":
        yield f"pgrep -l {_joined(word for word in call.words[1:] if not re.fullmatch(_SIGNAL, word.value))}"
    elif program == "tar" and re.match(r" -?\w*x", call.arguments):
        yield from (f"tar -tf {word.source}" for word in operands[:1])
    elif program in _BY_OPERANDS:
        lister, touched = _BY_OPERANDS[program]
        if local := [word for word in operands[touched] if not re.match(r"[^/]+:", word.value)]:
            yield f"{'find' if ' -R' in call.arguments else lister} {_joined(local)}"
