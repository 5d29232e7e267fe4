"""What a model is told about the tools' arguments. Askback validates them, in words that a model can act on."""

from typing import Annotated, Any

from pydantic import Field, WithJsonSchema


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
        "recommended": _field("boolean", "Marked as your advice; never preselected."),
        "is_other": _field("boolean", 'An "Other" choice: the person types their own answer.'),
        "requires_details": _field("boolean", "Picking it needs more text."),
        "details_prompt": _field("string", "The question that asks for that text."),
        "exclusive": _field("boolean", 'Cannot be combined with others, like "None of these".'),
    },
}
_QUESTION = {
    "type": "object",
    "required": ["question", "question_type"],
    "properties": {
        "id": _field("string", "Comes back in the answer. Generated when absent."),
        "question": _field("string", "One question, in full."),
        "question_type": _field("string", "Prefer a choice.", enum=["choice", "multi_choice", "text"]),
        "choices": _field("array", "For choice and multi_choice.", items=_CHOICE),
        "header": _field("string", "A short topic."),
        "reason": _field("string", "Why you need to know."),
        "required": _field("boolean", "True unless set."),
        "format": _field("string", "For text.", enum=["integer", "number", "date", "email", "url"]),
        "min_selections": _field("integer", "For multi_choice."),
        "max_selections": _field("integer", "For multi_choice."),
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
ExpiresIn = Annotated[int | None, Field(description="Seconds until the questions expire. A week unless set.")]
Glossary = Annotated[dict[str, str] | None, Field(description="Terms and their meanings, in case the person asks.")]
Follows = Annotated[str | None, Field(description="The session_id that this follows up.")]
Metadata = Annotated[dict[str, Any] | None, Field(description="Kept with the session, and not shown to the person.")]
