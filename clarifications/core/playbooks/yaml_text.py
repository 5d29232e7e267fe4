"""Playbooks as YAML text."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from ..faults import Fault, Invalid, pointer, quoted
from .schema import Playbook

LONGEST_TEXT = 2_000_000
MOST_VALUES = 500_000
DEEPEST = 32
_SLIPS = {
    "\t": "it has a tab, where YAML needs spaces",
    "\xa0": "it has a no-break space, where YAML needs an ordinary one",
    "```": "it has a Markdown fence (```), which must be removed",
}


class _Loader(yaml.CSafeLoader):
    """Reads `yes`, `no`, `on` and dates as the text that they are in a playbook: IDs and labels."""

    yaml_implicit_resolvers = {
        first: [
            (tag, re.compile("^(?:true|false|True|False|TRUE|FALSE)$") if tag.endswith(":bool") else pattern)
            for tag, pattern in resolvers
            if not tag.endswith((":timestamp", ":value"))
        ]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only escapes keep the rarer line breaks as they are.
        style = '"' if re.search("[\x85\u2028\u2029]", data) else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def write_yaml(playbooks: Sequence[Playbook]) -> str:
    data = [playbook.model_dump(mode="json", exclude_defaults=True) for playbook in playbooks]
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


def read_yaml(text: str) -> list[Playbook]:
    """One playbook, a list of them, or several documents. Raises `Invalid`, naming the line of each fault."""
    if len(text) > LONGEST_TEXT:
        raise Invalid([Fault("too_long", "", f"The file is longer than the limit of {LONGEST_TEXT:,} characters.")])
    playbooks: dict[str, Playbook] = {}
    faults: list[Fault] = []
    for index, (node, data) in enumerate(_entries(text)):
        try:
            playbook = Playbook.parse(data)
        except Invalid as invalid:
            faults += [_located(fault, node, index) for fault in invalid.faults]
            continue
        if playbooks.setdefault(playbook.slug, playbook) is not playbook:
            repeat = Fault("duplicate", "/slug", f"The slug {quoted(playbook.slug)} is used more than once.")
            faults.append(_located(repeat, node, index))
    if faults or not playbooks:
        raise Invalid(faults or [Fault("missing_field", "", "Line 1: The file holds no playbook.")])
    return list(playbooks.values())


def _entries(text: str) -> list[tuple[yaml.Node, Any]]:
    if forbidden := yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise _unreadable(text.count("\n", 0, forbidden.start()), "It holds a character that YAML forbids.")
    try:
        _check_nesting(text)
        documents = list(yaml.compose_all(text, _Loader))
        _check_structure(documents)
        entries = [entry for document in documents for entry in _playbook_nodes(document)]
        return [(entry, _constructed(entry)) for entry in entries]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line if mark else 0
        lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
        if opening := _left_open(lines[: line + 1], error):
            raise _unreadable(opening[0], f"The {opening[1]} that opens here is never closed.") from None
        # A no-break space turns a key into text, and the parser trips only on a later line.
        line = next((n for n, each in enumerate(lines[:line]) if re.match(r"[ -]*(?:\w+:)?\xa0", each)), line)
        written = "".join(lines[line : line + 1])
        cause = next((advice for slip, advice in _SLIPS.items() if slip in written), error.problem)
        raise _unreadable(line, f"This is not valid YAML: {cause}.") from None


def _left_open(lines: list[str], error: yaml.MarkedYAMLError) -> tuple[int, str] | None:
    """The line of a quote or bracket that swallowed what follows. The parser fails only later, at the last line."""
    spans = []
    try:
        for token in yaml.scan("\n".join(lines[:-1]), _Loader):
            if isinstance(token, yaml.ScalarToken) and token.style in ("'", '"'):
                spans.append((token.start_mark.line, token.end_mark.line, "quote"))
    except yaml.MarkedYAMLError as cut_short:
        if cut_short.context_mark and "quoted scalar" in (cut_short.context or ""):
            spans.append((cut_short.context_mark.line, len(lines) - 1, "quote"))
    if error.context_mark and "flow" in (error.context or ""):
        spans.append((error.context_mark.line, len(lines) - 1, "bracket"))
    for first, last, noun in spans:
        if first < last and any(_starts_an_entry(line, after=lines[first]) for line in lines[first + 1 : last + 1]):
            return first, noun
    if error.context_mark and "quoted scalar" in (error.context or "") and "unexpected" in (error.problem or ""):
        return error.context_mark.line, "quote"
    return None


def _starts_an_entry(line: str, *, after: str) -> bool:
    """A value may go on over several lines, but those are indented further than its key."""
    is_outside = len(line) - len(line.lstrip()) <= len(after) - len(after.lstrip(" -"))
    return is_outside and bool(re.match(r" *(?:- |[\w -]+:(?: |$))", line))


def _check_nesting(text: str) -> None:
    """libyaml builds nodes recursively, so deep nesting must be refused before it can overflow the stack."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            raise _unreadable(
                event.start_mark.line if event.start_mark else 0, f"It is nested more than {DEEPEST} deep."
            )


def _constructed(node: yaml.Node) -> Any:
    try:
        return _Loader("").construct_document(node)
    except (ValueError, KeyError, AttributeError, IndexError):
        # PyYAML lets these through for a value such as `!!int x`.
        raise _unreadable(node.start_mark.line, "A value in this playbook does not suit its YAML type.") from None


def _playbook_nodes(document: yaml.Node) -> list[yaml.Node]:
    if isinstance(document, yaml.SequenceNode):
        return list(document.value)
    return [] if document.tag.endswith(":null") else [document]


def _check_structure(documents: list[yaml.Node]) -> None:
    """Refuse repeated keys, which YAML would drop silently, and aliases that expand without bound."""
    pending = [(document, 0) for document in documents]
    budget = MOST_VALUES
    while pending:
        node, depth = pending.pop()
        budget -= 1 + (len(node.value) // 50 if isinstance(node, yaml.ScalarNode) else 0)
        if depth > DEEPEST or budget < 0:
            limit = f"{DEEPEST} levels or {MOST_VALUES:,} values"
            raise _unreadable(node.start_mark.line, f"With its aliases expanded, it passes the limit of {limit}.")
        pending += [(child, depth + 1) for child in _children(node)]


def _children(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.SequenceNode):
        yield from node.value
    elif isinstance(node, yaml.MappingNode):
        seen: set[str] = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _unreadable(key.start_mark.line, 'A value that starts with "{" or "[" needs quotes around it.')
            if key.value in seen:
                raise _unreadable(key.start_mark.line, f"{quoted(key.value)} is given more than once.")
            seen.add(key.value)
            yield value


def _unreadable(line_index: int, detail: str) -> Invalid:
    return Invalid([Fault("invalid_yaml", "", f"Line {line_index + 1}: {detail}")])


def _located(fault: Fault, node: yaml.Node, index: int) -> Fault:
    line = node.start_mark.line
    for step in fault.pointer.split("/")[1:]:
        if isinstance(node, yaml.MappingNode):
            children = {pointer(key.value)[1:]: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {str(position): (item, item) for position, item in enumerate(node.value)}
        else:
            break
        if step not in children:
            break
        start, node = children[step]
        line = start.start_mark.line
    detail = fault.detail.replace("The body", "A playbook").replace("JSON array", "list")
    return Fault(
        fault.code, pointer(index) + fault.pointer, f"Line {line + 1}: {detail.replace('JSON object', 'mapping')}"
    )
