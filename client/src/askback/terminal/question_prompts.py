"""One renderer for each kind of question: what is shown with it, its prompt, and the answer that a move gives."""

import textwrap
from pathlib import Path

from .._hints import action_in_full, text_hint
from .._text import one_line
from ..errors import InvalidRequest, Unreachable
from ..models import Answer, File, Question
from .conversation import Conversation
from .prompt import Move, Prompt, Row
from .schema_fields import ABSENT, Fields
from .screen import show
from .sheet import Sheet, count_problem, letter


class QuestionPrompt:
    keys = "enter done"
    or_type = "Or type a question, or /decline"

    def __init__(self, question: Question, sheet: Sheet, conversation: Conversation) -> None:
        self.question = question
        self.sheet = sheet
        self.conversation = conversation

    @classmethod
    def fits(cls, question: Question) -> bool:
        """If not, the person gets the link."""
        return True

    @property
    def earlier(self) -> Answer:
        return self.sheet.get(self.question) or Answer(question_id=self.question.id)

    @property
    def hint(self) -> str:
        return f"{self.keys}{' · tab skip' * (not self.question.required)} · shift-tab back\n{self.or_type}".strip()

    def introduce(self) -> None:
        """Show what belongs under the question."""

    def recall(self) -> None:
        """Show what must be seen again before the answers are sent."""

    def prompt(self) -> Prompt:
        return Prompt(self.hint)

    async def read(self, prompt: Prompt, move: Move) -> list[Answer]:
        """The answers that Enter gives. If there are none, the prompt says why."""
        raise NotImplementedError

    async def follow_up(self, *, also_given: bool = False) -> bool:
        """Ask for what the answer still lacks. False if the person went back to the question."""
        return True

    def skip(self, prompt: Prompt, move: Move) -> list[Answer]:
        if self.question.required:
            prompt.problem, prompt.text = "This question needs an answer.", move.text
            return []
        return [self.question.answer_with([])]


class TextPrompt(QuestionPrompt):
    def introduce(self) -> None:
        if hint := "What you type is hidden." if self.question.has_secret else text_hint(self.question):
            show(hint, "quiet")

    def prompt(self) -> Prompt:
        if self.question.has_secret:
            self.or_type = ""
            return Prompt(self.hint, literal=True, secret=True)
        initial = "" if self.question.initial is None or self.earlier.skipped else str(self.question.initial)
        return Prompt(self.hint, text=self.earlier.text or initial)

    async def read(self, prompt: Prompt, move: Move) -> list[Answer]:
        if not move.text:
            return self.skip(prompt, move)
        # A message is kept in the transcript, so a secret is never sent as one.
        if not self.question.format or self.question.has_secret:
            return [Answer(question_id=self.question.id, text=move.text)]
        # The server reads "31 March 2027" and "1,200", and asks about what is ambiguous.
        prompt.text = move.text
        return await self.conversation.say(move, self.question)


class OneChoicePrompt(QuestionPrompt):
    keys = "↑↓ move · enter choose"
    or_type = 'Or type "1a 2b", a reply, a question or /decline'

    def introduce(self) -> None:
        for position, choice in enumerate(self.question.choices):
            if choice.preview:
                show(choice.label, "quiet", lead=f"{letter(position):>3}  ")
                show(textwrap.indent(choice.preview, " " * 5))

    def prompt(self) -> Prompt:
        rows = [
            Row(
                letter(index),
                one_line(choice.label) + " (recommended)" * choice.recommended,
                choice.description,
                choice.exclusive,
            )
            for index, choice in enumerate(self.question.choices)
        ]
        prompt = Prompt(self.hint, rows, checkboxes=not self.question.takes_one, ranked=self.question.is_ranked)
        prompt.ticked = [self.question.choices.index(self.question.choice(pick.id)) for pick in self.earlier.picks]
        prompt.cursor = min(prompt.ticked, default=0)
        return prompt

    async def read(self, prompt: Prompt, move: Move) -> list[Answer]:
        if move.text:
            return await read_typed(self.sheet, self.conversation, self.question, prompt, move)
        choices = [self.question.choices[row] for row in self._rows(prompt)]
        prompt.problem = (count_problem(self.question, choices) or "") if choices else "Tick with the space bar first."
        return [] if prompt.problem else [self.sheet.picked(self.question, choices)]

    async def follow_up(self, *, also_given: bool = False) -> bool:
        for pick in self.earlier.picks:
            choice = self.question.choice(pick.id)
            if not choice.needs_details or (pick.details and not also_given):
                continue
            show(f"{choice.label}: {choice.details_question}", "strong", lead="  ")
            prompt = Prompt("enter done · shift-tab back\nOr type a question", text=pick.details or "")
            while (move := await self.conversation.next_move(prompt, self.question, back=False)).kind != "back":
                if move.kind in ("ask", "say"):
                    await self.conversation.say(move, self.question)
                elif move.kind == "enter" and move.text:
                    break
                else:
                    prompt.problem, prompt.text = "This choice needs details.", move.text
            pick.details = move.text.strip() or pick.details
            if move.kind == "back":
                return False
        return True

    def _rows(self, prompt: Prompt) -> list[int]:
        return [prompt.cursor]


class SeveralChoicesPrompt(OneChoicePrompt):
    keys = "↑↓ move · space tick · enter done"

    def introduce(self) -> None:
        super().introduce()
        limits = {"at least": self.question.min_selections, "at most": self.question.max_selections}
        bounds = " and ".join(f"{name} {count}" for name, count in limits.items() if count)
        show(f"Pick {bounds or 'any that apply'}.", "quiet")

    def _rows(self, prompt: Prompt) -> list[int]:
        return sorted(prompt.ticked)


class RankingPrompt(OneChoicePrompt):
    keys = "↑↓ move · space give the next place · enter done"
    or_type = 'Or type the order, such as "b a c", a question or /decline'

    def introduce(self) -> None:
        super().introduce()
        most = self.question.max_selections
        show(f"Put {f'your top {most}' if most else 'these'} in order, best first.", "quiet")

    def _rows(self, prompt: Prompt) -> list[int]:
        return prompt.ticked


class ApprovalPrompt(OneChoicePrompt):
    def introduce(self) -> None:
        assert self.question.action
        # Indented lines are not wrapped, which could drop a space.
        show(textwrap.indent(action_in_full(self.question.action), "    "))

    def recall(self) -> None:
        """It may have been answered from another question's prompt, and so never have been on the screen."""
        show(self.question.question, "quiet")
        self.introduce()

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        # One Enter too many must not approve.
        prompt.cursor = min(prompt.ticked, default=len(prompt.rows) - 1)
        return prompt

    async def follow_up(self, *, also_given: bool = False) -> bool:
        answer, action = self.earlier, self.question.action
        assert action
        if answer.value == "edit":
            start = action.arguments if answer.arguments is None else answer.arguments
            answer.arguments = await Fields(action.schema or {}).ask(self.conversation, self.question, start)
        elif answer.selection and answer.value == "reject" and also_given:
            show("Why? (optional)", "strong", lead="  ")
            prompt = Prompt("enter done · shift-tab back", text=answer.selection.details or "", literal=True)
            move = await self.conversation.next_move(prompt, self.question, back=False)
            answer.selection.details = move.text or None
            return move.kind != "back"
        return True


class ObjectPrompt(QuestionPrompt):
    keys = "enter fill in"

    @classmethod
    def fits(cls, question: Question) -> bool:
        return Fields(question.schema or {}).hides_its_secrets()

    def prompt(self) -> Prompt:
        return Prompt(self.hint, [Row("", "Fill in the form")])

    async def read(self, prompt: Prompt, move: Move) -> list[Answer]:
        if move.text and self.question.has_secret:
            prompt.problem = "Press enter alone, and each field is asked in turn."
            return []
        if move.text:
            return await self.conversation.say(move, self.question)
        # What the link's route gives back has masks for secrets, so only this terminal's own entries are kept.
        known = self.sheet.drafts.get(self.question.id) if self.question.has_secret else self.earlier
        start = next((each for each in (known and known.data, self.question.initial) if each is not None), ABSENT)
        data = await Fields(self.question.schema or {}).ask(self.conversation, self.question, start)
        return self.skip(prompt, move) if data in (ABSENT, None) else [Answer(question_id=self.question.id, data=data)]


class UploadPrompt(QuestionPrompt):
    or_type = ""

    def introduce(self) -> None:
        self._files: list[File] = []
        accept, most = self.question.accept, self.question.max_files or 1
        wanted = f" ({accept if isinstance(accept, str) else ', '.join(accept)})" if accept else ""
        more = f" Up to {most}, one at a time; enter alone ends the list." * (most > 1)
        show(f"Type the path of a file{wanted}.{more}", "quiet")

    def prompt(self) -> Prompt:
        return Prompt(self.hint, literal=True)

    async def read(self, prompt: Prompt, move: Move) -> list[Answer]:
        if move.text:
            try:
                # A terminal puts quotes around a file that is dropped on it.
                self._files.append(file := await self.conversation.upload(Path(move.text.strip("'\"")).expanduser()))
            except (OSError, RuntimeError, InvalidRequest, Unreachable) as error:
                prompt.problem, prompt.text = str(error), move.text
                return []
            if len(self._files) < (self.question.max_files or 1):
                show(file.name or file.id, "good", lead="  + ")
                return []
        files = self._files or self.earlier.files
        return [Answer(question_id=self.question.id, files=files)] if files else self.skip(prompt, move)


RENDERERS: dict[str, type[QuestionPrompt]] = {
    "text": TextPrompt,
    "choice": OneChoicePrompt,
    "multi_choice": SeveralChoicesPrompt,
    "approval": ApprovalPrompt,
    "object": ObjectPrompt,
    "ranking": RankingPrompt,
    "file": UploadPrompt,
}


def can_show(question: Question) -> bool:
    return question.question_type in RENDERERS and RENDERERS[question.question_type].fits(question)


async def read_typed(
    sheet: Sheet, conversation: Conversation, question: Question | None, prompt: Prompt, move: Move
) -> list[Answer]:
    """Keys as the screen names them are read here, and any other words by the server."""
    if question and question.id in conversation.held:
        return await conversation.say(move, question)
    try:
        return sheet.read_keys(move.text, question) or await conversation.say(move, question)
    except ValueError as error:
        prompt.problem, prompt.text = str(error), move.text
        return []
