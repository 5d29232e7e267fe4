"""Shell commands as text: how to quote a value, and what a command would do. Nothing here runs one."""

from .effects import Effect, effect_of
from .mentions import commands_in, is_only_commands
from .quotes import Shell, quote, quote_path

__all__ = ["Effect", "Shell", "commands_in", "effect_of", "is_only_commands", "quote", "quote_path"]
