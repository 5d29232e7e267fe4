"""One round of questions, from the first prompt to the review screen."""

from collections.abc import Sequence
from contextlib import suppress

from ..models import Answer, Question
from .conversation import Conversation, Declined, GoBack
from .prompt import Move, Prompt, Row
from .screen import show, show_question
from .sheet import Sheet, count_problem, lacking_details, letter

_KEYS = {
    "choice": "↑↓ move · enter choose",
    "multi_choice": "↑↓ move · space tick · enter done",
    "text": "enter done",
}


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
                        await self._ask(question)
                    elif await self._review():
                        return
                    question = self._sheet.first_unfinished()
                except GoBack as back:
                    question = back.to or self._sheet.before(question)

    async def _ask(self, question: Question) -> None:
        show_question(question, self._sheet.number(question), len(self._sheet.numbered))
        earlier = self._sheet.get(question)
        done = bool(earlier and lacking_details(question, earlier)) and await self._ask_details(question)
        prompt = self._prompt_for(question)
        while not done:
            move = await self._conversation.next_move(prompt, question)
            filled = await self._read(question, prompt, move)
            self._fill(filled, except_for=question)
            if any(answer.question_id == question.id for answer in filled):
                self._conversation.held.discard(question.id)
                # Choosing again from the list is the way to edit details. Typed words bring their own.
                done = await self._ask_details(question, also_given=not move.text)
        show(self._in_words(question), "good", lead="✓ ")

    def _prompt_for(self, question: Question) -> Prompt:
        rows = [
            Row(
                letter(index),
                choice.label + " (recommended)" * choice.recommended,
                choice.description,
                choice.exclusive,
            )
            for index, choice in enumerate(question.choices)
        ]
        keys = _KEYS[question.question_type] + " · tab skip" * (not question.required) + " · shift-tab back"
        typed = 'Or type "1a 2b", a reply, a question or /decline' if rows else "Or type a question, or /decline"
        earlier = self._sheet.get(question) or Answer(question_id=question.id)
        prompt = Prompt(f"{keys}\n{typed}", rows, checkboxes=question.question_type == "multi_choice")
        picked = {pick.id for pick in earlier.picks}
        prompt.ticked = {index for index, choice in enumerate(question.choices) if choice.id in picked}
        prompt.cursor = min(prompt.ticked, default=0)
        prompt.text = self._conversation.unsent.pop(question.id, earlier.text or "")
        return prompt

    async def _read(self, question: Question, prompt: Prompt, move: Move) -> list[Answer]:
        """The answers that a move gives. If there are none, the prompt says why."""
        if move.kind in ("ask", "say"):
            return await self._conversation.say(move, question)
        if move.kind == "skip":
            return self._skip(question, prompt, move)
        if question.question_type == "text":
            return await self._read_text(question, prompt, move)
        if move.text:
            return await self._read_typed(question, prompt, move)
        rows = sorted(prompt.ticked) if question.question_type == "multi_choice" else [prompt.cursor]
        choices = [question.choices[row] for row in rows]
        prompt.problem = (count_problem(question, choices) or "") if choices else "Tick with the space bar first."
        return [] if prompt.problem else [self._sheet.picked(question, choices)]

    def _skip(self, question: Question, prompt: Prompt, move: Move) -> list[Answer]:
        if question.required:
            prompt.problem, prompt.text = "This question needs an answer.", move.text
            return []
        return [question.answer_with([])]

    async def _read_text(self, question: Question, prompt: Prompt, move: Move) -> list[Answer]:
        if not move.text:
            return self._skip(question, prompt, move)
        if not question.format:
            return [Answer(question_id=question.id, text=move.text)]
        # The server reads "31 March 2027" and "1,200", and asks about what is ambiguous.
        prompt.text = move.text
        return await self._conversation.say(move, question)

    async def _read_typed(self, question: Question | None, prompt: Prompt, move: Move) -> list[Answer]:
        if question and question.id in self._conversation.held:
            return await self._conversation.say(move, question)
        try:
            return self._sheet.read_keys(move.text, question) or await self._conversation.say(move, question)
        except ValueError as error:
            prompt.problem, prompt.text = str(error), move.text
            return []

    async def _ask_details(self, question: Question, *, also_given: bool = False) -> bool:
        """Prompt for each pick that needs details, until given. False if the person went back to the list."""
        answer = self._sheet.get(question)
        for pick in answer.picks if answer else []:
            choice = question.choice(pick.id)
            if not choice.needs_details or (pick.details and not also_given):
                continue
            show(f"{choice.label}: {choice.details_question}", "strong", lead="  ")
            prompt = Prompt("enter done · shift-tab back\nOr type a question", text=pick.details or "")
            while (move := await self._conversation.next_move(prompt, question, back=False)).kind != "back":
                if move.kind in ("ask", "say"):
                    await self._conversation.say(move, question)
                elif move.kind == "enter" and move.text:
                    break
                else:
                    prompt.problem, prompt.text = "This choice needs details.", move.text
            pick.details = move.text.strip() or pick.details
            if move.kind == "back":
                return False
        return True

    async def _review(self) -> bool:
        """True once sent. False if something was typed that may have reopened a question."""
        asked = self._sheet.asked
        show()
        show("Check your answers", "strong")
        rows = [Row(str(self._sheet.number(item) or "·"), item.question, answer=self._in_words(item)) for item in asked]
        prompt = Prompt(
            '↑↓ move · enter send, or change that answer\nOr type "1a 2b", or /decline',
            [*rows, Row("", "Send answers")],
        )
        prompt.cursor = len(rows)
        while True:
            move = await self._conversation.next_move(prompt, None)
            if move.text and (filled := await self._read_typed(None, prompt, move)):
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
