"""The conversation about a session's questions, as a state machine: state and move in, new state and events out."""

from .machine import step
from .moves import AskAbout, Edit, Event, Explain, Explanation, GiveUpExplaining, Message, Move, Say, Turn
from .stack import visible_stack
from .state import CounterQuestion, Dialogue, Setting

__all__ = [
    "AskAbout",
    "CounterQuestion",
    "Dialogue",
    "Edit",
    "Event",
    "Explain",
    "Explanation",
    "GiveUpExplaining",
    "Message",
    "Move",
    "Say",
    "Setting",
    "Turn",
    "step",
    "visible_stack",
]
