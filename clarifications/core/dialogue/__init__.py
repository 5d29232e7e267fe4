"""The conversation about a session's questions, as a state machine: state and move in, new state and events out."""

from .machine import step
from .moves import (
    AskAbout,
    Doubt,
    Edit,
    Event,
    EventKind,
    Explain,
    Explanation,
    GiveUpExplaining,
    Message,
    Move,
    Say,
    Settle,
    Turn,
)
from .stack import open_questions, visible_stack
from .state import CounterQuestion, Dialogue, Explainer, Frame, FrameKind, Setting, Source

__all__ = [
    "AskAbout",
    "CounterQuestion",
    "Dialogue",
    "Doubt",
    "Edit",
    "Event",
    "EventKind",
    "Explain",
    "Explainer",
    "Explanation",
    "Frame",
    "FrameKind",
    "GiveUpExplaining",
    "Message",
    "Move",
    "Say",
    "Setting",
    "Settle",
    "Source",
    "Turn",
    "open_questions",
    "speech",
    "step",
    "visible_stack",
]
