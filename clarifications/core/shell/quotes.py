"""How each shell wants a value quoted."""

import re
from typing import Literal

Shell = Literal["bash", "zsh", "fish", "powershell", "cmd"]

_PLAIN = {
    "posix": re.compile(r"[\w@+:,./-][\w@%+=:,./-]*", re.ASCII),
    # PowerShell would read 1kb, 0x10 and 007 as other numbers.
    "powershell": re.compile(r"(?!\.\d)[A-Za-z_./\\][\w:./\\-]*|0|[1-9]\d{0,8}", re.ASCII),
    "cmd": re.compile(r"[\w:.\\*?@-]+", re.ASCII),
}
# A terminal acts on these when a command is shown or pasted, whatever the quoting.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def quote(value: str, shell: Shell, *, always: bool = False) -> str:
    """The value as one word that the shell passes on unchanged. Raises ValueError if it has no such word."""
    if _CONTROL.search(value):
        raise ValueError("text without control characters")
    if not always and _PLAIN.get(shell, _PLAIN["posix"]).fullmatch(value):
        return value
    match shell:
        case "fish":
            return "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"
        case "powershell":
            # Typographic single quotes end a string too.
            return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", value) + "'"
        case "cmd":
            if re.search(r'["%!\n]', value):
                raise ValueError('text without ", %, ! or line breaks, which cmd cannot quote')
            return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", value) + '"'
    return "'" + value.replace("'", "'\\''") + "'"


def quote_path(path: str, shell: Shell, *, globs: bool = False) -> str:
    """Like `quote`, but a leading ~ still means home, and a leading dash is never an option."""
    if path.startswith("-") or (path in {"!", "(", ")", ","}):
        path = f"./{path}"
    home, rest = re.fullmatch(r"(?s)(~(?=$|[/\\]))?(.*)", path).groups()  # type: ignore[union-attr]
    if shell == "cmd":
        quoted = quote(rest.replace("/", "\\"), shell) if rest else ""
        return '"%USERPROFILE%' + quoted.strip('"') + '"' if home else quoted
    if shell == "powershell":
        escaped = re.sub('[`$"“”„]', r"`\g<0>", rest)
        quoted = quote(rest, shell)
        return (f'"$HOME{escaped}"' if rest else "$HOME") if home else quoted
    if home:
        return "~" + rest[:1] + _quote_parts(rest[1:], shell, globs)
    return _quote_parts(rest, shell, globs)


def _quote_parts(path: str, shell: Shell, globs: bool) -> str:
    if not globs:
        return quote(path, shell) if path else ""
    # What a leading * expands to could start with a dash.
    parts = re.split(r"([*?]+)", f"./{path}" if path.startswith(("*", "?")) else path)
    if shell == "fish" and "?" in path:
        raise ValueError("a pattern without ?, which fish does not expand")
    return "".join(part if index % 2 else quote(part, shell) for index, part in enumerate(parts) if part)
