"""One turn in progress: a working copy of the state, and the rules that keep the stack and the answers in step."""

from collections.abc import Mapping
from typing import Any

from ..answers import Answer
from ..formats import FORMATS
from ..questions import Choice, Question
from ..resolution import Resolution, failure, read_yes_no, resolve
from ..validation import is_asked
from .moves import Doubt, Event, EventKind
from .stack import dependents, is_summary, open_questions, visible_stack
from .state import MOST_CHARACTERS, MOST_DEPTH, Dialogue, Frame, Setting, is_live
from .topics import Topics


def on_record(question: Question, answer: Answer) -> dict[str, Any]:
    return question.kind.concealed(question, answer).to_json()


class Talk:
    def __init__(self, setting: Setting, state: Dialogue, answers: Mapping[str, Answer]) -> None:
        self.setting = setting
        self.state = state.model_copy(deep=True)
        self.answers = dict(answers)
        self.topics = Topics(setting)
        self.aimed_at: Question | None = None
        self.unused: list[str] = []
        self.is_private = False  # The message may hold a secret.
        self.points_to_form = False
        self.events: list[Event] = []
        self.doubts: list[Doubt] = []
        self.lines: list[str] = []
        self._drop_stale_frames()

    @property
    def open(self) -> list[Question]:
        return open_questions(self.setting.questions, self.answers)

    @property
    def stack(self) -> list[dict[str, str | None]]:
        return visible_stack(self.state.frames, self.setting.questions, self.answers)

    @property
    def under_discussion(self) -> list[Question]:
        """The open questions on the stack, topmost first."""
        ids = dict.fromkeys(entry["question_id"] for entry in reversed(self.stack))
        return [self.setting.by_id[question_id] for question_id in ids if question_id]

    @property
    def focus(self) -> Question | None:
        """The question that a bare "yes" or "the second one" answers."""
        return self.aimed_at or next(iter(self.under_discussion), None)

    @property
    def focus_id(self) -> str | None:
        return focus.id if (focus := self.focus) else None

    @property
    def held(self) -> Frame | None:
        """The focus's answer so far, while it waits for details."""
        focus_id = self.focus_id
        return next((f for f in self.state.frames if f.kind == "details" and f.question_id == focus_id), None)

    @property
    def proposals(self) -> list[Frame]:
        return self.state.proposals(self.answers)

    @property
    def put(self) -> list[Frame]:
        """The proposals that a yes would settle now. One with high stakes is put on its own."""
        if self.aimed_at:
            return [frame for frame in self.proposals if frame.question_id == self.aimed_at.id]
        if [frame.kind for frame in self.state.frames if frame.pending][-1:] == ["details"]:
            return []
        return [frame for frame in self.proposals if not self.question_of(frame).high_stakes] or self.proposals[-1:]

    def question_of(self, frame: Frame) -> Question:
        return self.setting.by_id[frame.question_id or ""]

    @property
    def last_answered(self) -> Question | None:
        question_id = self.state.last_answered
        return self.setting.by_id.get(question_id) if question_id and question_id in self.answers else None

    @property
    def is_summarised(self) -> bool:
        return any(is_summary(frame) for frame in self.state.frames)

    @property
    def top_counter_question(self) -> Frame | None:
        frames = [frame for frame in self.state.frames if frame.kind != "reask"]
        return frames[-1] if frames and frames[-1].kind == "counter_question" else None

    @property
    def expects_free_text(self) -> bool:
        return (focus := self.focus) is not None and self.topics[focus].is_free_text

    @property
    def expects(self) -> str | None:
        """The kind of answer that the focus wants."""
        return self.topics[focus].kind if (focus := self.focus) else None

    def resolve(self, question: Question, text: str) -> Resolution:
        if len(text) > MOST_CHARACTERS and question.format and FORMATS[question.format].is_ordered:
            return failure(question, "no_match")
        return resolve(question, text, today=self.setting.today, encoder=self.setting.encoder)

    def yes_or_no(self, text: str) -> bool | None:
        return read_yes_no(text, self.setting.encoder)

    def picked(self, question: Question) -> list[Choice]:
        answer = self.answers.get(question.id)
        return [question.choices_by_id[pick.id] for pick in answer.picks] if answer else []

    def is_ruled_out(self, question: Question) -> bool:
        condition = question.depends_on
        return bool(condition and condition.question_id in self.answers and not is_asked(question, self.answers))

    def say(self, line: str) -> None:
        self.lines.append(line)

    def record(self, kind: EventKind, question_id: str | None, /, **data: Any) -> None:
        self.events.append(Event(kind, question_id, data))

    def push(self, frame: Frame) -> None:
        """Past the depth limit the oldest counter-question leaves the stack. It stays on record."""
        self.state.frames.append(frame)
        self._trim()

    def push_summary(self) -> None:
        """Put the closing summary at the bottom of the stack, under any counter-question that is still open."""
        self.state.frames.insert(0, Frame(kind="confirmation"))
        self.record("summary", None)
        self._trim()

    def _trim(self) -> None:
        frames = self.state.frames
        while len(frames) > MOST_DEPTH or len(self.stack) > MOST_DEPTH:
            older = [index for index, below in enumerate(frames[:-1]) if not is_summary(below)]
            del frames[next((index for index in older if frames[index].kind == "counter_question"), older[0])]

    def take_up(self, question: Question) -> None:
        """Put an open question on the stack, unless it is there."""
        if question in self.open and question not in self.under_discussion:
            self.push(Frame(kind="question", question_id=question.id))

    def drop(self, *kinds: str, about: Question | None = None) -> None:
        self.state.frames = [
            frame
            for frame in self.state.frames
            if frame.kind not in kinds or (about is not None and frame.question_id != about.id)
        ]

    def set_answer(self, question: Question, answer: Answer | None) -> list[Question]:
        """Pop the question and all above it, store or clear its answer, and return the dependents that lost theirs."""
        self._pop_from(question)
        was_answered = self.answers.pop(question.id, None) is not None
        if answer:
            self.answers[question.id] = answer
            self.state.last_answered = question.id
        lost = []
        for dependent in dependents(self.setting.questions, question.id):
            if dependent.id in self.answers and (was_answered or not is_asked(dependent, self.answers)):
                self.record("reopened", dependent.id, previous=on_record(dependent, self.answers.pop(dependent.id)))
                lost.append(dependent)
        self._drop_stale_frames()
        self._trim()
        return lost

    def _pop_from(self, question: Question) -> None:
        """Other questions' proposals stay, since each holds something that the respondent said."""
        frames = self.state.frames
        position = next((n for n, frame in enumerate(frames) if frame.question_id == question.id), len(frames))
        start = 0 if self.open[:1] in ([question], []) else position
        frames[start:] = [frame for frame in frames[start:] if frame.proposal and frame.question_id != question.id]

    def _drop_stale_frames(self) -> None:
        """Answers also arrive by other ways, and a new round brings new questions."""
        still_open = {question.id for question in self.open}
        self.state.frames = [
            frame
            for frame in self.state.frames
            if frame.kind in {"counter_question", "reask"}
            or frame.question_id in still_open
            or (frame.replaces and is_live(frame, self.answers))
            or (is_summary(frame) and not still_open)
        ]
