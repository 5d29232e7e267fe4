"""Whether a request is about a computer's files, processes or settings, as a shell playbook needs."""

import re

from ..language import singular
from ..language.words import requests as english
from ..playbooks import KNOWN, RequestToken, Sentence
from .matches import Match

# A path, a file's or host's name, a wildcard, an option, a variable, a snake_case name or a size in bytes.
_NOTATION = re.compile(
    r"""^[~/.$*]\D | ^[~/.*]$ | [*\\] | \w/\S*/ | /$ | ^--?[a-zA-Z] | \w_\w | ^\d+(?:\.\d+){3}
      | ^[^@]*\w\.(?:[A-Za-z]\w{1,9}|[ch]|7z)$ | ^\w+:// | (?i:^[\d.]+[kmgt]i?b$)""",
    re.VERBOSE,
)


def is_about_a_computer(sentence: Sentence) -> bool:
    """One word that belongs to computers is enough. Of those that also have everyday senses, it takes two."""
    words = _words(sentence)
    return (
        bool(words & english.COMPUTING)
        or len(words & (english.PERHAPS_COMPUTING | english.COMMAND_VERBS)) > 1
        or any(map(_is_notation, sentence.tokens))
    )


def speaks_for_itself(match: Match) -> bool:
    """Whether a shell playbook accounts for every word: "who am I?".

    A slot will take any word, as "add {folder}" takes "tests", so with one filled it also needs a hint of a computer.
    """
    has_hint = bool(_words(match.sentence) & english.PERHAPS_COMPUTING)
    tokens = (match.sentence.tokens[index] for index in match.detection.values)
    has_free_value = any(token.kind == "word" and token.meaning not in KNOWN for token in tokens)
    return match.is_firm and not match.leftovers and (has_hint or not (has_free_value or match.set_aside))


def may_be_a_command(match: Match) -> bool:
    """Whether only a verb suggests a computer, so that it is worth asking: "install leftpad", "install shelves"."""
    return not match.leftovers and bool(_words(match.sentence) & english.COMMAND_VERBS)


def _words(sentence: Sentence) -> set[str]:
    return {singular(word) for token in sentence.tokens for word in re.split("[ /]", token.text.lower())}


def _is_notation(token: RequestToken) -> bool:
    return token.kind != "word" and bool(_NOTATION.search(token.text))
