"""The `askback` command."""

import sys
from collections.abc import Sequence

from .._text import tell
from ..errors import AskbackError, ConfigurationError, InvalidRequest
from .arguments import build_parser
from .exits import BadInput, Exit


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        options = build_parser().parse_args(arguments)
    except SystemExit:
        # To Claude Code, a hook's status 2 means "block the tool", which a mistyped option must not do.
        if list(arguments[:1]) == ["claude-hook"]:
            return Exit.OK
        raise
    try:
        return int(options.run(options))
    except (AskbackError, BadInput, ModuleNotFoundError) as error:
        tell(f"askback: {error}")
        return Exit.BAD_INPUT if isinstance(error, BadInput | ConfigurationError | InvalidRequest) else Exit.FAILED
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
