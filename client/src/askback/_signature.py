"""A function's parameters as a JSON Schema, its arguments as JSON, and an edit of them as arguments again."""

import inspect
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, ForwardRef

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, create_model
from pydantic_core import PydanticSerializationError, to_jsonable_python


class Parameters:
    def __init__(self, function: Callable[..., Any], hide: Collection[str]) -> None:
        self._function = function
        self.signature = inspect.signature(function)
        names = list(self.signature.parameters)
        if unknown := [name for name in hide if name not in names]:
            raise TypeError(f"{function.__name__} has no parameter {unknown[0]!r} to hide.")
        hidden = {*hide, *({"self", "cls"} & set(names[:1]))}
        # By position, since pydantic reserves some names.
        self._fields = {f"field_{place}": name for place, name in enumerate(names) if name not in hidden}

    def shown(self, bound: inspect.BoundArguments) -> dict[str, Any]:
        return {name: self._as_json(name, bound.arguments[name]) for name in self._fields.values()}

    def apply(self, bound: inspect.BoundArguments, edit: Mapping[str, Any]) -> None:
        """What the edit left alone stays the caller's own object. Raises `ValidationError`."""
        assert self.model
        before, typed = self.shown(bound), self.model.model_validate(edit, strict=False)
        for field, name in self._fields.items():
            if name not in edit or edit[name] != before[name]:
                bound.arguments[name] = getattr(typed, field)

    @cached_property
    def model(self) -> type[BaseModel] | None:
        """None if a type has no JSON Schema. Built at the first call, when the names in annotations exist."""
        fields: dict[str, Any] = {
            field: _field(self.signature.parameters[name]) for field, name in self._fields.items()
        }
        config = ConfigDict(extra="forbid")
        try:
            model = create_model(
                self._function.__name__, __config__=config, __module__=self._function.__module__, **fields
            )
            model.model_json_schema()
        except PydanticUserError:
            return None
        return model

    def _as_json(self, name: str, value: object) -> Any:
        try:
            return to_jsonable_python(value)
        except (PydanticSerializationError, UnicodeDecodeError):
            advice = f"If the person need not see it, guard the function with hide=[{name!r}]."
            raise TypeError(f"The argument {name!r} of {self._function.__name__} is not JSON. {advice}") from None


def _field(parameter: inspect.Parameter) -> tuple[Any, Any]:
    kind: Any = Any if parameter.annotation is parameter.empty else parameter.annotation
    kind = ForwardRef(kind) if isinstance(kind, str) else kind
    default = ... if parameter.default is parameter.empty else parameter.default
    if parameter.kind is parameter.VAR_POSITIONAL:
        kind, default = tuple[kind, ...], ()
    elif parameter.kind is parameter.VAR_KEYWORD:
        kind, default = dict[str, kind], {}
    return kind, Field(default, alias=parameter.name)
