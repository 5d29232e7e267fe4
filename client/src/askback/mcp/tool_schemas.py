"""What a model is told about the tools' arguments. Askback validates them, in words that a model can act on."""

from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from .._text import FORMAT_HINTS
from .form_fields import RENDERERS

_PURPOSES = "; ".join(f"{name}: {renderer.purpose}" for name, renderer in RENDERERS.items())


def _field(kind: str, description: str, **more: Any) -> dict[str, Any]:
    return {"type": kind, "description": description, **more}


# Spelt out without $ref, which some clients do not follow.
_CHOICE = {
    "type": "object",
    "required": ["label"],
    "properties": {
        "id": _field("string", "Comes back in the answer. Generated when absent."),
        "label": _field("string", "What the person sees."),
        "description": _field("string", "What picking it means."),
        "preview": _field("string", "Markdown that shows what it would look like."),
        "recommended": _field("boolean", "Marked as your advice; never preselected."),
        "is_other": _field("boolean", 'An "Other" choice: the person types their own answer.'),
        "requires_details": _field("boolean", "Picking it needs more text."),
        "details_prompt": _field("string", "The question that asks for that text."),
        "exclusive": _field("boolean", 'Cannot be combined with others, like "None of these".'),
    },
}
_BOUND = {"description": "For a number, date or time.", "anyOf": [{"type": "number"}, {"type": "string"}]}
_QUESTION = {
    "type": "object",
    "required": ["question", "question_type"],
    "properties": {
        "id": _field("string", "Comes back in the answer. Generated when absent."),
        "question": _field("string", "One question, in full."),
        "question_type": _field("string", f"Prefer a choice. {_PURPOSES}.", enum=list(RENDERERS)),
        "choices": _field("array", "For choice, multi_choice and ranking.", items=_CHOICE),
        "header": _field("string", "A short topic."),
        "reason": _field("string", "Why you need to know."),
        "required": _field("boolean", "True unless set."),
        "format": _field("string", "For text. You are not shown a secret.", enum=[*FORMAT_HINTS, "secret"]),
        "minimum": _BOUND,
        "maximum": _BOUND,
        "unit": _field("string", "For a number, which then comes back in this unit."),
        "initial": {"description": "Prefills a text or an object.", "anyOf": [{"type": "string"}, {"type": "object"}]},
        "action": _field(
            "object",
            "For approval. Run it only if the answer has arguments, and with those.",
            required=["name", "arguments"],
            properties={
                "name": {"type": "string"},
                "arguments": {"type": "object"},
                "schema": _field("object", "A JSON Schema of the arguments, which lets the person edit them."),
            },
        ),
        "schema": _field("object", "For object: a JSON Schema."),
        "accept": _field("array", 'For file, such as ".pdf" or "image/*".', items={"type": "string"}),
        "max_files": _field("integer", "For file. 1 unless set."),
        "min_selections": _field("integer", "For multi_choice and ranking."),
        "max_selections": _field("integer", "For multi_choice and ranking."),
        "high_stakes": _field("boolean", "The person must confirm an inexact reply."),
        "depends_on": _field(
            "object",
            "Ask only if one of these choices of an earlier question was picked.",
            required=["question_id", "choice_ids"],
            properties={
                "question_id": {"type": "string"},
                "choice_ids": {"type": "array", "items": {"type": "string"}},
            },
        ),
    },
}

QuestionList = Annotated[list[Any], WithJsonSchema(_field("array", "Up to 50 questions.", items=_QUESTION))]
Request = Annotated[str, Field(description="The task that you are working on, in a sentence. The person sees it.")]
Background = Annotated[str, Field(description="Markdown that helps the person to decide.")]
Assignee = Annotated[str | None, Field(description="An Askback username, if only that person may answer.")]
Assignees = Annotated[list[str] | None, Field(description="Who may answer: usernames, e-mail addresses, team:SLUG.")]
SignedIn = Annotated[bool | None, Field(description="Only an assignee's sign-in can answer. True with assignees.")]
Quorum = Annotated[int | Literal["all"] | None, Field(description="How many assignees must agree. 1 unless set.")]
RemindAfter = Annotated[int | None, Field(description="Seconds until those who have not answered are reminded.")]
Escalate = Annotated[dict[str, Any] | None, Field(description='{"after": seconds, "to": [assignees]} adds people.')]
OnExpiry = Annotated[dict[str, Any] | None, Field(description='{"answers": [...]} to fall back on if nobody answers.')]
ExpiresIn = Annotated[int | None, Field(description="Seconds until the questions expire. A week unless set.")]
Glossary = Annotated[dict[str, str] | None, Field(description="Terms and their meanings, in case the person asks.")]
Follows = Annotated[str | None, Field(description="The session_id that this follows up.")]
Metadata = Annotated[dict[str, Any] | None, Field(description="Kept with the session, and not shown to the person.")]
