"""Playbooks: what they hold, how they read a request, and how they give a result."""

from .detection import Detection, Detector, detect_shell, known_answers
from .phrases import Phrase, PhraseStep, is_pattern, parse_phrase, spelt_out
from .result_builder import path_questions, result_for
from .schema import PlainType, Playbook, PlaybookQuestion, ResultTemplate, Variant
from .sentences import FILLER, KNOWN, LIGHT, RequestToken, Sentence, meanings, read_request
from .shells import LABELS, POSIX, SHELL_QUESTION, Shell, shell_named
from .statements import is_bare, plain_answers
from .template_filters import Unsupported
from .templates import UnusableTemplate
from .yaml_text import read_yaml, write_yaml

__all__ = [
    "FILLER",
    "KNOWN",
    "LABELS",
    "LIGHT",
    "POSIX",
    "SHELL_QUESTION",
    "Detection",
    "Detector",
    "Phrase",
    "PhraseStep",
    "PlainType",
    "Playbook",
    "PlaybookQuestion",
    "RequestToken",
    "ResultTemplate",
    "Sentence",
    "Shell",
    "Unsupported",
    "UnusableTemplate",
    "Variant",
    "detect_shell",
    "file_names",
    "is_bare",
    "is_pattern",
    "known_answers",
    "meanings",
    "parse_phrase",
    "path_questions",
    "plain_answers",
    "read_request",
    "read_yaml",
    "result_for",
    "shell_named",
    "spelt_out",
    "write_yaml",
]
