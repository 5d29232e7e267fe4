"""What can happen at any prompt: going back, leaving, declining, and talking to the server."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from ..errors import InvalidRequest, Unreachable
from ..models import Answer, Exchange, File, Question, Session
from .link import Link
from .prompt import Move, Prompt, Row
from .screen import show


class Quit(Exception):
    """The person left without sending."""


class Declined(Exception):
    """The person would rather not answer, and the server knows."""


class GoBack(Exception):
    def __init__(self, to: Question | None = None) -> None:
        self.to = to


class Conversation:
    def __init__(self, link: Link, session: Session) -> None:
        self._link = link
        self._questions = {
            each.id: each for each in (*(found.question for found in session.detected), *session.questions)
        }
        self.closing = False
        self.unsent: dict[str, str] = {}
        # The questions about which the server has asked for details, which only it can read.
        self.held: set[str | None] = set()
        self._asked: set[str] = set()
        self._explained = _explained(session)
        self._speaking = asyncio.Lock()

    async def next_move(self, prompt: Prompt, question: Question | None, *, back: bool = True) -> Move:
        """Run the prompt. A move that leaves the question is raised; going back is returned unless `back` is set."""
        move = await prompt.run()
        if move.kind == "quit":
            raise Quit
        if move.kind == "decline":
            self.closing = True
            await self._link.decline(move.text or None)
            raise Declined
        if move.kind == "back" and back:
            if question and move.text and not prompt.literal:
                self.unsent[question.id] = move.text
            raise GoBack
        # Where any text is an answer, a question must not pass for one unnoticed.
        is_free = not (prompt.rows or prompt.literal)
        if is_free and move.kind == "enter" and move.text.endswith("?") and move.text not in self._asked:
            self._asked.add(move.text)
            show("Taken as a question. If it is your answer, enter it again.", "quiet")
            return Move("ask", move.text)
        return move

    async def submit(self, answers: Sequence[Answer]) -> str:
        """Send the answers. Returns what is in the way, if anything."""
        self.closing = True
        try:
            await self._link.submit(answers)
        except InvalidRequest as error:
            problem = "\n".join(fault.detail for fault in error.errors) or error.detail
        except Unreachable as error:
            problem = f"{error}\nYour answers are kept here. Press enter to try again."
        else:
            return ""
        self.closing = False
        return problem

    async def upload(self, path: Path) -> File:
        return await self._link.upload(path.name, path.read_bytes())

    async def say(self, move: Move, question: Question | None) -> list[Answer]:
        """Send typed words. Returns the answers that the server understood, and those it proposed and got a yes to."""
        answers: list[Answer] = []
        exchange = await self._send(move, question)
        while exchange:
            answers += [] if move.kind == "ask" else exchange.understood
            if not exchange.proposed:
                break
            question = self._questions[exchange.proposed[0].question_id]
            move = await self._confirm(question, exchange.proposed[0])
            exchange = await self._send(move, question)
        return answers

    async def _confirm(self, question: Question, proposal: Answer) -> Move:
        show(f'{question.question} Did you mean "{question.describe(proposal)}"?', "note", lead="? ")
        prompt = Prompt("↑↓ move · enter choose\nOr type a reply or a question", [Row("y", "Yes"), Row("n", "No")])
        # One Enter too many must not accept something with high stakes.
        prompt.cursor = int(question.high_stakes)
        move = await self.next_move(prompt, question, back=False)
        if move.text and move.kind in ("enter", "say", "ask"):
            return move
        return Move("say", "yes" if move.kind == "enter" and prompt.cursor == 0 else "no")

    async def _send(self, move: Move, question: Question | None) -> Exchange | None:
        text = move.text
        if not text:
            show(f"Type your words after /{move.kind}.", "problem")
            return None
        if move.kind == "ask" and not text.endswith("?"):
            text += "?"
        async with self._speaking:
            try:
                exchange = await self._link.say(text, question.id if question else None, draft=True)
            except (InvalidRequest, Unreachable) as error:
                show(str(error), "problem")
                return None
            stack = exchange.session.stack
            self.held = {frame.question_id for frame in stack if frame.kind == "details"}
            is_plain = (exchange.understood or exchange.proposed) and all(frame.kind != "reask" for frame in stack)
            if not is_plain or exchange.unused or text.endswith("?"):
                show(text, "quiet", lead="  → ")
                show(exchange.reply, "note", lead="  ← ")
                self._explained |= {
                    asked.id
                    for asked in exchange.session.counter_questions
                    if asked.explanation and asked.explanation in exchange.reply
                }
        return exchange

    async def relay_explanations(self, session: Session) -> None:
        """Show the agent's explanations as they arrive."""
        # The lock keeps this from repeating one that is about to be shown as the reply to a message.
        async with self._speaking:
            for asked in session.counter_questions:
                if asked.explanation and asked.id not in self._explained:
                    show(asked.explanation, "note", lead="  ← ")
            self._explained |= _explained(session)


def _explained(session: Session) -> set[str]:
    return {asked.id for asked in session.counter_questions if asked.explanation}
