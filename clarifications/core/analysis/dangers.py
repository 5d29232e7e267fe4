"""Whether English words ask for something destructive."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from ..language import read_clauses, read_tokens, read_words, respell, stem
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
# Stemming and respelling are slow, so a word's first letters must show that they could help.
_BEGINNINGS = {root[:3] for root in _ACTIONS} | {word[:3] for word in english.IRREGULAR}
_MISTYPED_LETTERS = [set(verb) for verb in english.OFTEN_MISTYPED]
_GOALS = [(frozenset(cues.split()), goal, _RISKS[harm]) for cues, goal, harm in english.GOALS]


@lru_cache(maxsize=16)
def dangers_in(text: str) -> tuple[str | None, tuple[str, ...]]:
    """For lower-case text: what it could lose or, failing that, the unknown verbs that it aims at a computer."""
    if pattern(english.DELETING_CODE).search(text):
        return programs.DELETES, ()
    unfamiliar: list[str] = []
    text = _JOINING_HYPHEN.sub(r"\1 ", re.sub(r"(?<=\bre)-(?=\w)|(?<= )--?(?=[a-z])", "", text))
    for sentence, clauses in _sentences(text).items():
        if risk := next(_risks(sentence, clauses), None):
            return risk, ()
        unfamiliar += [word for words in clauses for at, word in enumerate(words) if _is_unfamiliar_order(words, at)]
    return None, tuple(unfamiliar)


def _sentences(text: str) -> dict[str, list[list[str]]]:
    """Each sentence with the words of its clauses. A path stays one word."""
    clauses = read_clauses(text, read_words(text))
    starts = [clause.start for clause in clauses]
    words: dict[int, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    spans: dict[int, tuple[int, int]] = {}
    for token in read_tokens(text) if clauses else ():
        number = max(0, bisect_left(starts, token.end) - 1)
        sentence = clauses[number].sentence
        words[sentence][number] += map(_respelled, token.text.strip("`\"'").split())
        spans[sentence] = spans.get(sentence, (token.start,))[0], token.end
    return {text[slice(*spans[sentence])]: list(parts.values()) for sentence, parts in words.items()}


@lru_cache(maxsize=20_000)
def _respelled(word: str) -> str:
    is_near = 3 < len(word) < 10 and word != "pure" and any(map(set(word).issubset, _MISTYPED_LETTERS))
    return respell(word, english.OFTEN_MISTYPED) if is_near else word


def _risks(sentence: str, clauses: list[list[str]]) -> Iterator[str]:
    for words in clauses:
        for index, word in enumerate(words):
            if word[:3] in _BEGINNINGS or word in _ACTIONS:
                yield from _risks_of_verb(words, index)
    present = {part for words in clauses for word in words for part in word.split("-")}
    yield from (risk for cues, goal, risk in _GOALS if cues & present and pattern(goal).search(sentence))


def _risks_of_verb(words: list[str], index: int) -> Iterator[str]:
    word = words[index]
    if not word.isalpha() or not (actions := _ACTIONS.get(stem(english.IRREGULAR.get(word, word)))):
        return
    before, after = " ".join(words[max(0, index - _REACH) : index]), " ".join(words[index + 1 : index + 1 + _REACH])
    for verb, target, risk in actions:
        form = _form(word, verb)
        sides = [after, before] if form in {"ed", "ing"} else [after]
        is_aimed = form is not None and (not target or any(map(pattern(target).search, sides)))
        if is_aimed and _is_an_order(word, form, before, after) and not pattern(english.HARMLESS_OBJECT).match(after):
            yield risk


def _form(word: str, verb: str) -> str | None:
    """The ending ("", "ed", "ing" or "s") that turns `verb` into `word`. None for "terminal" and "terminate"."""
    word = word.replace("is", "iz") if verb.endswith("ize") else word
    if word == verb or word in english.IRREGULAR:
        return "" if word == verb else "ed"
    return next((end for end in ("ed", "ing", "s") if word.endswith(end) and word.startswith(verb[:-1])), None)


def _is_an_order(word: str, form: str | None, before: str, after: str) -> bool:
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
    if index + 1 == len(words) or (index and words[index - 1] not in english.ORDER_OPENERS):
        return False
    is_aimed = pattern(english.AIMED_AT_A_STORE).match(" ".join(words[index + 1 : index + 1 + _REACH]))
    return bool(is_aimed) and not _is_harmless(words[index].rpartition("-")[2])


@lru_cache(maxsize=4096)
def _is_harmless(verb: str) -> bool:
    if not verb.isalpha() or verb in common.FUNCTION_WORDS or verb in english.NOT_VERBS:
        return True
    if re.search(r"(?:i[sz]e|ify|ed|ly|ing|[^s]s)$", verb):
        return True
    known = english.HARMLESS_VERBS
    # Short words are all one slip from each other: "lose" and "close".
    return verb.removeprefix("re") in known or (respell(verb, known, loosely=True) if len(verb) > 5 else verb) in known
