"""Sessions as JSON Lines or CSV, a batch at a time, so that memory does not grow with the export."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from clarifications.core.answers import Answer
from clarifications.core.questions import Question

from .filters import Facts
from .history import History, histories_of
from .paging import newest_first, older_than
from .transcript import DIALOGUE_EVENTS, Settled, answers_of

BATCH = 100

COLUMNS = [
    *("session_id", "created_at", "closed_at", "agent", "status", "reason", "request", "is_sample"),
    *("playbook", "playbook_version", "prompt_version", "ambiguity_type", "result", "outcome", "outcome_note"),
    *("verdicts", "notes", "round", "question_id", "question", "question_type", "state"),
    *("choice_id", "choice_label", "details", "text"),
    *("corrected_choice_ids", "corrected_choice_labels", "corrected_text", "corrected_state"),
    *("questions_at_fault", "verdicts_against"),
]

_CALENDAR = (
    "january|february|march|april|may|june|july|august|september|october|november|december|"
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
)
_SHORTENED = "|".join(name[:3] for name in _CALENDAR.split("|"))
_NOT_LEFT_AS_TEXT = re.compile(
    rf"""
    [\t\r\n'] | \s*+[=+\-@＝＋－＠]                              # A formula.
    | \s*+(?:true|false|\#n/a|\#[a-z/0]++[!?])\s*\Z              # A truth value or an error.
    | (?=\D*+\d)(?:                                              # A number, date or time, which is made of:
        (?<=[\d.])e(?=[+-]?\d) | (?<=\d)t(?=\d)                  # the letter in 1e5 or 2027-03-01T10:00,
        | (?<=\d)\s?[ap]m?(?![a-z])                              # the end of 5 pm,
        | (?:{_CALENDAR}|sept|{_SHORTENED})(?![a-z])
        | [\d\s.,:/%$€£¥()+-]
    )++\Z
    """,
    re.IGNORECASE | re.VERBOSE,
)
_PLAIN_COUNT = re.compile(r"0|[1-9][0-9]{0,10}")


def as_text(text: str) -> str:
    """Behind an apostrophe if need be. A text that starts with one gets another, so that dropping one restores it."""
    return f"'{text}" if _NOT_LEFT_AS_TEXT.match(text) and not _PLAIN_COUNT.fullmatch(text) else text


def json_lines(facts: Facts) -> Iterator[str]:
    for batch in _batches(facts):
        yield "".join(json.dumps(_record(history), default=datetime.isoformat) + "\n" for history in batch)


def csv_lines(facts: Facts) -> Iterator[str]:
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    yield "\ufeff" + _csv([COLUMNS])
    for batch in _batches(facts):
        yield _csv([_cell(row.get(name)) for name in COLUMNS] for history in batch for row in _rows(_record(history)))


def _batches(facts: Facts) -> Iterator[list[History]]:
    """No cursor stays open between batches, so a slow download holds no lock and no snapshot."""
    remaining = newest_first(facts)
    while page := list(remaining.values_list("session", "created_at", "id")[:BATCH]):
        found = {history.session.pk: history for history in histories_of([row[0] for row in page])}
        yield [found[session_id] for session_id, _, _ in page if session_id in found]
        remaining = older_than(facts, page[-1][1:])


def _record(history: History) -> dict[str, Any]:
    session = history.session
    return {
        "session_id": str(session.pk),
        "created_at": session.created_at,
        "closed_at": session.closed_at,
        "agent": session.agent.name,
        "status": session.status,
        "reason": session.reason or None,
        "request": session.request,
        "is_sample": session.is_sample,
        "playbook": history.playbook or None,
        "playbook_version": session.playbook_version and session.playbook_version.number,
        "prompt_version": session.prompt_version and session.prompt_version.number,
        "ambiguity_type": history.ambiguity or None,
        "analysis": session.analysis,
        "result": session.result,
        "outcome": session.outcome_success,
        "outcome_note": session.outcome_note or None,
        "questions": [_question(settled) for settled in answers_of(history)],
        "dialogue": [{"kind": event.kind, **event.data} for event in history.events_of(*DIALOGUE_EVENTS)],
        "verdicts": [
            {"author": each.author_name, "verdict": each.kind, "question_id": each.question_id or None}
            for each in history.verdicts
        ],
        "notes": [{"author": note.author_name, "text": note.text} for note in history.notes],
    }


def _question(settled: Settled) -> dict[str, Any]:
    question = settled.question
    return {
        "round": settled.history.snapshot.rounds[question.id],
        "question_id": question.id,
        "question": question.question,
        "question_type": question.question_type,
        "choices": [{"id": choice.id, "label": choice.label} for choice in question.choices],
        "state": _state(settled),
        "answer": _labelled(question, settled.answer),
        "correction": _labelled(question, settled.corrected_answer),
    }


def _state(settled: Settled) -> str:
    if settled.answer is None:
        return "unanswered"
    if settled.answer.skipped:
        return "not_asked" if settled.is_ruled_out else "skipped"
    return "detected" if settled.is_detected else "answered"


def _labelled(question: Question, answer: Answer | None) -> dict[str, Any] | None:
    if answer is None:
        return None
    selections = [
        {"id": pick.id, "label": question.choices_by_id[pick.id].label, "details": pick.details}
        for pick in answer.picks
    ]
    return {"text": answer.text, "selections": selections, "skipped": answer.skipped}


def _rows(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """One for each selection, so that an ID, its label and its details have a cell each."""
    blame = [each for each in record["verdicts"] if each["question_id"]]
    session = record | {
        "questions_at_fault": "\n".join(dict.fromkeys(each["question_id"] for each in blame)),
        "result": record["result"] and record["result"]["text"],
        "verdicts": "\n".join(each["verdict"] for each in record["verdicts"]),
        "notes": "\n".join(note["text"] for note in record["notes"]),
    }
    if not record["questions"]:
        yield session
    for question in record["questions"]:
        answer, correction = question["answer"] or {}, question["correction"] or {}
        corrected = correction.get("selections", [])
        row = session | question
        row["text"] = answer.get("text")
        row["corrected_choice_ids"] = "\n".join(pick["id"] for pick in corrected)
        row["corrected_choice_labels"] = "\n".join(pick["label"] for pick in corrected)
        row["corrected_text"] = correction.get("text") or "\n".join(filter(None, (p["details"] for p in corrected)))
        row["corrected_state"] = ("skipped" if correction["skipped"] else "answered") if correction else None
        row["verdicts_against"] = "\n".join(v["verdict"] for v in blame if v["question_id"] == question["question_id"])
        for pick in answer.get("selections") or [{}]:
            yield row | {"choice_id": pick.get("id"), "choice_label": pick.get("label"), "details": pick.get("details")}


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return as_text(value) if isinstance(value, str) else value


def _csv(rows: Iterable[Iterable[object]]) -> str:
    # Every cell is quoted, or a spreadsheet that splits at semicolons would find a formula after one.
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
