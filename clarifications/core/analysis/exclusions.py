"""What a destructive request says to spare. It is either read in full, or there is no command."""

from collections.abc import Collection

from ..language.words.shell import SPARING
from ..playbooks import Detection, Playbook, RequestToken, Sentence

# These words mark an exception only after an answer. Before one they are talk: "don't ask, delete a.txt".
_ONLY_AFTER_AN_ANSWER = {"not", "but"}


def spares(token: RequestToken) -> bool:
    return token.kind == "word" and (token.meaning in SPARING or token.text.lower() in SPARING)


def unread_exception(
    playbook: Playbook,
    sentence: Sentence,
    detection: Detection,
    leftovers: Collection[RequestToken],
    *,
    opens: bool = False,
) -> str:
    """The part of a destructive request that says what to spare, if any of it was not understood.

    In "except hidden files and PDFs", a phrase that selects PDFs would delete just what was to be kept. With `opens`,
    the exception may be the first thing in the text.
    """
    if not (playbook.risk and playbook.gives_commands):
        return ""
    tokens, needed = sentence.tokens, {q.id for q in playbook.questions if q.ask == "when_missing"}
    starts = [span.start for _, span in detection.spans]
    starts += [index for index, token in enumerate(tokens) if token.meaning == "everything"]
    first = -1 if opens else min(starts, default=len(tokens))
    selecting = [span for name, span in detection.spans if name not in needed]
    said = [index for index, token in enumerate(tokens) if spares(token) and index not in detection.values]
    said = [index for index in said if index > first or tokens[index].meaning not in _ONLY_AFTER_AN_ANSWER]
    selecting = [span for span in selecting if not any(_shares_a_phrase(index, span, detection) for index in said)]
    # An unknown word just before a selection may mark an exception too: "everything minus the PDFs".
    unknown = [span.start - 1 for span in selecting if span.start - 1 > first and tokens[span.start - 1] in leftovers]
    if not (marks := said + unknown):
        return ""
    start = tokens[min(marks)].start
    is_doubtful = any(span.start > min(marks) for span in selecting) or any(left.start >= start for left in leftovers)
    return f"“{sentence.text[start:][:120]}”" if is_doubtful else ""


def _shares_a_phrase(index: int, span: range, detection: Detection) -> bool:
    return any(index in other and span.start in other and span[-1] in other for _, other in detection.spans)
