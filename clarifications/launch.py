"""What a process needs before Django is set up."""

import gc
import os
from argparse import ArgumentError, ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DATA_FOLDER = "askback-data"


def add_address_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)


def reachable(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def serving_variables(host: str, port: int) -> dict[str, str]:
    name = f"[{reachable(host)}]" if ":" in host else reachable(host)
    return {"ASKBACK_BASE_URL": os.environ.get("ASKBACK_BASE_URL") or f"http://{name}:{port}"}


def demo_variables() -> dict[str, str]:
    """The demo has a data folder of its own inside the real one, and never uses the real database."""
    folder = Path(os.environ.get("ASKBACK_DATA_DIR") or DATA_FOLDER).expanduser()
    if not os.environ.get("ASKBACK_DEMO"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = folder.resolve() / "demo"
    return {"ASKBACK_DEMO": "1", "ASKBACK_DATA_DIR": str(folder), "DATABASE_URL": ""}


def variables_for(arguments: list[str]) -> dict[str, str]:
    """The settings that follow from a command line. Django reads the settings before it runs the command."""
    if arguments[:1] not in (["serve"], ["demo"]):
        return {}
    add_address_flags(parser := ArgumentParser(add_help=False, exit_on_error=False))
    try:
        flags, _ = parser.parse_known_args(arguments[1:])
    except ArgumentError:
        return {}  # The command itself reports it, with its whole usage.
    return serving_variables(flags.host, flags.port) | (demo_variables() if arguments[0] == "demo" else {})


@contextmanager
def permanent_objects() -> Iterator[None]:
    """For imports. What they make lasts as long as the process, and searching it for garbage is a fifth of a start."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
