"""Playbooks: what they hold, how they read a request, and how they give a result."""

from .schema import Playbook, PlaybookQuestion, ResultTemplate, Variant
from .yaml_text import read_yaml, write_yaml

__all__ = ["Playbook", "PlaybookQuestion", "ResultTemplate", "Variant", "read_yaml", "write_yaml"]
