"""What the answering page shows of the conversation."""

from collections import defaultdict
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any

from ...core.answers import Answer
from ...core.dialogue import CounterQuestion
from ...models import Event
from ...services import dialogue_of
from .answer_form import AnswerForm

SHOWN_REPLIES = 3
_RECENT_EVENTS = 200
_FILLING = {"understood", "corrected"}
_ASKING = {"reply", "counter_question", "explanation"}


class Transcript:
    def __init__(self, form: AnswerForm) -> None:
        self.form = form
        self.dialogue = dialogue_of(form.snapshot.session)

    @cached_property
    def threads(self) -> dict[str, list[CounterQuestion]]:
        """Counter-questions by question ID. Those about no one question are under ""."""
        threads = defaultdict(list)
        for asked in self.dialogue.counter_questions:
            threads[asked.question_id or ""].append(asked)
        return dict(threads)

    @cached_property
    def replies(self) -> list[dict[str, Any]]:
        """The last few replies and their responses. One that only asked back is in its question's thread instead."""
        turns = [list(events) for _, events in groupby(self._events, key=lambda event: event.revision)]
        return [
            events[0].data
            for events in turns
            if events[0].kind == "reply" and not ({event.kind for event in events} <= _ASKING and len(events) > 1)
        ][-SHOWN_REPLIES:]

    @cached_property
    def heard(self) -> dict[str, str | None]:
        """The questions that still show what a reply filled in, by ID, each with the method that read it."""
        said = {
            event.data["question_id"]: event.data
            for event in self._events
            if event.kind in _FILLING or (event.kind, event.data.get("reason")) == ("held", "details_required")
        }
        return {
            entry.question.id: data.get("method")
            for entry in self.form.entries
            if (data := said.get(entry.question.id)) and entry.shows(Answer.parse(data["answer"]))
        }

    @property
    def heard_by_model(self) -> set[str]:
        return {question_id for question_id, method in self.heard.items() if method == "model"}

    @cached_property
    def _events(self) -> list[Event]:
        """This round's events, oldest first."""
        if not self.dialogue.replies:
            return []
        newest_first = self.form.snapshot.session.events.order_by("-id")[:_RECENT_EVENTS]
        return list(takewhile(lambda event: event.kind != "opened", newest_first))[::-1]
