"""The conversation about a session's questions, as a state machine: state and move in, new state and events out."""

from .machine import step
from .moves import (
    AskAbout,
    Doubt,
    Edit,
    Event,
    Explain,
    Explanation,
    GiveUpExplaining,
    Message,
    Move,
    Say,
    Settle,
    Turn,
)
from .stack import visible_stack
from .state import CounterQuestion, Dialogue, Setting

__all__ = [
    "AskAbout",
    "CounterQuestion",
    "Dialogue",
    "Doubt",
    "Edit",
    "Event",
    "Explain",
    "Explanation",
    "GiveUpExplaining",
    "Message",
    "Move",
    "Say",
    "Setting",
    "Settle",
    "Turn",
    "step",
    "visible_stack",
]
