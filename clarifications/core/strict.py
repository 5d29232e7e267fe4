"""The base of every input model: no unknown fields, no coercion, and faults in plain words."""

import operator
import re
import warnings
from functools import partial
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from . import limits
from .faults import Fault, Invalid, pointer, quoted

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
UNSTORABLE_DETAIL = "contains a NUL character or half of a surrogate pair, which cannot be stored"
ID_PATTERN = r"^[^\x00-\x1f\x7f]+$"

Path = tuple[str | int, ...]

# The API has a field called "schema", and pydantic a deprecated method.
warnings.filterwarnings("ignore", 'Field name "schema" in ', UserWarning)


def rare(**constraints: Any) -> Any:
    """A field that few items have. It is left out of their JSON, where the others would be null."""
    return Field(default=None, exclude_if=partial(operator.is_, None), **constraints)


def refusal(code: str, detail: str) -> PydanticCustomError:
    """An error for a validator to raise. `parse` passes its code and words through."""
    return PydanticCustomError(code, "{detail}", {"detail": detail})


def refuse_all(problems: list[tuple[Path, str, str]]) -> None:
    """From inside a validator, raise several (path, code, detail) problems at once, if there are any."""
    if problems:
        errors = [InitErrorDetails(type=refusal(code, detail), loc=path, input=None) for path, code, detail in problems]
        raise ValidationError.from_exception_data("input", errors)


def _storable(text: str) -> str:
    if UNSTORABLE.search(text):
        raise refusal("invalid_character", f"The text {UNSTORABLE_DETAIL}.")
    return text


def _filled(text: str) -> str:
    if not text.strip():
        raise PydanticCustomError("blank", "Must not be blank")
    return text


Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS), AfterValidator(_storable)]
FilledText = Annotated[Text, AfterValidator(_filled)]
LongText = Annotated[str, Field(max_length=limits.CONTEXT_CHARACTERS), AfterValidator(_storable)]
Identifier = Annotated[str, Field(max_length=limits.ID_CHARACTERS, pattern=ID_PATTERN), AfterValidator(_filled)]


class StrictModel(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {name: value for name, value in data.items() if value is not None or name not in cls.model_fields}
        return data

    @classmethod
    def parse(cls, data: object, *at: str | int) -> Self:
        """Validate decoded JSON, or raise `Invalid` with pointers that start from `at`."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise Invalid(_fault(details, at) for details in error.errors(include_url=False)) from None


_EXPECTED_TYPES = {
    "string_type": "a string",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
    "list_type": "a JSON array",
    "dict_type": "a JSON object",
    "model_type": "a JSON object",
}
_JSON_TYPES = {
    str: "a string",
    int: "a number",
    float: "a number",
    bool: "a boolean",
    list: "an array",
    dict: "an object",
    type(None): "null",
}


def _fault(error: ErrorDetails, at: Path) -> Fault:
    path = (*at, *(step for step in error["loc"] if step != "[key]"))
    code, detail = _explain(error, _name(path))
    return Fault(code, pointer(*path), detail)


def _name(path: Path) -> str:
    if not path:
        return "The body"
    *parents, last = path
    if isinstance(last, int) and parents:
        return f"Item {last + 1} of {quoted(str(parents[-1]))}"
    return quoted(str(last))


def _explain(error: ErrorDetails, name: str) -> tuple[str, str]:
    context = error.get("ctx", {})
    match error["type"]:
        case code if "detail" in context:
            return code, context["detail"]
        case "extra_forbidden":
            return "unknown_field", f"{name} is not a known field. Remove it, or check its spelling."
        case "missing":
            return "missing_field", f"{name} is required."
        case "blank":
            return "blank", f"{name} must not be blank."
        case "string_too_long":
            return "too_long", f"{name} is longer than the limit of {context['max_length']:,} characters."
        case "too_long":
            return "too_long", f"{name} has more than the limit of {context['max_length']:,} items."
        case "string_unicode":
            return "invalid_character", f"{name} {UNSTORABLE_DETAIL}."
        case "string_pattern_mismatch" if context["pattern"] == ID_PATTERN:
            return "invalid_value", f"{name} must be one line of text, and not empty."
        case kind if kind in _EXPECTED_TYPES:
            given = _JSON_TYPES.get(type(error["input"]), "another type")
            return "wrong_type", f"{name} must be {_EXPECTED_TYPES[kind]}, not {given}."
    return "invalid_value", f"{name}: {error['msg']}."
