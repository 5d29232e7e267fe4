"""Finding, in a request or in `known`, the answers to a playbook's questions."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from ..answers import Answer, Selection
from ..questions import Choice, Question
from ..validation import check_answer, choose, tidy
from .file_names import Capture
from .phrases import PhraseMatch, find, parse_phrase
from .schema import CHOICE_SLOT, Playbook, PlaybookQuestion
from .sentences import Sentence, meanings
from .shells import Shell, shell_named
from .sizes import to_date, to_minutes
from .slots import SLOTS

_SYSTEMS: dict[str, Shell] = {
    "windows": "powershell",
    **dict.fromkeys(("macos", "osx", "mac"), "zsh"),
    **dict.fromkeys(("linux", "unix", "ubuntu", "debian", "fedora", "centos", "wsl"), "bash"),
}
_PROFILES: dict[str, Shell] = {"bashrc": "bash", "zshrc": "zsh", "config.fish": "fish", "$profile": "powershell"}
_NEGATIONS = {"not", "except"}


@dataclass
class Detection:
    """What a playbook's phrases found, and which tokens they account for."""

    answers: dict[str, Answer] = field(default_factory=dict)
    used: set[int] = field(default_factory=set)
    values: set[int] = field(default_factory=set)
    cues: set[int] = field(default_factory=set)
    spans: list[tuple[str, range]] = field(default_factory=list)


class Detector:
    """Reads one request for many playbooks, which share most of their phrases."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self._found: dict[str, list[PhraseMatch]] = {}

    def detect(self, playbook: Playbook, reserved: Container[str] = (), aside: Container[int] = ()) -> Detection:
        """A `reserved` word is never taken for a name: "restart the service" names no service "restart".

        The tokens that are `aside` give no answers.
        """
        hits = [
            (found, question, choice_id)
            for question in playbook.questions
            if question.can_be_stated and question.ask != "always"
            for choice_id, text in _phrases(question)
            for found in self._find(text, question)
            if not self._is_reserved(found, reserved) or question.choices
            if found.span[-1] not in aside
        ]
        detection = Detection()
        # The longest reading wins, so "not empty" is never taken for "empty". Ties go to the earlier question.
        for found, question, choice_id in sorted(hits, key=lambda hit: -self._weight(hit[0])):
            if self._is_free(found, detection) and (answer := _answer(question, choice_id, found.value)):
                merged = _merged(question, detection.answers.get(question.id), answer)
                if merged:
                    detection.answers[question.id] = merged
                    detection.used.update(found.span)
                    detection.spans.append((question.id, found.span))
                    detection.cues.update(found.span if found.value_span else ())
                    detection.values.update(found.value_span)
        return detection

    def _find(self, text: str, question: Question) -> list[PhraseMatch]:
        if f"{{{CHOICE_SLOT}}}" in text:
            return list(find(parse_phrase(text), self.sentence, {**SLOTS, CHOICE_SLOT: partial(_label, question)}))
        if text not in self._found:
            self._found[text] = list(find(parse_phrase(text), self.sentence, SLOTS))
        return self._found[text]

    def _is_reserved(self, found: PhraseMatch, reserved: Container[str]) -> bool:
        if len(found.value_span) != 1 or self.sentence.meaning_at(found.value_span.start - 1) == "named":
            return False
        token = self.sentence.tokens[found.value_span.start]
        return token.kind == "word" and token.text == found.value and token.meaning in reserved

    def _weight(self, found: PhraseMatch) -> int:
        return sum(1 if self.sentence.tokens[index].is_light else 2 for index in found.span)

    def _is_free(self, found: PhraseMatch, detection: Detection) -> bool:
        """Phrases may share small words and "file", but nothing that carries a condition."""
        before = found.span.start - 1
        if self.sentence.meaning_at(before) in _NEGATIONS and before not in detection.used:
            return False
        if len(found.span) == 1 and not found.value_span and found.span.start in detection.cues - detection.values:
            return True  # In "zip src", one word both introduces the folder and names the format.
        return not any(
            index in found.value_span or index in detection.values or not self._is_shared(index)
            for index in found.span
            if index in detection.used
        )

    def _is_shared(self, index: int) -> bool:
        token = self.sentence.tokens[index]
        return token.is_light or token.meaning in {"file", "directory", "line", "process", "branch", "contain"}


def _phrases(question: PlaybookQuestion) -> Iterator[tuple[str | None, str]]:
    for choice_id, texts in question.detect_choices.items():
        yield from ((choice_id, text) for text in texts)
    yield from ((None, text) for text in question.detect)


def _label(question: Question, sentence: Sentence, index: int) -> Capture | None:
    """The {choice} slot: the longest label or alias that stands here."""
    fitting = [
        (index + len(wording), choice.id)
        for choice in question.choices
        for wording in map(meanings, (choice.label, *choice.aliases))
        if wording and not choice.needs_details
        if wording == tuple(t.meaning or t.text.lower() for t in sentence.tokens[index : index + len(wording)])
    ]
    longest = {hit for hit in fitting if hit[0] == max(fitting)[0]}
    return longest.pop() if len(longest) == 1 else None


def _answer(question: Question, choice_id: str | None, value: str) -> Answer | None:
    if choice_id is None:
        return stated_answer(question, value)
    return _valid(question, choose(question, [Selection(id=choice_id, details=value or None)]))


def _merged(question: Question, earlier: Answer | None, answer: Answer) -> Answer | None:
    """Both readings as one answer, or None if they disagree."""
    if earlier is None or earlier == answer:
        return answer
    if "selections" not in question.kind.answer_fields:
        return None
    return _valid(question, choose(question, earlier.picks + [p for p in answer.picks if p not in earlier.picks]))


def stated_answer(question: Question, value: str) -> Answer | None:
    """A choice's ID, label or value, or some text, as a valid answer."""
    if not question.choices:
        return _valid(question, Answer(question_id=question.id, text=_as_formatted(question, value)))
    parts = [value] if "selections" not in question.kind.answer_fields or _choice(question, value) else value.split(",")
    choices = [_choice(question, part.strip()) for part in parts]
    if all(choices):
        return _valid(question, choose(question, [Selection(id=choice.id) for choice in choices if choice]))
    other = next((choice for choice in question.choices if choice.is_other), None)
    return _valid(question, choose(question, [Selection(id=other.id, details=value)])) if other else None


def _as_formatted(question: Question, value: str) -> str:
    try:
        return to_date(value) if question.format == "date" else value
    except ValueError:
        return value


def _choice(question: Question, value: str) -> Choice | None:
    if value in question.choices_by_id:
        return question.choices_by_id[value]
    named = [
        choice
        for choice in question.choices
        if choice.value == value or _plain(value) in map(_plain, (choice.id, choice.label, *choice.aliases))
    ]
    return named[0] if len(named) == 1 else None


def _plain(text: str) -> str | int:
    """One spelling for "Two years" and "2 years"."""
    try:
        return to_minutes(text)
    except ValueError:
        return text.casefold()


def _valid(question: Question, answer: Answer) -> Answer | None:
    return None if answer.is_empty or check_answer(question, answer) else tidy(question, answer)


def known_answers(playbook: Playbook, known: Mapping[str, str]) -> dict[str, Answer | None]:
    """What `known` says. None marks a value that is no valid answer, which must be asked about."""
    return {q.id: stated_answer(q, known[q.id]) for q in playbook.questions if q.id in known and q.can_be_stated}


def detect_shell(sentence: Sentence, values: set[int]) -> tuple[Shell | None, set[int]]:
    """The one shell that a request names or implies, and the tokens that say so."""
    named: dict[int, Shell] = {}
    implied: dict[int, Shell] = {}
    for index, token in enumerate(sentence.tokens):
        written = token.text.lower()
        if index in values or token.kind == "quoted" or sentence.meaning_at(index - 1) in _NEGATIONS:
            continue
        if shell := _PROFILES.get(written.rsplit("/", 1)[-1].lstrip(".")) or shell_named(written):
            named[index] = shell
        elif written == "prompt" and sentence.meaning_at(index - 1) == "command":
            named[index] = "cmd"
        elif written in _SYSTEMS and sentence.meaning_at(index + 1) != "address":
            implied[index] = _SYSTEMS[written]
    shells = set((named or implied).values())
    if len(shells) != 1:
        return None, set()
    said = {*named, *implied}
    return shells.pop(), said | {index + 1 for index in said if sentence.meaning_at(index + 1) in {"shell", "terminal"}}
