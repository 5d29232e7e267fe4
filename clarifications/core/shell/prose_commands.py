"""Finding the commands in a text that is mostly prose."""

import re
from collections.abc import Iterator

from ..language.words.shell import ENGLISH_PROGRAMS, RUN_WORDS
from . import programs

_HARMFUL = {name for names, _, _ in programs.HARMS for name in names} - ENGLISH_PROGRAMS
_KNOWN = _HARMFUL | programs.READERS | programs.READING.keys() | programs.WRAPPERS.keys() | ENGLISH_PROGRAMS
_UNMISTAKABLE = _KNOWN - ENGLISH_PROGRAMS
_FENCE = re.compile(r"(?ms)^```(?:bash|sh|zsh|shell|console|fish|powershell|pwsh)\n(.*?)^```")
_QUOTED = re.compile(r"""`([^`\n]+)`|(?<!\w)"([^"\n]+)"|“([^”“\n]+)”|(?<!\w)'([^'\n]+)'(?!\w)""")
_TO_RUN = re.compile(rf"(?i)\b(?:{'|'.join(RUN_WORDS)})(?: (?:this|the|following|command))*:? +")
_PROGRAM = re.compile(r"(?<![^\s`\"'(;|&])[A-Za-z][\w.-]*(?= )")
# What prose does not have: an option, a pipe, a redirection into a path, a substitution, or a function.
_SHELL_SIGN = re.compile(
    r"^[\w./~-]+(?: [^\s,`]+){0,3}? (?:--?[A-Za-z]|\w+=/|/[a-z] )|^\./\w|\w ?\| ?(?:sudo )?(?:ba|z)?sh\b"
)
_OPERATOR = re.compile(r" (?:\||&&) [a-z]|> ?[/~]|> ?\w+\.[a-z]|\$\(|<\(")
_FUNCTION = re.compile(r"[\w:.]{1,30} ?\(\) ?\{[^}|]{0,40}\|[^}]{0,40}&")
_PROSE_AGAIN = re.compile(r"[`”]|(?<![ .])[,.?!](?: |$)")
_LONGEST_IN_PROSE = 200
_ENGLISH = re.compile(r" (?:the|an?|my|our|all|that|which|is|are|with|for|in|to|and)(?= )")


def commands_in(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch that may be a command, and whether the text gives it as one to run rather than naming it."""
    yield from ((block[1], True) for block in _FENCE.finditer(text))
    for line in dict.fromkeys(_FENCE.sub("", text).splitlines()):
        line = line.strip().removeprefix("$ ")
        if function := "()" in line and _FUNCTION.search(line):
            yield line[function.start() :], True
        if _is_a_command(line):
            yield line, True
            continue
        yield from _commands_within(line)


def _commands_within(line: str) -> Iterator[tuple[str, bool]]:
    cues = {cue.end() for cue in _TO_RUN.finditer(line)}
    for quoted in _QUOTED.finditer(line):
        body = quoted[quoted.lastindex or 0]
        is_given = quoted.start() in cues or quoted[0] == line
        if _is_a_command(body) or (is_given and re.match(r"[a-z./]", body) and quoted[1]):
            yield body, is_given
    has_signs = bool(re.search(r"[|>=&(]| [-/]", line))
    for word in _PROGRAM.finditer(line):
        name = word[0].lower().partition(".")[0]
        if word.start() in cues or name in (_KNOWN if has_signs else _HARMFUL):
            rest = _PROSE_AGAIN.split(line[word.start() : word.start() + _LONGEST_IN_PROSE], 1)[0]
            if name in _HARMFUL or _is_a_command(rest):
                yield rest, word.start() in cues
    yield from ((line[cue : cue + _LONGEST_IN_PROSE], True) for cue in cues if line.startswith("./", cue))


def is_only_commands(text: str) -> bool:
    """Whether a text that could be either is commands rather than prose: "terraform apply"."""
    first = re.sub(r"""(["']).*?\1""", "", text.strip().partition("\n")[0][:_LONGEST_IN_PROSE])
    if first.partition(" ")[0] in _KNOWN:
        return True
    return bool(re.match(r"[a-z./~$:(#]|[A-Z]\w+-[A-Z]|[A-Z_]+=", first)) and not _ENGLISH.search(first)


def _is_a_command(text: str) -> bool:
    head = text[:_LONGEST_IN_PROSE]
    program = head.partition(" ")[0]
    if program in _HARMFUL or re.match(r"[A-Z][a-z]+-[A-Z]\w+ +(?:[-$.'\"~/|]|[A-Z]:)|:? ?> ?[\w/~]\S*$", head):
        return True
    sign = _SHELL_SIGN.search(head) or (program in _KNOWN and _OPERATOR.search(head))
    if sign:
        # After a known program, what follows the sign may well be prose again.
        start = re.sub(r"""(["']).*?\1""", "", head[: sign.end()] if program in _KNOWN else head)
        return not program[:1].isupper() and program not in RUN_WORDS and not _ENGLISH.search(start)
    return program in _UNMISTAKABLE and " " in head and not _ENGLISH.search(head)
