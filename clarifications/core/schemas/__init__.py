"""An agent's JSON Schema: whether it may be used, what breaks it, and where it holds secrets."""

from .secret_fields import has_secret, is_secret, masked
from .structure import Schema, branches, resolved, subschemas
from .violations import breaches, problem_with

__all__ = [
    "Schema",
    "branches",
    "breaches",
    "has_secret",
    "is_secret",
    "masked",
    "problem_with",
    "resolved",
    "subschemas",
]
