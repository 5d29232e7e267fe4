"""Where a reply points at choices by name or by a fragment of one, and the words around each such place."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ..language import Word, is_content, read_words
from ..language.words import replies as english
from .name_index import Names, is_sure_slip

Kind = Literal["name", "fragment", "guess", "near", "position"]
_WINDOW = 12


@dataclass(slots=True)
class Mention:
    """Words `start` to `end` mean one of `ids`. There are several when choices share the name."""

    start: int
    end: int
    ids: list[str]
    kind: Kind
    details: str | None = None
    reach: int = 0  # The offset in the text at which its details end.


class Context:
    """The reply's words with each mention as "@", so that a label's own "not" or "?" is never read as a cue."""

    def __init__(self, words: list[Word], mentions: list[Mention]) -> None:
        self.words = words
        self.masked = [word.text for word in words]
        for mention in mentions:
            self.masked[mention.start : mention.end] = ["@"] + [""] * (mention.end - mention.start - 1)

    def between(self, start: int, end: int) -> str:
        return " ".join(filter(None, self.masked[max(0, start) : end]))

    def before(self, at: int) -> str:
        """The end of the clause that leads up to word `at`."""
        start = at
        while start > max(0, at - 2 * _WINDOW) and self.words[start - 1].clause == self.words[at].clause:
            start -= 1
        return english.FRESH_START.split(self.between(start, at))[-1]

    def after(self, at: int) -> str:
        """The rest of the clause, from word `at`, which follows a mention."""
        end = at
        while end < min(len(self.words), at + _WINDOW) and self.words[end].clause == self.words[at - 1].clause:
            end += 1
        return self.between(at, end)

    def next_clause(self, at: int) -> str:
        """The clause that follows the one that word `at` is in, if it is near."""
        nearby = range(at, min(len(self.words), at + _WINDOW))
        start = next((n for n in nearby if self.words[n].clause != self.words[at].clause), None)
        return "" if start is None else f"{self.masked[start]} {self.after(start + 1)}".strip()


def find_names(names: Names, words: list[Word], *, loosely: bool) -> list[Mention]:
    """The longest name at each place. `loosely` adds typos and fragments."""
    keys = _respelt(names, words) if loosely else [word.key for word in words]
    mentions: list[Mention] = []
    for at in names.openings(keys):
        end, ids = names.longest_at(keys, at)
        if ids and not (mentions and at < mentions[-1].end):
            end += end < len(keys) and not keys[end]
            mentions.append(Mention(at, end, ids, "name" if _is_spelt_out(words, keys, at, end) else "guess"))
    if loosely:
        mentions += _fragments(names, words, keys, mentions)
    return sorted(mentions, key=lambda mention: mention.start)


def _respelt(names: Names, words: list[Word]) -> list[str]:
    """Each word's key, with typos mended and "my sql" joined into "mysql" and an empty key."""
    respelt = cache(names.respelt)
    keys = [respelt(word.key) if is_content(word) else word.key for word in words]
    for at, word in enumerate(words[1:]):
        first = words[at]
        joined = first.text + word.key
        apart = names.knows(first.key) and names.knows(word.key)
        if word.gap in {" ", "-"} and keys[at] and not apart and joined in names.owners and not joined.isdigit():
            keys[at : at + 2] = joined, ""
    return keys


def _fragments(names: Names, words: list[Word], keys: list[str], named: list[Mention]) -> Iterator[Mention]:
    taken = {at for mention in named for at in range(mention.start, mention.end)}
    hits = [at for at, key in enumerate(keys) if key in names.owners and at not in taken]
    run: list[int] = []
    owners: set[str] = set()
    runs = []
    for at in hits:
        linked = run and at - run[-1] <= 3 and all(keys[n] in names.label_words for n in range(run[-1] + 1, at))
        if linked and owners & names.owners[keys[at]] and not _is_listed(words, run[-1], at, owners):
            run.append(at)
            owners &= names.owners[keys[at]]
        else:
            run, owners = [at], set(names.owners[keys[at]])
            runs.append((run, owners))
    order = {choice.id: place for place, choice in enumerate(names.question.choices)}
    for run, owners in runs:
        ids, start, end = sorted(owners, key=order.__getitem__), run[0], run[-1] + 1
        is_sure = _is_spelt_out(words, keys, start, end) and (
            len(ids) > 1 or _is_short_for(names, ids[0], keys[start:end], keys[max(0, start - 3) : start])
        )
        yield Mention(start, end, ids, "fragment" if is_sure else "guess")


def _is_spelt_out(words: list[Word], keys: list[str], start: int, end: int) -> bool:
    pairs = zip(words[start:end], keys[start:end], strict=True)
    return "" in keys[start : end + 1] or all(key == word.key or is_sure_slip(word.key, key) for word, key in pairs)


def _is_short_for(names: Names, choice_id: str, keys: list[str], before: list[str]) -> bool:
    """ "Delta" is short for "Delta Airlines". "Virginia" is not for "West Virginia", nor "read" for "Read or write"."""
    words = read_words(names.question.choices_by_id[choice_id].label)
    places = [at for at, word in enumerate(words) if word.key in keys]
    if not places or "(" in "".join(word.gap for word in words[: places[0] + 1]):
        return True
    near = [(at, word) for at, word in enumerate(words) if word.clause == words[places[0]].clause and at not in places]
    omitted = [
        (at, word) for at, word in near if word.key not in names.topic and word.key not in {"the", "a", "an", *before}
    ]
    is_number = keys[0][:1].isdigit()
    return all(
        (is_number and not names.is_telling(word.key)) or (at > places[0] and is_content(word) and word.text.isalpha())
        for at, word in omitted
    )


def _is_listed(words: list[Word], first: int, second: int, owners: set[str]) -> bool:
    """Whether two words are separate items, rather than parts of one label."""
    return words[first].sentence != words[second].sentence or (
        len(owners) > 1 and words[first].clause != words[second].clause
    )
