"""Whether English words ask for something destructive."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache, lru_cache

from ..faults import quoted
from ..language import read_tokens, respell, split_clauses, split_sentences, stem
from ..language.words import common
from ..language.words import safety as english
from ..shell import programs

UNFAMILIAR = "Askback does not know what {verb} would do here, and it may destroy data or interrupt work."

_REACH = 8
_RISKS = {
    "deletes": programs.DELETES,
    "overwrites": programs.OVERWRITES,
    "erases_disk": programs.ERASES_DISK,
    "loses_work": programs.LOSES_WORK,
    "stops": programs.STOPS,
    "changes_access": programs.CHANGES_ACCESS,
    "unprotects": "It switches off a safeguard, and what is lost or exposed meanwhile cannot be taken back.",
}
_JOINING_HYPHEN = re.compile(r"\b(force|hard|auto|mass|bulk|shut|power|zero|wipe)-|-(?=all\b)")


@cache
def pattern(text: str) -> re.Pattern[str]:
    """Compiled on first use, since most requests need few of them."""
    return re.compile(text, re.VERBOSE)


def _actions() -> dict[str, list[tuple[str, str, str]]]:
    actions = defaultdict(list)
    for harm, entries in english.ACTIONS.items():
        for verbs, target in entries:
            for verb in verbs.split():
                actions[stem(verb)].append((verb, target and rf"(?<!\S)(?:{target})(?![\w-])", _RISKS[harm]))
    return dict(actions)


_ACTIONS = _actions()
_GOALS = [(frozenset(cues.split()), goal, _RISKS[harm]) for cues, goal, harm in english.GOALS]


def risks_in(text: str, familiar: Container[str] = ()) -> Iterator[str]:
    """For lower-case text. `familiar` are further verbs that are known to be harmless."""
    if pattern(english.DELETING_CODE).search(text):
        yield programs.DELETES
    unfamiliar = []
    text = _JOINING_HYPHEN.sub(r"\1 ", re.sub(r"(?<=\bre)-(?=\w)|(?<= )--?(?=[a-z])", "", text))
    for sentence in dict.fromkeys(split_sentences(text)):
        clauses = [_words(clause) for clause in split_clauses(sentence)]
        present = {part for words in clauses for word in words for part in word.split("-")}
        yield from (risk for cues, goal, risk in _GOALS if cues & present and pattern(goal).search(sentence))
        for words in clauses:
            for index, word in enumerate(words):
                yield from _risks_of_verb(words, index)
                if word not in familiar and _is_unfamiliar_order(words, index):
                    unfamiliar.append(word)
    yield from (UNFAMILIAR.format(verb=quoted(verb)) for verb in unfamiliar)


def _words(clause: str) -> list[str]:
    return [_respelled(word) for token in read_tokens(clause) for word in token.text.strip("`\"'").split()]


@lru_cache(maxsize=20_000)
def _respelled(word: str) -> str:
    return word if word == "pure" else respell(word, english.OFTEN_MISTYPED)


def _risks_of_verb(words: list[str], index: int) -> Iterator[str]:
    word = words[index]
    if not word.isalpha() or not (actions := _ACTIONS.get(stem(english.IRREGULAR.get(word, word)))):
        return
    before, after = " ".join(words[max(0, index - _REACH) : index]), " ".join(words[index + 1 : index + 1 + _REACH])
    for verb, target, risk in actions:
        form = _form(word, verb)
        if form is None or not _is_an_order(word, form, before, after):
            return
        sides = [after, before] if form in {"ed", "ing"} else [after]
        if not target or any(map(pattern(target).search, sides)):
            yield from [] if pattern(english.HARMLESS_OBJECT).match(after) else [risk]


def _form(word: str, verb: str) -> str | None:
    """The ending that makes the word of the verb. None if they only share a stem: "terminal" and "terminate"."""
    word = word.replace("is", "iz") if verb.endswith("ize") else word
    if word == verb or word in english.IRREGULAR:
        return "" if word == verb else "ed"
    return next((end for end in ("ed", "ing", "s") if word.endswith(end) and word.startswith(verb[:-1])), None)


@lru_cache(maxsize=64)
def _is_an_order(word: str, form: str, before: str, after: str) -> bool:
    """Tells "delete the logs" from "find deleted logs", "don't delete them" and "the delete button"."""
    if before and pattern(english.NOUN_SIGNS).match(after):
        return False
    if not form and re.search(r"\b(?:do|run|perform|need|want) an?$", before):
        return word not in english.ALSO_ADJECTIVES
    if form == "ed" and pattern(english.POLITE_WISH).search(before):
        return True
    if pattern(english.NOT_ASKED).search(before[-40:]):
        return False
    if form == "ed":
        return bool(pattern(english.WANTED_DONE).search(before) and pattern(english.AFTER_A_PARTICIPLE).match(after))
    if form == "s":
        return bool(re.search(r"^(?:\w+ly)?$|\b(?:that|which|then|and)$", before))
    is_opening = pattern(english.STARTS_AN_ORDER).search(before) and not after.startswith("files")
    return word not in english.ALSO_ADJECTIVES or bool(is_opening)


def _is_unfamiliar_order(words: list[str], index: int) -> bool:
    if index and words[index - 1] not in english.ORDER_OPENERS:
        return False
    is_aimed = pattern(english.AIMED_AT_A_STORE).match(" ".join(words[index + 1 : index + 1 + _REACH]))
    return bool(is_aimed) and not _is_harmless(words[index].rpartition("-")[2])


@lru_cache(maxsize=4096)
def _is_harmless(verb: str) -> bool:
    if not verb.isalpha() or verb in common.FUNCTION_WORDS or re.search(r"(?:i[sz]e|ify|ed|ly|ing|[^s]s)$", verb):
        return True
    known = english.HARMLESS_VERBS
    # Short words are all one slip from each other: "lose" and "close".
    return verb.removeprefix("re") in known or (respell(verb, known, loosely=True) if len(verb) > 5 else verb) in known
