"""What was entered, by label.

A refused post is shown again when the database is down or its sender is signed out, so labels cannot be looked up
then. The form carries them along, signed.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.core import signing

from ...core.locales import _, later
from ...services import Fields
from .answer_form import AnswerForm
from .parts import OWN_WORDS, REASON, cleaned, public
from .schema_form import ROWS_ENDING

Captions = dict[str, tuple[str, list[tuple[str, str]]]]
"""For each question's part: its wording, and the ID and label of each choice. Under `_FIELDS`, other fields' labels."""

_SALT = "askback.captions"
_CARRIED_CHARACTERS = 20_000
_FIELDS = "fields"
_BOXES = {OWN_WORDS: later("Your reply in your own words"), REASON: later("Your reason for not answering")}


@dataclass(frozen=True)
class CaptionRow:
    title: str
    lines: list[tuple[str, str]]
    """Each is a label or a text, with any details under it."""


def captions_of(form: AnswerForm) -> Captions:
    captions = {e.name: (e.question.question, [(c.id, c.label) for c in e.question.choices]) for e in form.entries}
    return captions | {_FIELDS: ("", [each for entry in form.entries for each in entry.field_labels])}


def carried(form: AnswerForm) -> str:
    """Labels past the allowance are left out, so that a huge form stays under the limit on a request."""
    room, kept = _CARRIED_CHARACTERS, {}
    for part, (title, choices) in captions_of(form).items():
        labels = [(key, _short(label)) for key, label in choices if (room := room - len(key) - len(_short(label))) > 0]
        kept[part] = (_short(title), labels or [("", "")] * bool(choices))
    return signing.dumps(kept, salt=_SALT, compress=True)


def posted_rows(posted: Iterable[tuple[str, str]]) -> list[CaptionRow]:
    parts: dict[str, Fields] = defaultdict(lambda: defaultdict(list))
    for name, value in posted:
        parts[name.partition("-")[0]][name].append(value)
    try:
        captions = signing.loads("".join(parts["captions"]["captions"]), salt=_SALT)
    except signing.BadSignature:
        return []  # Not an answering form.
    return rows(captions, parts)


def rows(captions: Captions, parts: Mapping[str, Fields]) -> list[CaptionRow]:
    found, labels = [], dict(captions.get(_FIELDS, ("", []))[1])
    for part, (title, choices) in captions.items():
        fields, box = public(parts.get(part, {})), f"ask{part.removeprefix('q')}"
        lines = _picks(part, fields, choices) if choices else _text(part, fields)
        lines += [(labels[name], text) for name in fields if name in labels for text, _ in _text(name, fields)]
        found.append(
            CaptionRow(
                title, lines + [line for name in fields if _is_box(name, labels) for line in _text(name, fields)]
            )
        )
        found.append(
            CaptionRow(_("Your question about “{title}”", title=_short(title)), _text(box, parts.get(box, {})))
        )
    found += [CaptionRow(_(title), _text(part, parts.get(part, {}))) for part, title in _BOXES.items()]
    return [row for row in found if row.lines]


def _picks(part: str, fields: Fields, choices: list[tuple[str, str]]) -> list[tuple[str, str]]:
    picked = set(fields.get(part, ()))
    details = {name: text for name in fields if "-details-" in name for text, _ in _text(name, fields)}
    lines = [
        (label, details.pop(name, ""))
        for position, (key, label) in enumerate(choices, 1)
        if (name := f"{part}-details-{position}") in details or key in picked
    ]
    unlabelled = [(_("A selected option"), "")] * len(picked - {key for key, _ in choices})
    return [*lines, *unlabelled, *((text, "") for text in details.values())]


def _is_box(name: str, labels: Mapping[str, str]) -> bool:
    """Whether it is a schema's field with no label to hand, as in a row that was added after the page was drawn."""
    return name not in labels and "f" in name.split("-") and not name.endswith(ROWS_ENDING)


def _text(name: str, fields: Fields) -> list[tuple[str, str]]:
    return [(text, "") for value in fields.get(name, ()) if (text := cleaned(value))]


def _short(text: str) -> str:
    return text if len(text) <= 200 else f"{text[:199]}…"
