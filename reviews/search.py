"""What a search reads in a session, what it looks for, and how a row shows what it found."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from uuid import UUID

from django.db.models import Q, QuerySet

from clarifications.core.answers import Answer
from clarifications.core.descriptions import describe_answer
from clarifications.core.json_values import as_text, visible

from .display import fold
from .history import SAID, History
from .models import SearchText
from .search_tokens import id_token, period_tokens, term_tokens

# A shorter start, such as "d1" or "face", is also a word, and some session's ID would have it by chance.
_START_OF_AN_ID = re.compile(r"[0-9a-f]{8,32}")
LEAD, LENGTH = 40, 160

Span = tuple[int, int]


@dataclass(frozen=True)
class Excerpt:
    where: str
    pieces: list[str]
    """Unmarked and marked by turns."""


def terms_of(query: str) -> list[str]:
    """Words, or what quotes keep together."""
    parts = fold(query).replace("“", '"').replace("”", '"').split('"')
    terms = (term for index, part in enumerate(parts) for term in ([part] if index % 2 else part.split()))
    return [term for term in dict.fromkeys(terms) if term.strip()]


def holding(term: str, *, text: str = "search__text", session: str = "session") -> Q:
    """The condition on a session's facts, unless the ways to its text and ID are given."""
    in_text = Q(**{f"{text}__contains": term})
    if digits := _id_digits(term):
        lowest, highest = (UUID(digits.ljust(32, filler)) for filler in "0f")
        return in_text | Q(**{f"{session}__gte": lowest, f"{session}__lte": highest})
    return in_text


def matches(terms: Sequence[str], filters: Sequence[list[int]], days: range) -> QuerySet[SearchText, int]:
    """From the index, the IDs of facts that hold every term. They have a token from each of the `filters`."""
    groups = [list(period_tokens(days)), *filters]
    for term in terms:
        as_id = [id_token(digits)] if (digits := _id_digits(term)) else []
        groups += [[token, *as_id] for token in term_tokens(term)]
    texts = SearchText.objects.filter(*(holding(term, text="text", session="facts__session") for term in terms))
    return (texts.filter(tokens__meets=groups) if all(groups) else texts.none()).values_list("pk", flat=True)


def searched_text(history: History) -> str:
    return "\n".join(dict.fromkeys(fold(text) for _, text in _passages(history)))


def excerpts_of(history: History, terms: Sequence[str]) -> list[Excerpt]:
    """The first place at which each term is found."""
    session_id = history.session.pk
    in_id = [term for term in terms if (digits := _id_digits(term)) and session_id.hex.startswith(digits)]
    excerpts = [Excerpt("ID", _pieces(str(session_id), [(0, max(map(len, in_id)))]))] if in_id else []
    missing = [term for term in terms if term not in in_id]
    for where, text in _passages(history):
        folded = fold(text)
        spans = sorted(_span(text, folded.index(term), len(term)) for term in missing if term in folded)
        missing = [term for term in missing if term not in folded]
        while spans:
            near = [span for span in spans if span[0] < spans[0][0] + LENGTH - LEAD]
            excerpts.append(Excerpt(where, _pieces(text, near)))
            spans = spans[len(near) :]
    return excerpts


def _id_digits(term: str) -> str | None:
    digits = term.replace("-", "")
    return digits if _START_OF_AN_ID.fullmatch(digits) else None


def _passages(history: History) -> Iterator[tuple[str, str]]:
    """Those that tell sessions apart come before the questions, which many share."""
    session, questions = history.session, history.questions
    for answer in history.snapshot.answers.values():
        if not answer.skipped:
            yield "Answer", describe_answer(questions[answer.question_id], answer)
    for correction in history.standing_corrections.values():
        if not (answer := Answer.model_validate(correction.answer)).skipped:
            yield "Correction", describe_answer(questions[answer.question_id], answer)
    yield from (("Note", note.text) for note in history.notes)
    yield from (("Reply", event.data["text"]) for event in history.events_of(*SAID))
    yield from [("Request", session.request), ("Reason", session.reason), ("Outcome", session.outcome_note)]
    yield from (("Question", question.question) for question in questions.values())
    actions = (question.action for question in questions.values() if question.action)
    yield from (("Action", f"{visible(action.name)} {as_text(action.arguments)}") for action in actions)
    if session.result:
        yield "Result", session.result["text"]


def _span(text: str, start: int, length: int) -> Span:
    """From a place in the folded text to the place as written: folding changes lengths, as from ß to ss."""

    def folded_length(end: int) -> int:
        return len(fold(text[:end]))

    ends = range(len(text) + 1)
    first = bisect_right(ends, start, key=folded_length) - 1
    with_accents = len(text[: bisect_right(ends, start + length, key=folded_length) - 1].rstrip())
    return first, max(with_accents, bisect_left(ends, start + length, key=folded_length))


def _pieces(text: str, spans: Sequence[Span]) -> list[str]:
    cuts = [max(0, spans[0][0] - LEAD), *spans[0]]
    for start, end in spans[1:]:
        if start > cuts[-1]:
            cuts += [start, end]
        else:
            cuts[-1] = max(cuts[-1], end)
    cuts.append(max(cuts[-1], cuts[0] + LENGTH))
    pieces = [text[start:end] for start, end in pairwise(cuts)]
    pieces[0] = "…" * (cuts[0] > 0) + pieces[0]
    pieces[-1] += "…" * (cuts[-1] < len(text))
    return pieces
