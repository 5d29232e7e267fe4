"""What a call to the model gives. A failure is a value, never an exception."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel

from ..models import Failure

__all__ = ["Call", "Failure", "Output"]

Output = TypeVar("Output", bound=BaseModel)


@dataclass
class Call(Generic[Output]):
    """Either `output` or `failure` is set. `detail` is for the operator, and holds nobody's words."""

    output: Output | None = None
    failure: Failure | None = None
    detail: str = ""
    cached: bool = False
    latency_ms: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    retries: int = 0

    @property
    def why(self) -> str:
        """The failure, in words for anyone."""
        return self.failure.label if self.failure else ""
