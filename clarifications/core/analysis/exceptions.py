"""What a destructive request says to spare. It is either read in full, or there is no command."""

from collections.abc import Collection

from ..language.words.shell import SPARING
from ..playbooks import Playbook
from ..playbooks.detection import Detection
from ..playbooks.words import Sentence, Token

_ONLY_AFTER_AN_ANSWER = {"not", "but"}  # Before one, they are just talk: "don't ask, delete a.txt".


def spares(token: Token) -> bool:
    return token.kind == "word" and (token.meaning in SPARING or token.text.lower() in SPARING)


def unread_exception(
    playbook: Playbook, sentence: Sentence, detection: Detection, leftovers: Collection[Token], *, opens: bool = False
) -> str:
    """The words from an exception on, unless all that follows it is surely read. `opens`: it may come first.

    In "except hidden files and PDFs", a phrase that selects PDFs would delete just what was to be kept.
    """
    if not (playbook.risk and playbook.gives_commands):
        return ""
    first_answer = -1 if opens else min((span.start for _, span in detection.spans), default=len(sentence.tokens))
    marks = [
        index
        for index, token in enumerate(sentence.tokens)
        if spares(token) and index not in detection.values
        if index > first_answer or token.meaning not in _ONLY_AFTER_AN_ANSWER
    ]
    if not marks:
        return ""
    start = sentence.tokens[marks[0]].start
    needed = {question.id for question in playbook.questions if question.ask == "when_missing"}
    sparing = {index for _, span in detection.spans if any(mark in span for mark in marks) for index in span}
    selects = any(
        span.start > marks[0] and name not in needed and not sparing.issuperset(span) for name, span in detection.spans
    )
    return f"“{sentence.text[start:][:120]}”" if selects or any(token.start >= start for token in leftovers) else ""
