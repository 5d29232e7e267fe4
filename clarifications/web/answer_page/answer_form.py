"""The whole answering form. It holds no rule of its own about what a valid answer is."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django.http import QueryDict

from ...core.answers import Answer
from ...core.dialogue import Frame
from ...core.faults import Fault, Invalid
from ...core.locales import _, later
from ...core.validation import is_asked
from ...models import Visitor
from ...services import Fields, Snapshot, dialogue_of, load_drafts, validated
from ..error_pages import SECRET_ENDING
from .entries import ENTRIES, Entry, Error
from .parts import OWN_WORDS, REASON, cleaned, fingerprint, parts_of, public, seen_in, step_in
from .seals import has_lapsed, unsealed

__all__ = ["AnswerForm", "parts_of"]

QUESTIONS_WITHOUT_CHECK = 3
UNASKED = later("You typed a question but have not asked it. Press Ask, or clear the text")
LAPSED = later("A secret is held for only an hour. Enter it again")


class AnswerForm:
    def __init__(self, snapshot: Snapshot, parts: Mapping[str, Fields], seen: Mapping[str, str] | None = None) -> None:
        self.snapshot = snapshot
        self.parts = parts
        self._seen = seen or {}
        self.answers: dict[str, Answer] = {}
        """Filled by `is_valid`."""
        current = {question.id: n for n, question in enumerate(snapshot.current, 1)}
        self.entries = [
            ENTRIES[question.question_type](snapshot, n, parts.get(f"q{n}"), current.get(question.id, 0))
            for n, question in enumerate(snapshot.questions, 1)
            if question.id in current or question.id in snapshot.detected
        ]

    @classmethod
    def posted(cls, snapshot: Snapshot, posted: QueryDict) -> "AnswerForm":
        """The form as posted, after applying the button that was pressed, such as Clear or Add a row."""
        parts = {part: unsealed(snapshot.session, fields) for part, fields in parts_of(posted).items()}
        form = cls(snapshot, parts, seen_in(posted))
        part, step, target = step_in(posted)
        if entry := form.entry(part):
            return form.with_part(part, entry.cleared() if step == "clear" else entry.stepped(step, target))
        return form

    def with_part(self, part: str, fields: Fields) -> "AnswerForm":
        return AnswerForm(self.snapshot, {**self.parts, part: fields}, self._seen)

    def entry(self, part: str | None) -> Entry | None:
        return next((entry for entry in self.entries if entry.name == part), None)

    @classmethod
    def saved(cls, snapshot: Snapshot, user: Visitor) -> "AnswerForm":
        return cls(snapshot, load_drafts(snapshot.session, user))

    @property
    def asked(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.is_detected]

    @property
    def detected(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_detected]

    @property
    def has_errors(self) -> bool:
        return any(entry.errors for entry in self.entries)

    @property
    def holds_secrets(self) -> bool:
        return any(entry.holds_secrets for entry in self.entries)

    @property
    def takes_uploads(self) -> bool:
        return any(entry.takes_uploads for entry in self.entries)

    @property
    def always_checks(self) -> bool:
        return len(self.asked) > QUESTIONS_WITHOUT_CHECK or any(entry.question.high_stakes for entry in self.asked)

    @property
    def needs_check(self) -> bool:
        """Also when something will not be sent: a proposal, or what is entered for a question that is ruled out."""
        is_dropped = any(entry.is_filled and self.answers[entry.question.id].skipped for entry in self.asked)
        return self.always_checks or is_dropped or bool(self.proposals) or any(e.needs_check for e in self.asked)

    @cached_property
    def proposals(self) -> dict[str, Frame]:
        """The proposals that await a yes, by part. They are in no field, so no submission can carry one."""
        dialogue = dialogue_of(self.snapshot.session)
        drafted = self.drafted() if dialogue.frames else {}
        frames = {frame.question_id: frame for frame in dialogue.proposals(drafted)}
        return {
            entry.name: frames[entry.question.id]
            for entry in self.entries
            if entry.question.id in frames and is_asked(entry.question, drafted)
        }

    def fields_of(self, part: str) -> Fields:
        return next((entry.fields for entry in self.entries if entry.name == part), self.parts.get(part, {}))

    def seen(self, part: str) -> str:
        """The fingerprint of the part's draft, as this form knows it."""
        return self._seen[part] if part in self._seen else fingerprint(self.fields_of(part))

    def edits(self) -> dict[str, Fields]:
        names = {REASON, OWN_WORDS, *(name for entry in self.entries for name in (entry.name, entry.ask_name))}
        return {
            part: public(fields)
            for part, fields in self.parts.items()
            if part in names and fingerprint(fields) != self.seen(part)
        }

    def changed_elsewhere(self, saved: "AnswerForm") -> list[Entry]:
        """The questions that were left alone here, and whose draft has moved on."""
        edits = self.edits()
        return [e for e in self.entries if e.name not in edits and self.seen(e.name) != saved.seen(e.name)]

    def typed(self, part: str) -> str:
        """The text of a part that is one box."""
        fields = self.parts.get(part, {})
        return cleaned("".join(fields.get(part, fields.get(part + SECRET_ENDING, ()))))

    @cached_property
    def talk_ending(self) -> str:
        """The suffix for the names of the conversation's boxes.

        It marks them as secret if the session asks for a secret, since people may type it there too.
        """
        return SECRET_ENDING * any(question.kind.has_secret(question) for question in self.snapshot.questions)

    def drafted(self) -> dict[str, Answer]:
        """The answers as the form shows them just now, leaving out any that is incomplete or ruled out."""
        shown = {entry.question.id for entry in self.entries}
        answers = {key: answer for key, answer in self.snapshot.answers.items() if key not in shown}
        for entry in self.entries:
            if is_asked(entry.question, answers) and (answer := entry.valid_answer()):
                answers[entry.question.id] = answer
        return answers

    def submission(self) -> dict[str, Any]:
        return {"answers": [entry.as_answer() for entry in self.entries]}

    def is_valid(self) -> bool:
        faults: dict[str, list[Fault]] = defaultdict(list)
        try:
            snapshot = self.snapshot
            self.answers = validated(snapshot.session, snapshot.questions, self.submission(), snapshot.answers)
        except Invalid as invalid:
            for fault in invalid.faults:
                # A pointer starts /answers/INDEX, unless a changed detected answer reopens an earlier round's question.
                faults[[*fault.pointer.split("/"), "0"][2]].append(fault)
        drafted = self.drafted()
        for index, entry in enumerate(self.entries):
            applies = is_asked(entry.question, drafted)
            entry.errors = [*entry.unreadable(), *_lapsed(entry)] if applies else []
            entry.errors = entry.errors or self._explained(entry, faults[str(index)])
            entry.errors += entry.left_out()
            if self.typed(entry.ask_name):
                entry.errors.append(Error(entry.ask_name, _(UNASKED)))
        return not self.has_errors

    def _explained(self, entry: Entry, faults: list[Fault]) -> list[Error]:
        if entry.name in self.proposals and any(fault.code == "answer_required" for fault in faults):
            return [Error(entry.first_field_id, _("Accept the suggestion, or give another answer"))]
        return list(dict.fromkeys(entry.explain(faults)))


def _lapsed(entry: Entry) -> list[Error]:
    return [Error(name, _(LAPSED)) for name in entry.secret_names if has_lapsed(entry.fields, name)]
