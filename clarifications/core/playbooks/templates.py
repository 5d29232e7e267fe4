"""Result templates, in a subset of Jinja: `{{ answer | filter }}`, `{% if %}` and `{% include "part" %}`.

Jinja only parses them. They are evaluated here, where there are no loops, calls or attributes, so a template can
reach nothing but the answers and cannot run long.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from jinja2 import Environment, TemplateSyntaxError, nodes

from .shells import Shell
from .template_filters import ARGUMENTS, FILTERS, TemplateValue

LONGEST_RESULT = 100_000
MOST_NODES = 1_000

_STRUCTURE = (nodes.Output, nodes.TemplateData, nodes.If, nodes.Include)
_EXPRESSIONS = (nodes.Name, nodes.Const, nodes.Filter, nodes.Concat, nodes.And, nodes.Or, nodes.Not, nodes.Compare)
_JINJA = Environment()
_TRUE = TemplateValue(("true",))


class UnusableTemplate(Exception):
    """An answer cannot go into the result."""

    def __init__(self, question_id: str, needed: str) -> None:
        super().__init__(needed)
        self.question_id = question_id
        self.needed = needed


@dataclass(frozen=True, eq=False)
class Template:
    tree: nodes.Template
    names: frozenset[str]
    parts: frozenset[str]
    comparisons: tuple[tuple[str, str], ...]
    """Each (question ID, choice ID) that it tests."""
    paths: frozenset[str]
    """The IDs of the questions whose answers it takes as paths."""


@lru_cache(maxsize=5_000)
def parse_template(text: str) -> Template:
    """Raises ValueError, with words for the admin."""
    try:
        tree = _JINJA.parse(text)
        found = list(tree.find_all(nodes.Node))
    except TemplateSyntaxError as error:
        raise ValueError(f"line {error.lineno}: {error.message}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if len(found) > MOST_NODES or _depth(tree) > 30:
        raise ValueError("it is too long or nested too deeply")
    for node in found:
        _check(node)
    return Template(
        tree,
        names=frozenset(node.name for node in found if isinstance(node, nodes.Name)),
        parts=frozenset(_constant(node.template) for node in found if isinstance(node, nodes.Include)),
        comparisons=tuple(_compared(node) for node in found if isinstance(node, nodes.Compare)),
        paths=frozenset(name for node in found if _makes_a_path(node) for name in _whole_answers(node)),
    )


def _makes_a_path(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Filter) and node.name in {"path", "glob"}


def _whole_answers(node: nodes.Node) -> Iterator[str]:
    if isinstance(node, nodes.Name):
        yield node.name
    elif not isinstance(node, nodes.Concat):
        yield from (name for child in node.iter_child_nodes() for name in _whole_answers(child))


def _depth(node: nodes.Node) -> int:
    level, depth = [node], 0
    while level := [child for parent in level for child in parent.iter_child_nodes()]:
        depth += 1
    return depth


def _check(node: nodes.Node) -> None:
    if not isinstance(node, (*_STRUCTURE, *_EXPRESSIONS, nodes.Operand)):
        raise ValueError("only answers, constants, filters, ~, and, or, not, ==, !=, if and include are allowed")
    if isinstance(node, nodes.Filter):
        if node.name not in FILTERS:
            raise ValueError(f'there is no filter "{node.name}"; there are {", ".join(FILTERS)}')
        wanted = ARGUMENTS.get(node.name, 0)
        if len([_constant(argument) for argument in node.args]) != wanted or node.dyn_args or node.dyn_kwargs:
            raise ValueError(f'the filter "{node.name}" takes {wanted} arguments')


def _constant(node: nodes.Node) -> str:
    if not isinstance(node, nodes.Const):
        raise ValueError("a filter's argument, a part's name and a choice's ID must each be a quoted constant")
    return str(node.value)


def _compared(node: nodes.Compare) -> tuple[str, str]:
    if not isinstance(node.expr, nodes.Name) or len(node.ops) != 1 or node.ops[0].op not in {"eq", "ne"}:
        raise ValueError('a comparison must look like question == "choice" or question != "choice"')
    return node.expr.name, _constant(node.ops[0].expr)


@lru_cache(maxsize=5_000)
def quotes_a_value(template: Template, shell: Shell) -> bool:
    """Whether a {{ value }} stands inside quotes, where its own quoting would be undone."""
    outline = "".join(
        child.data if isinstance(child, nodes.TemplateData) else "\0"
        for output in template.tree.find_all(nodes.Output)
        for child in output.nodes
    )
    escape = re.escape({"powershell": "`", "cmd": "^"}.get(shell, "\\"))
    strings = re.findall(rf"""(?s){escape}.|'[^']*'?|"(?:{escape}.|[^"])*"?""", outline)
    return any("\0" in string for string in strings)


@dataclass(frozen=True)
class TemplateRenderer:
    """Fills templates with one set of answers: quoted if there is a shell, and as they are if not."""

    values: Mapping[str, TemplateValue]
    parts: Mapping[str, str]
    shell: Shell | None = None

    def render(self, text: str) -> str:
        pieces: list[str] = []
        length = 0
        for piece in self._pieces(parse_template(text).tree.body):
            pieces.append(piece)
            if (length := length + len(piece)) > LONGEST_RESULT:
                raise UnusableTemplate("", "shorter answers")
        return "".join(pieces).strip()

    def _pieces(self, body: list[nodes.Node]) -> Iterator[str]:
        for node in body:
            match node:
                case nodes.Output():
                    yield from map(self._written, node.nodes)
                case nodes.Include():
                    yield from self._pieces(parse_template(self.parts[_constant(node.template)]).tree.body)
                case nodes.If():
                    branches = (branch.body for branch in (node, *node.elif_) if self._value(branch.test).items)
                    yield from self._pieces(next(branches, node.else_))

    def _written(self, node: nodes.Node) -> str:
        if isinstance(node, nodes.TemplateData):
            return node.data
        value = self._value(node)
        try:
            return value.written(self.shell)
        except ValueError as error:
            raise UnusableTemplate(value.question_id, str(error)) from None

    def _value(self, node: nodes.Node | None) -> TemplateValue:
        match node:
            case nodes.Name():
                return self.values.get(node.name, TemplateValue(question_id=node.name))
            case nodes.Filter():
                return self._filtered(node)
            case nodes.Concat():
                return _bounded(_concatenated([self._value(part) for part in node.nodes]))
            case nodes.And() | nodes.Or():
                left = self._value(node.left)
                return left if bool(left.items) == isinstance(node, nodes.Or) else self._value(node.right)
            case nodes.Not():
                return TemplateValue() if self._value(node.node).items else _TRUE
            case nodes.Compare():
                is_picked = _compared(node)[1] in self._value(node.expr).choice_ids
                return _TRUE if is_picked == (node.ops[0].op == "eq") else TemplateValue()
        assert node is not None
        return TemplateValue((_constant(node),), use="text")

    def _filtered(self, node: nodes.Filter) -> TemplateValue:
        value = self._value(node.node)
        try:
            return _bounded(FILTERS[node.name](value, *map(_constant, node.args)))
        except ValueError as error:
            raise UnusableTemplate(value.question_id, str(error)) from None


def _concatenated(values: list[TemplateValue]) -> TemplateValue:
    source = next((value.question_id for value in values if value.question_id), "")
    return replace(values[0], items=("".join(item for value in values for item in value.items),), question_id=source)


def _bounded(value: TemplateValue) -> TemplateValue:
    if sum(map(len, value.items)) + len(value.items) * len(value.separator or "") > LONGEST_RESULT:
        raise UnusableTemplate(value.question_id, "a shorter answer")
    return value
