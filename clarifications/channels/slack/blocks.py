"""Block Kit, with its limits. Text is never `mrkdwn`, so none can become a mention, a link or an emoji."""

import json
import re
from collections.abc import Sequence
from typing import Any

Block = dict[str, Any]

TEXT_CHARACTERS = 3000
LABEL_CHARACTERS = 75
HINT_CHARACTERS = 2000
MESSAGE_BLOCKS = 50
MODAL_BLOCKS = 100
BUTTONS = 25
RADIOS = 10
OPTIONS = 100
# Slack refuses a long message with msg_blocks_too_long, and does not say where that starts.
MESSAGE_CHARACTERS = 12_000

_MENTION = re.compile(r"<(?=[@!#])|(?<![^\W_])@")


class DoesNotFit(Exception):
    """It cannot be shown whole, or must not be entered in Slack."""


def inert(text: str) -> str:
    return _MENTION.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)


def escaped(text: str) -> str:
    """The text escaped for a message's top-level `text`."""
    return inert(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def within(text: str, most: int) -> str:
    if len(text.encode("utf-16-le")) > 2 * most:  # Counted in UTF-16 units, where an emoji is two.
        raise DoesNotFit
    return text


def cut(text: str, most: int) -> str:
    """Short enough for `most`, even if every character were to count twice."""
    return text if len(text) <= most // 2 else f"{text[: most // 2 - 1]}…"


def plain(text: str, most: int = TEXT_CHARACTERS) -> Block:
    return {"type": "plain_text", "text": within(inert(text), most), "emoji": False}


def paragraph(text: str) -> Block:
    return {"type": "section", "text": plain(text)}


def note(text: str) -> Block:
    return {"type": "context", "elements": [plain(text)]}


def heading(text: str) -> Block:
    return _rich("rich_text_section", inert(text), style={"bold": True})


def code(text: str) -> Block:
    """Character for character: in rich text, a mention is an element of another type."""
    return _rich("rich_text_preformatted", text)


def _rich(kind: str, text: str, **more: Any) -> Block:
    element = {"type": "text", "text": within(text, TEXT_CHARACTERS), **more}
    return {"type": "rich_text", "elements": [{"type": kind, "elements": [element]}]}


def button(label: str, action_id: str, **more: Any) -> Block:
    return {"type": "button", "text": plain(label, LABEL_CHARACTERS), "action_id": action_id, **more}


def field(name: str, label: str, element: Block, *, required: bool, hint: str = "") -> Block:
    block = {"type": "input", "block_id": name, "label": plain(label, HINT_CHARACTERS), "optional": not required}
    return block | {"element": element | {"action_id": name}} | ({"hint": plain(hint, HINT_CHARACTERS)} if hint else {})


def box(initial: str = "", *, multiline: bool = False) -> Block:
    element = {"type": "plain_text_input", "multiline": multiline or "\n" in initial}
    return element | ({"initial_value": within(initial, TEXT_CHARACTERS)} if initial else {})


def menu(labels: Sequence[str], picked: Sequence[int], *, several: bool = False, clearable: bool = True) -> Block:
    """An option's value is its position, since an ID may be longer than Slack allows. Radios cannot be cleared."""
    if not 0 < len(labels) <= OPTIONS:
        raise DoesNotFit
    options = [{"text": plain(label, LABEL_CHARACTERS), "value": str(n)} for n, label in enumerate(labels)]
    is_short, initial = len(labels) <= RADIOS, [options[n] for n in picked]
    if several:
        kind = "checkboxes" if is_short else "multi_static_select"
        return {"type": kind, "options": options} | ({"initial_options": initial} if initial else {})
    kind = "radio_buttons" if is_short and not clearable else "static_select"
    return {"type": kind, "options": options} | ({"initial_option": initial[0]} if initial else {})


def bounded(blocks: list[Block], most: int) -> list[Block]:
    if len(blocks) > most or len(json.dumps(blocks, ensure_ascii=False)) > MESSAGE_CHARACTERS * most // MESSAGE_BLOCKS:
        raise DoesNotFit
    return blocks


class Entered:
    """What a submitted modal holds, by the names of its fields."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._states = {name: actions[name] for name, actions in values.items() if name in actions}

    def text(self, name: str) -> str:
        state = self._states.get(name, {})
        return str(state.get("value") or state.get("selected_date") or state.get("selected_time") or "").strip()

    def positions(self, name: str) -> list[int]:
        state = self._states.get(name, {})
        options = state.get("selected_options") or [state.get("selected_option")]
        return [int(option["value"]) for option in options if option]
