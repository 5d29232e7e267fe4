"""A command line as the programs that it calls, by tree-sitter's grammars for bash and PowerShell."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import tree_sitter_bash
import tree_sitter_powershell
from tree_sitter import Language, Node, Parser

from .quotes import Shell

LONGEST_COMMAND = 10_000
MOST_PIPES = 30  # The bash grammar takes quadratic time over a pipeline.

_BASH = Language(tree_sitter_bash.language())
_POWERSHELL = Language(tree_sitter_powershell.language())

_PLAIN_BASH = re.compile(
    r"program|list|pipeline|subshell|command(_name|_substitution)?|process_substitution|redirected_statement"
    r"|file_(redirect|descriptor)|word|number|(raw_)?string(_content)?|concatenation|simple_expansion"
    r"|(special_)?variable_name|declaration_command|variable_assignment|comment"
)
_PLAIN_POWERSHELL = re.compile(
    r"(?!assignment|cast|p\w+crement)\w+_expression|expression_with_unary_operator|\w+_literal|argument_\w+|\w+_name"
    r"|program|(empty_)?statement(_list)?|pipeline(_chain)?|command(_elements|_parameter|_argument_sep)?|variable"
    r"|script_block(_body)?|generic_token|member_access|comparison_operator|verbatim_string_characters"
    r"|type_(spec|identifier)|redirection|(file|merging)_redirection_operator"
)
_PURE_METHOD = re.compile(rb"(?i)(?:\.|::)(?:Add(?:Minutes|Hours|Days)|Trim|Substring|Escape|ToString)$")
_PLAIN_SETTING = re.compile(r"(?:LC_\w+|LANG|TZ)=[\w./-]*")
# A shell and its grammar may disagree on where a word or a string ends around these.
_TREACHEROUS = re.compile(r"[\x00-\x08\x0b-\x1f]|\S\\\n|\\`")
_CMDLET = re.compile(r"(?:^|[|;({]\s*)[A-Z][a-z]+-[A-Z]\w+|\$env:|\]::")


@dataclass(frozen=True)
class ShellWord:
    source: str
    value: str
    is_fixed: bool = True
    """False if the shell works it out, so that it could turn into any option."""


@dataclass(frozen=True)
class Invocation:
    """One program with its arguments. `feed` is the pipeline that leads into it."""

    words: Sequence[ShellWord]
    feed: str = ""
    is_remote: bool = False

    @property
    def program(self) -> str:
        name = re.sub(r"^(?:/usr)?/s?bin/|\.exe$", "", self.words[0].value) if self.words else ""
        return name.lower() if re.fullmatch(r"[A-Z]\w+-\w+", name) else name

    @property
    def arguments(self) -> str:
        """For patterns to match: each argument after one space, and with none inside it."""
        return "".join(" " + (re.sub(r"\s", "_", word.value) or "_") for word in self.words[1:])

    @property
    def operands(self) -> list[ShellWord]:
        return [word for word in self.words[1:] if not word.value.startswith("-")]


@dataclass
class Script:
    calls: list[Invocation] = field(default_factory=list)
    written: list[ShellWord] = field(default_factory=list)
    """The files that its output is sent to, from their start."""
    is_plain: bool = True
    """Whether it was parsed whole, and does nothing but make these calls."""


def parse(command: str, shell: Shell | None = None) -> Script:
    """With no `shell`, it is PowerShell if it looks like it."""
    if len(command) > LONGEST_COMMAND or command.count("|") > MOST_PIPES:
        return Script(is_plain=False)
    if shell == "powershell" or (shell is None and _CMDLET.search(command)):
        script = _parse_powershell(command)
        # The PowerShell grammar fails on other programs' options, such as --. Unless the command has a sign that the
        # two shells read differently, the bash grammar gives the same words.
        if (
            script.is_plain
            or re.search(r"[`‘-„]", command)
            or re.search(r'[\\$(){}@"]', re.sub("'[^']*'", "", command))
        ):
            return script
    # Where these shells quote differently, the grammar is given a stand-in of the same length.
    masked = re.sub(r"['#^$`]", "_", command.replace("\\", "/")) if shell == "cmd" else command
    return _parse_bash(command, re.sub(r"\\[\\']", "__", command) if shell == "fish" else masked)


def _text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def _nodes(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def _feed(node: Node, source: bytes) -> str:
    start = node.parent.start_byte if node.parent and node.parent.type.startswith("pipeline") else node.start_byte
    return source[start : node.start_byte].decode(errors="replace").rstrip("| \n")


def _parse_bash(command: str, masked: str) -> Script:
    source = command.encode(errors="replace")
    root = Parser(_BASH).parse(masked.encode(errors="replace")).root_node
    script = Script(is_plain=not root.has_error and not _TREACHEROUS.search(command))
    for node in _nodes(root):
        script.is_plain &= bool(_PLAIN_BASH.fullmatch(node.type))
        if node.type == "command":
            parts = [*node.children_by_field_name("name"), *node.children_by_field_name("argument")]
            script.calls.append(Invocation([_bash_word(part, source) for part in parts], _feed(node, source)))
        elif node.type == "declaration_command":
            script.calls.append(Invocation([_bash_word(part, source) for part in node.children]))
        elif node.type == "variable_assignment" and node.parent and node.parent.type != "declaration_command":
            script.is_plain &= bool(_PLAIN_SETTING.fullmatch(_text(node)))
        elif node.type == "file_redirect":
            _redirect(
                script, _text(node), [_bash_word(part, source) for part in node.children_by_field_name("destination")]
            )
    return script


def _bash_word(node: Node, source: bytes) -> ShellWord:
    text, written = _text(node), source[node.start_byte : node.end_byte].decode(errors="replace")
    unquoted = re.sub(r"""\\.|'[^']*'|("[^"]*")""", lambda part: part[1] or "", text)
    try:
        value = "".join(shlex.split(text)) if re.search(r"""['"\\]""", text) else text
    except ValueError:
        return ShellWord(written, text, is_fixed=False)
    return ShellWord(written, value, is_fixed=not re.search(r"\$(?!HOME\b)|`|\{(?!\})", unquoted))


def _redirect(script: Script, text: str, targets: list[ShellWord]) -> None:
    # The bash grammar files arguments after a redirection among its targets: "find . 2>/dev/null -delete".
    is_idle = re.fullmatch(r"\d?<(?!>).*|[\d&*]?>>?\s*(?:/dev/null|\$null|&\d)\s*", text)
    is_a_file = all(word.is_fixed and not re.match(r"/dev/(?:tcp|udp)", word.value) for word in targets)
    if len(targets) > 1 or not is_idle or ("<" in text and not is_a_file):
        script.is_plain = False
        script.written += targets[:1] if re.match(r"[\d&*]?>(?!>|\s*/dev/null)", text) else []


def _parse_powershell(command: str) -> Script:
    source = f"{command}\n".encode(errors="replace")
    # The grammar cannot read a list of bare paths. Without its commas, the list is as many arguments.
    root = Parser(_POWERSHELL).parse(source.replace(b", ", b"  ")).root_node
    script = Script(is_plain=not root.has_error and not re.search(r"[\x00-\x08\x0b-\x1f‘-„]", command))
    for node in _nodes(root):
        script.is_plain &= bool(_PLAIN_POWERSHELL.fullmatch(node.type))
        if node.type == "command":
            elements = node.child_by_field_name("command_elements")
            parts = [*node.children_by_field_name("command_name"), *(elements.named_children if elements else [])]
            words = [_powershell_word(part) for part in parts if part.type != "redirection" and _text(part).strip()]
            script.calls.append(Invocation(words, _feed(node, source)))
        elif node.type == "argument_list":
            script.is_plain &= bool(_PURE_METHOD.search(source[max(0, node.start_byte - 20) : node.start_byte]))
        elif node.type == "redirection":
            _redirect(script, _text(node), [_powershell_word(part) for part in node.named_children[1:]])
        elif node.type == "generic_token":
            script.is_plain &= not re.search(r"[;(){}>&|]", _text(node))
    return script


def _powershell_word(node: Node) -> ShellWord:
    source = _text(node).strip()
    is_fixed = not re.search(r"\$(?!HOME\b)|[`(@]", re.sub(r"^(?:'[^']*')+$", "", source))
    return ShellWord(source, source.strip("'\""), is_fixed)
