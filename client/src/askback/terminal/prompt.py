"""The one prompt: an optional list to move through, above a line to type in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from prompt_toolkit import Application
from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, Dimension, FormattedTextControl, HSplit, Layout, ScrollOffsets, Window
from prompt_toolkit.layout.controls import UIControl
from prompt_toolkit.layout.processors import BeforeInput, PasswordProcessor

from .screen import STYLE, wrapped

SPARE_LINES = 9


@dataclass(frozen=True)
class Row:
    key: str
    label: str
    note: str | None = None
    exclusive: bool = False
    answer: str | None = None


@dataclass(frozen=True)
class Move:
    kind: Literal["enter", "back", "skip", "quit", "ask", "say", "decline"]
    text: str = ""


_COMMANDS: dict[str, Literal["back", "skip", "quit", "ask", "say", "decline"]] = {
    "/back": "back",
    "/skip": "skip",
    "/quit": "quit",
    "/ask": "ask",
    "/say": "say",
    "/decline": "decline",
}


class Prompt:
    """It keeps its cursor and ticks between runs, so that asking back loses nothing.

    What is typed at a `literal` one is never a command or a question. A `secret` one shows nothing of it.
    """

    def __init__(
        self,
        hint: str,
        rows: Sequence[Row] = (),
        *,
        checkboxes: bool = False,
        ranked: bool = False,
        text: str = "",
        literal: bool = False,
        secret: bool = False,
    ) -> None:
        self.cursor = 0
        self.ticked: list[int] = []
        self.problem = ""
        self.text = text
        self._hint = hint
        self.rows = rows
        self._checkboxes = checkboxes
        self._ranked = ranked
        self.literal = literal
        self.secret = secret

    async def run(self) -> Move:
        line = Buffer(document=Document(self.text), multiline=False)
        hidden = [PasswordProcessor(" ")] * self.secret
        entry = BufferControl(line, input_processors=[*hidden, BeforeInput("> ", "class:current")])
        rows = _window(FormattedTextControl(self._list))
        rows.scroll_offsets = ScrollOffsets(top=1, bottom=3)
        # A long list scrolls, so that its question stays on the screen.
        rows.height = lambda: Dimension(max=max(get_app().output.get_size().rows - SPARE_LINES, 4))
        windows = [*([rows] if self.rows else []), _window(entry), _window(FormattedTextControl(self._footer))]
        app: Application[Move] = Application(
            Layout(HSplit(windows)), style=STYLE, key_bindings=self._keys(line), erase_when_done=True
        )
        move = await app.run_async()
        self.text = self.problem = ""
        return move

    def _keys(self, line: Buffer) -> KeyBindings:
        keys = KeyBindings()
        has_rows, untyped = Condition(lambda: bool(self.rows)), Condition(lambda: not line.text)

        def leave(move: Callable[[], Move]) -> Callable[[KeyPressEvent], None]:
            return lambda event: event.app.exit(result=move())

        keys.add("up", filter=has_rows)(lambda _: self._step(-1))
        keys.add("down", filter=has_rows)(lambda _: self._step(1))
        keys.add("space", filter=has_rows & untyped)(lambda _: self._toggle())
        keys.add("enter")(leave(lambda: self._entered(line.text)))
        keys.add("tab")(leave(lambda: Move("skip", line.text)))
        keys.add("s-tab")(leave(lambda: Move("back", line.text)))
        keys.add("left", filter=untyped)(leave(lambda: Move("back")))
        keys.add("c-c")(leave(lambda: Move("quit")))
        keys.add("<sigint>")(leave(lambda: Move("quit")))
        keys.add("c-d", filter=untyped)(leave(lambda: Move("quit")))
        return keys

    def _entered(self, line: str) -> Move:
        return Move("enter", line if self.secret else line.strip()) if self.literal else _read(line)

    def _step(self, rows: int) -> None:
        self.cursor = (self.cursor + rows) % len(self.rows)

    def _toggle(self) -> None:
        if self._checkboxes:
            others = [row for row in self.ticked if row != self.cursor]
            self.ticked = others if self.cursor in self.ticked else [*others, self.cursor]
            alone = self.rows[self.cursor].exclusive
            self.ticked = [row for row in self.ticked if row == self.cursor or not (alone or self.rows[row].exclusive)]

    def _list(self) -> StyleAndTextTuples:
        fragments: StyleAndTextTuples = []
        key_width = max(len(row.key) for row in self.rows)
        for index, row in enumerate(self.rows):
            current = index == self.cursor
            mark = " " if index not in self.ticked else self.ticked.index(index) + 1 if self._ranked else "x"
            box = f"[{mark}] " if self._checkboxes else ""
            lead = f"{'❯' if current else ' '} {row.key:>{key_width}}  {box}"
            fragments += [("", "\n")] * (index > 0) + [("[SetCursorPosition]", "")] * current
            fragments.append(("class:current" if current else "", wrapped(row.label, lead)))
            for style, text in (("class:quiet", row.note), ("class:good", row.answer)):
                fragments += [(style, "\n" + wrapped(text, " " * len(lead)))] if text else []
        return fragments

    def _footer(self) -> StyleAndTextTuples:
        hint: StyleAndTextTuples = [("class:quiet", wrapped(self._hint))]
        return [("class:problem", wrapped(self.problem) + "\n"), *hint] if self.problem else hint


def _window(control: UIControl) -> Window:
    return Window(control, wrap_lines=True, dont_extend_height=True)


def _read(line: str) -> Move:
    """Only the known commands are commands: "/var/log" is an answer."""
    word, _, rest = line.strip().partition(" ")
    if command := _COMMANDS.get(word.lower()):
        return Move(command, rest.strip())
    return Move("enter", line.strip())
