"""The playbooks that come with Askback, as YAML files beside this module."""

from functools import cache
from pathlib import Path

from ..core.playbooks import Playbook, read_yaml

__all__ = ["bundled"]


def bundled() -> list[Playbook]:
    return list(_read())


@cache
def _read() -> tuple[Playbook, ...]:
    files = sorted(Path(__file__).parent.rglob("*.yaml"))
    return tuple(playbook for file in files for playbook in read_yaml(file.read_text(encoding="utf-8")))
