"""Data for a JSON Schema, asked field by field. The server judges it when the answers are sent."""

import json
from typing import Any

from .._schemas import Schema, has_secret, is_secret, standing_alone
from .._text import as_json
from ..models import Question
from .conversation import Conversation
from .prompt import Prompt
from .screen import show

ABSENT: Any = object()

_LIMITS = ("enum", "format", "pattern", "minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "items")


class Fields:
    def __init__(self, root: Schema) -> None:
        self._root = root

    def hides_its_secrets(self, schema: Any = None, above: tuple[int, ...] = ()) -> bool:
        """A secret inside a list would have to be typed as JSON, in plain view."""
        field = self._plain(self._root if schema is None else schema)
        if is_secret(field) or not has_secret(self._root):
            return True
        if self._is_group(field, above):
            return all(
                self.hides_its_secrets(each, (*above, id(field["properties"]))) for each in field["properties"].values()
            )
        own = {keyword: value for keyword, value in field.items() if keyword != "$defs"}
        try:
            return not has_secret(standing_alone(own, self._root.get("$defs", {})))
        except KeyError:  # A reference to somewhere else, which may be a secret.
            return False

    async def ask(self, conversation: Conversation, question: Question, earlier: Any) -> Any:
        """The data, or `ABSENT` if nothing was entered."""

        async def walk(schema: Any, path: tuple[str, ...], value: Any, required: bool, above: tuple[int, ...]) -> Any:
            field = self._plain(schema)
            if not self._is_group(field, above):
                return await _ask_value(conversation, question, field, path, value, required)
            # What the schema does not name is kept, as are the order and an object that was empty.
            data = dict(value) if isinstance(value, dict) else {}
            for name, inner in field["properties"].items():
                needed = required and not field.get("nullable") and name in field.get("required", ())
                data[name] = await walk(
                    inner, (*path, name), data.get(name, ABSENT), needed, (*above, id(field["properties"]))
                )
            data = {name: inner for name, inner in data.items() if inner is not ABSENT}
            if data or value == {} or (required and not field.get("nullable")):
                return data
            return None if required or value is None else ABSENT

        return await walk(self._root, (), earlier, question.required or question.action is not None, ())

    def _is_group(self, field: Schema, above: tuple[int, ...]) -> bool:
        return bool(field.get("properties")) and id(field["properties"]) not in above

    def _plain(self, schema: Any) -> Schema:
        """The schema with what it refers to, and without an alternative of null."""
        if not isinstance(schema, dict):
            return {}
        rest = {keyword: value for keyword, value in schema.items() if keyword not in ("$ref", "anyOf")}
        if target := self._root.get("$defs", {}).get(schema.get("$ref", "").removeprefix("#/$defs/")):
            return self._plain(target) | rest
        alternatives = [each for each in schema.get("anyOf", ()) if each != {"type": "null"}]
        return self._plain(alternatives[0]) | rest | {"nullable": True} if len(alternatives) == 1 else schema


async def _ask_value(
    conversation: Conversation, question: Question, field: Schema, path: tuple[str, ...], value: Any, required: bool
) -> Any:
    secret = is_secret(field)
    as_text = secret or (field.get("type") == "string" and (not isinstance(value, str) or _fits_a_line(value)))
    show(as_json(".".join(path) or "Value")[1:-1] + " (optional)" * (not required), "strong", lead="  ")
    limits = ", ".join(f"{name} {as_json(field[name])}" for name in (*_LIMITS, "oneOf", "anyOf") if name in field)
    for note in filter(None, [field.get("description"), None if secret else limits]):
        show(note, "quiet", lead="  ")
    start = "" if value is ABSENT or (value is None and as_text) else str(value) if as_text else as_json(value)
    hint = "hidden" if secret else "text" if as_text else f"{field.get('type', 'a value')} in JSON"
    prompt = Prompt(f"{hint} · enter done · shift-tab back", text=start, literal=True, secret=secret)
    while True:
        move = await conversation.next_move(prompt, question)
        if not move.text or move.kind == "skip":
            if value is None or (required and field.get("nullable")):
                return None
            if not required:
                return ABSENT
            prompt.problem, prompt.text = "This field needs a value.", move.text
            continue
        try:
            entered = move.text if as_text else json.loads(move.text)
            json.dumps(entered, allow_nan=False)
        except (ValueError, RecursionError):
            prompt.problem, prompt.text = 'Type JSON, such as 12, true, "words" or ["a", "b"].', move.text
        else:
            return entered


def _fits_a_line(text: str) -> bool:
    """Only JSON can show a line break, a hidden character, a space at the end, or that a text is empty."""
    return (
        bool(text)
        and text == text.strip()
        and text.isprintable()
        and as_json(text) == json.dumps(text, ensure_ascii=False)
    )
