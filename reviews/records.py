"""A session as it is exported: one object for JSON Lines, and that object's rows for CSV."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.conf import settings

from clarifications.core import json_values
from clarifications.core.answers import Answer
from clarifications.core.descriptions import describe_answer
from clarifications.core.questions import Question
from clarifications.models import Response, Session
from clarifications.services import answers_in

from .filter_links import files_link
from .history import History
from .transcript import ASSIGNMENT_EVENTS, DIALOGUE_EVENTS, Settled, answers_of
from .treatments import TREATMENTS

Record = dict[str, Any]

COLUMNS = [
    *("session_id", "created_at", "closed_at", "agent", "status", "reason", "request", "is_sample"),
    *("playbook", "playbook_version", "prompt_version", "ambiguity_type", "result", "outcome", "outcome_note"),
    *("verdicts", "notes", "round", "question_id", "question", "question_type", "state"),
    *("choice_id", "choice_label", "details", "text"),
    *("corrected_choice_ids", "corrected_choice_labels", "corrected_text", "corrected_state"),
    *("questions_at_fault", "verdicts_against"),
    *("unit", "place", "action_name", "action_arguments", "arguments", "data"),
    *("file_name", "file_size", "file_sha256", "file_url", "corrected_arguments", "corrected_data", "corrected_files"),
    *("assignees", "signed_in", "quorum", "answered_by", "responses", "assignment_history", "fallback_answer"),
]


def record_of(history: History) -> Record:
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
        "assignees": session.assignees,
        "signed_in": session.signed_in,
        "quorum": "all" if session.quorum == Session.ALL else session.quorum,
        "remind_after": session.remind_after,
        "escalate": session.escalate,
        "answered_by": [_respondent(response) for response in history.snapshot.answered_by],
        "responses": [_response(history, response) for response in history.snapshot.responses],
        "assignment_history": [
            {"kind": event.kind, "at": event.created_at, "by": event.actor_name or event.actor, **event.data}
            for event in history.events_of(*ASSIGNMENT_EVENTS)
        ],
    }


def _question(settled: Settled) -> Record:
    history, question = settled.history, settled.question
    return {
        "round": history.snapshot.rounds[question.id],
        "question_id": question.id,
        "question": question.question,
        "question_type": question.question_type,
        **question.model_dump(include=set(question.kind.question_fields), exclude_none=True),
        "choices": [{"id": choice.id, "label": choice.label} for choice in question.choices],
        "state": _state(settled),
        "answer": _labelled(history, settled.answer),
        "correction": _labelled(history, settled.corrected_answer),
        "fallback_answer": _labelled(history, settled.fallback),
    }


def _state(settled: Settled) -> str:
    if settled.answer is None:
        return "unanswered"
    if settled.answer.skipped:
        return "not_asked" if settled.is_ruled_out else "skipped"
    return "detected" if settled.is_detected else "answered"


def _labelled(history: History, answer: Answer | None) -> Record | None:
    if answer is None:
        return None
    question = history.questions[answer.question_id]
    delivered = question.kind.delivered(question, answer)
    own = {name: delivered.get(name) for name in question.kind.answer_fields if name != "selection"}
    for file in own.get("files") or ():
        file["url"] = settings.BASE_URL + files_link(history.session.pk) + file["id"]
    selections = [
        {"id": pick.id, "label": question.choices_by_id[pick.id].label, "details": pick.details}
        for pick in answer.picks
    ]
    return own | {"text": answer.text, "selections": selections, "skipped": answer.skipped}


def _respondent(response: Response) -> Record:
    return {"kind": response.kind, "username": response.username or None, "email": response.email or None}


def _response(history: History, response: Response) -> Record:
    return {
        "respondent": _respondent(response),
        "on_behalf_of": response.on_behalf_of or None,
        "round": response.round,
        "answers": [{"question_id": a.question_id, **(_labelled(history, a) or {})} for a in answers_in(response)],
        "declined": response.declined,
        "reason": response.reason or None,
        "channel": response.channel,
        "at": response.created_at,
    }


def rows_of(history: History) -> Iterator[Record]:
    """One for each selection or file, so that an ID, its label and its details have a cell each."""
    record = record_of(history)
    blame = [each for each in record["verdicts"] if each["question_id"]]
    session = record | {
        "questions_at_fault": _lines(dict.fromkeys(each["question_id"] for each in blame)),
        "result": record["result"] and record["result"]["text"],
        "verdicts": _lines(each["verdict"] for each in record["verdicts"]),
        "notes": _lines(note["text"] for note in record["notes"]),
        "assignees": _lines(record["assignees"]),
        "answered_by": _lines(map(str, history.snapshot.answered_by)),
        "responses": None,
        "assignment_history": _lines(map(_assignment_in_words, record["assignment_history"])),
    }
    if not record["questions"]:
        yield session
    said = [(each, {answer.question_id: answer for answer in answers_in(each)}) for each in history.snapshot.responses]
    for settled, exported in zip(answers_of(history), record["questions"], strict=True):
        question, answer = settled.question, exported["answer"] or {}
        row = session | exported | _corrected(exported["correction"] or {})
        row |= {
            "text": answer.get("text"),
            "action_name": question.action and json_values.visible(question.action.name),
            "action_arguments": question.action and _json(question.action.arguments),
            "arguments": _json(answer.get("arguments")),
            "data": _json(answer.get("data")),
            "verdicts_against": _lines(each["verdict"] for each in blame if each["question_id"] == question.id),
            "fallback_answer": settled.fallback and describe_answer(question, settled.fallback),
            "responses": _lines(
                _response_in_words(response, question, answers.get(question.id))
                for response, answers in said
                if question.id in answers or (response.declined and response.round == exported["round"])
            ),
        }
        yield from (row | part for part in _parts(question, answer) or [{}])


def _parts(question: Question, answer: Record) -> list[Record]:
    has_places = TREATMENTS[question.question_type].has_places
    picks = [
        {"choice_id": pick["id"], "choice_label": pick["label"], "details": pick["details"]}
        | ({"place": place} if has_places else {})
        for place, pick in enumerate(answer.get("selections", ()), 1)
    ]
    return picks + [{f"file_{name}": value for name, value in file.items()} for file in answer.get("files") or ()]


def _corrected(correction: Record) -> Record:
    picks = correction.get("selections", [])
    return {
        "corrected_choice_ids": _lines(pick["id"] for pick in picks),
        "corrected_choice_labels": _lines(pick["label"] for pick in picks),
        "corrected_text": correction.get("text") or _lines(pick["details"] for pick in picks if pick["details"]),
        "corrected_state": ("skipped" if correction["skipped"] else "answered") if correction else None,
        "corrected_arguments": _json(correction.get("arguments")),
        "corrected_data": _json(correction.get("data")),
        "corrected_files": _lines(file["name"] for file in correction.get("files") or ()),
    }


def _response_in_words(response: Response, question: Question, answer: Answer | None) -> str:
    who = f"{response} for {response.on_behalf_of}" if response.on_behalf_of else str(response)
    said = describe_answer(question, answer) if answer else f"Declined: {response.reason}"
    return _one_line(f"{response.created_at.isoformat(timespec='seconds')} {who} ({response.channel}): {said}")


def _assignment_in_words(event: Record) -> str:
    people = ", ".join(event.get("assignees") or event.get("to") or event["notified"])
    note = f" ({event['note']})" if event.get("note") else ""
    return _one_line(f"{event['at'].isoformat(timespec='seconds')} {event['kind']} by {event['by']}: {people}{note}")


def _one_line(text: str) -> str:
    """Or a respondent's own text could pass for another person's line."""
    return " ".join(text.split())


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(texts)


def _json(value: object) -> str | None:
    return None if value is None else json_values.as_text(value)
