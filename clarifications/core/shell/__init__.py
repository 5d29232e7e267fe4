"""Shell commands as text: how to quote a value, and what a command would do. Nothing here runs one."""

from .effects import Effect, effect_of
from .prose_commands import commands_in, is_only_commands
from .quotes import Shell, quote, quote_path

__all__ = [
    "Effect",
    "Shell",
    "commands_in",
    "effect_of",
    "effects",
    "is_only_commands",
    "programs",
    "quote",
    "quote_path",
]
