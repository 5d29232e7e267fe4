"""What running a command would do. It is harmless only if all of it is known to be read-only."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from . import programs
from .calls import harm_of, only_reads, unfolded
from .listings import listings
from .quotes import Shell
from .syntax import Script, parse

_HOME = re.compile(r"(?i)~\w*|\$\{?HOME\}?|%USERPROFILE%|\$env:USERPROFILE|/root|(?:[a-z]:)?/(?:home|Users)(?:/[^/]+)?")
_SYSTEM = re.compile(r"(?i)(?:[a-z]:)?/*|/(?:bin|boot|etc|lib|opt|usr|var)|[a-z]:/Windows")
WHOLE_HOME = "Warning: it reaches a whole home folder, with every document, setting and key in it."
WHOLE_SYSTEM = "Warning: it reaches the system's own files, and can leave the machine unusable."


@dataclass(frozen=True)
class Effect:
    """What a command could do, if it is not known to be read-only."""

    risk: str
    warning: str | None = None
    """Set if it deletes from a home folder or from the whole system."""
    listing: str | None = None
    """A read-only command that lists what it would touch."""

    @property
    def stated(self) -> str:
        return f"{self.risk} {self.warning or ''}".strip()


def effect_of(command: str, shell: Shell | None = None) -> Effect | None:
    """None if the command is known to change nothing outside the person's own shell."""
    script = unfolded(parse(command, shell))
    if _is_harmless(script) or programs.SESSION.fullmatch(command.strip()):
        return None
    harms = [harm for call in script.calls if not only_reads(call) and (harm := harm_of(call))]
    harms += [programs.OVERWRITES] * bool(script.written)
    risk = min(harms, key=lambda harm: harm == programs.WRITES, default=programs.UNKNOWN)
    lines = [line for line in dict.fromkeys(listings(script)) if _is_harmless(unfolded(parse(line, shell)))]
    if shell in {"powershell", "cmd"}:
        # These listing programs do not exist on Windows.
        lines = [line for line in lines if not re.match(r"(?:find|ls|ps|pgrep) ", line)]
    warning = next(_warnings(script), None) if programs.DELETES in harms else None
    return Effect(risk, warning, "\n".join(lines) or None)


def _is_harmless(script: Script) -> bool:
    return script.is_plain and all(map(only_reads, script.calls))


def _warnings(script: Script) -> Iterator[str]:
    for call in script.calls:
        is_find = call.program == "find"
        for word in takewhile(lambda word: word.value[:1] != "-", call.words[1:]) if is_find else call.operands:
            folder = posixpath.normpath(re.sub(r"(?<=/)\.?\*$", "", word.value.replace("\\", "/")))
            if _HOME.fullmatch(folder) or word.value.rstrip("/") == "~/..":
                yield WHOLE_HOME
            elif _SYSTEM.fullmatch(folder):
                yield WHOLE_SYSTEM
