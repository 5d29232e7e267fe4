"""One round of questions, from the first prompt to the review screen."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress

from prompt_toolkit.application import get_app_session

from ..models import Answer, Question
from .conversation import Conversation, Declined, GoBack
from .prompt import Move, Prompt, Row
from .question_prompts import RENDERERS, QuestionPrompt, read_typed
from .screen import show, show_question
from .sheet import Sheet, lacking_details


class Interview:
    def __init__(self, sheet: Sheet, conversation: Conversation) -> None:
        self._sheet = sheet
        self._conversation = conversation

    async def run(self) -> None:
        """Returns once the answers are sent or the person has declined."""
        question = self._sheet.first_unfinished()
        with suppress(Declined):
            while True:
                try:
                    if question:
                        # Between two prompts the terminal itself would echo what is typed ahead.
                        with get_app_session().input.raw_mode() if question.has_secret else nullcontext():
                            await self._ask(question)
                    elif await self._review():
                        return
                    question = self._sheet.first_unfinished()
                except GoBack as back:
                    question = back.to or self._sheet.before(question)

    async def _ask(self, question: Question) -> None:
        renderer = self._renderer(question)
        show_question(question, self._sheet.number(question), len(self._sheet.numbered))
        renderer.introduce()
        earlier = self._sheet.get(question)
        done = (
            bool(earlier and lacking_details(question, earlier) and not question.action) and await renderer.follow_up()
        )
        prompt = renderer.prompt()
        prompt.text = self._conversation.unsent.pop(question.id, prompt.text)
        while not done:
            move = await self._conversation.next_move(prompt, question)
            if move.kind in ("ask", "say"):
                filled = await self._conversation.say(move, question)
            else:
                filled = renderer.skip(prompt, move) if move.kind == "skip" else await renderer.read(prompt, move)
            self._fill(filled, except_for=question)
            if any(answer.question_id == question.id for answer in filled):
                self._conversation.held.discard(question.id)
                # Choosing again from the list is the way to edit details. Typed words bring their own.
                done = await renderer.follow_up(also_given=not move.text)
        show(self._in_words(question), "good", lead="✓ ")

    def _renderer(self, question: Question) -> QuestionPrompt:
        return RENDERERS[question.question_type](question, self._sheet, self._conversation)

    async def _review(self) -> bool:
        """True once sent. False if something was typed that may have reopened a question."""
        asked = self._sheet.asked
        show()
        show("Check your answers", "strong")
        for question in asked:
            self._renderer(question).recall()
        rows = [Row(str(self._sheet.number(item) or "·"), item.question, answer=self._in_words(item)) for item in asked]
        prompt = Prompt(
            '↑↓ move · enter send, or change that answer\nOr type "1a 2b", or /decline',
            [*rows, Row("", "Send answers")],
        )
        prompt.cursor = len(rows)
        while True:
            move = await self._conversation.next_move(prompt, None)
            if move.text and (filled := await read_typed(self._sheet, self._conversation, None, prompt, move)):
                self._fill(filled)
                return False
            if move == Move("enter"):
                if prompt.cursor < len(asked):
                    raise GoBack(asked[prompt.cursor])
                prompt.problem = await self._conversation.submit(self._sheet.to_send())
                if not prompt.problem:
                    return True

    def _fill(self, answers: Sequence[Answer], except_for: Question | None = None) -> None:
        """Note these answers, and show the ones that belong to other questions than the one on screen."""
        self._sheet.fill(answers)
        filled = {answer.question_id for answer in answers}
        for question in self._sheet.asked:
            if question.id in filled and question != except_for:
                show(f"{question.question} {self._in_words(question)}", "good", lead="✓ ")

    def _in_words(self, question: Question) -> str:
        answer = self._sheet.get(question)
        return question.describe(answer) if answer else ""
