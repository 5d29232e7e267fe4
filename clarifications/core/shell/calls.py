"""Judging single calls: those that a call makes in turn, whether it only reads, and what harm it does."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from . import programs
from .syntax import Invocation, Script, ShellWord, parse

FIND_RUNS = {"-exec", "-execdir", "-ok", "-okdir"}
_FIND_WRITES = re.compile(r" -(?:delete|fls|fprint\w*)(?!\S)")
_PLAIN_OPTION = re.compile(r"-[0rt]|-[InPL]\S+|--")
_DEEPEST = 5


def unfolded(script: Script, depth: int = 0) -> Script:
    """The script with the calls that sudo, xargs, find, ssh and the like make, each after its caller."""
    whole = Script([], list(script.written), script.is_plain and depth < _DEEPEST)
    for call in script.calls if depth < _DEEPEST else []:
        inner = [unfolded(one, depth + 1) for one in _run_by(call)]
        if not inner or call.program == "find" or harm_of(call) == programs.RUNS_UNSEEN:
            whole.calls.append(call)
        for one in inner:
            whole.calls += one.calls
            whole.written += one.written
            whole.is_plain &= one.is_plain
    return whole


def _run_by(call: Invocation) -> Iterator[Script]:
    words = list(call.words[1:])
    if call.program == "find":
        for index, word in enumerate(words):
            if word.value in FIND_RUNS:
                yield Script(
                    [Invocation(list(takewhile(lambda word: word.value not in {";", "+"}, words[index + 1 :])))]
                )
    elif call.program == "alias" and words:
        yield from (_script([word], re.sub(r"^\w+=", "", word.value)) for word in words if not word.value.isalnum())
    elif call.program in {"sh", "bash", "zsh"} and len(words) > 1 and words[0].value == "-c":
        yield _script(words, words[1].value)
    elif (valued := programs.WRAPPERS.get(call.program)) is not None:
        is_plain = True
        while words and words[0].value.startswith("-"):
            takes_a_value = bool(re.fullmatch(valued, words[0].value))
            is_plain &= takes_a_value or bool(_PLAIN_OPTION.fullmatch(words[0].value))
            del words[: 1 + takes_a_value]
        words = words[call.program == "ssh" :]
        if words and call.program in {"ssh", "watch"}:
            script = _script(words, " ".join(word.value for word in words))
            is_remote = call.program == "ssh"
            calls = [replace(inner, is_remote=is_remote) for inner in script.calls]
            yield Script(calls, script.written, script.is_plain and is_plain)
        elif words:
            # xargs adds arguments that are not known here, and they could be any option.
            added = [ShellWord("", "", is_fixed=False)] if call.program == "xargs" else []
            yield Script([Invocation(words + added, call.feed, call.is_remote)], is_plain=is_plain)


def _script(words: list[ShellWord], text: str) -> Script:
    script = parse(text, "bash")
    script.is_plain &= all(word.is_fixed and "{}" not in word.value for word in words)
    return script


def only_reads(call: Invocation) -> bool:
    program = call.program
    if program in programs.READERS or (re.fullmatch(r"get-\w+", program) and call.words[0].value[0] == "G"):
        return True
    # -WhatIf is no safeguard: with it, Remove-Item still deletes a link to a folder.
    if program != "foreach-object" and not all(word.is_fixed for word in call.words):
        return False
    if program == "find":
        return not _FIND_WRITES.search(call.arguments)
    return program in programs.READING and bool(programs.READING[program].fullmatch(call.arguments))


def harm_of(call: Invocation) -> str | None:
    """The harm that a call is known for."""
    program, arguments = call.program.partition(".")[0], call.arguments
    if program in programs.INTERPRETERS and (
        (call.feed and (program.endswith("sh") or not call.operands)) or re.search(r"[$<]\(", arguments)
    ):
        return programs.RUNS_UNSEEN
    known = (harm for names, pattern, harm in programs.HARMS if program in names and pattern.search(arguments))
    return next(known, programs.DELETES if programs.DELETING_ACTION.search(program + arguments) else None)
