"""Text as words, clauses and sentences. Each word remembers its place, so that details are cut from the original."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal

from text_to_num import alpha2digit

from .stems import singular
from .words import common as english

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f"  # Thai, Lao, kana and Han: a word to a character.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff"  # Accents and vowel signs, which \w lacks.
_LETTER = rf"(?:[a-zA-Z]++|[^\W_{_UNSPACED}]|[{_MARKS}])"  # The first branch is there for speed.
_WORD = re.compile(
    rf"(?:(?<![\w)-])[-−](?=\d))?{_LETTER}++(?:(?:['’](?=\w)|(?<=\d)[.:．](?=\d)|(?<=\d),(?=\d{{3}}\b)){_LETTER}++)*+"
    r"(?:[+#＋＃]{1,2}+(?!\w))?"  # C++ and C# are not C.
    rf"|[{_UNSPACED}&+≤≥\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff]|[<>]=?(?= ?\d)"
)
_IGNORED = re.compile("[\u0300-\u036f',]")
_SENTENCE_END = re.compile(r"[\n\r!?。]|\.[^\w\s]{0,4}\s|\.\.")
_CLAUSE_END = re.compile(r"[,;:()—–、]|\s-|-\s")
_TOKEN = re.compile(
    r"""(?<![^\s(:=,])
        (?: "(?P<a>[^"]{1,500})" | “(?P<b>[^”]{1,500})” | ‘(?P<c>[^’]{1,500})’
          | '(?P<d>(?:[^']|'(?=\w)){1,500})' | `(?P<e>[^`']{1,500})[`'] )(?![^\s,.;:?!)])
      | \S+""",
    re.VERBOSE,
)
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_LONGEST_NUMBER = 8


@dataclass(frozen=True, slots=True)
class Token:
    """A stretch as it was typed. A path, a glob or an address is one `literal`, though it holds several words."""

    kind: Literal["word", "literal", "quoted"]
    text: str
    start: int
    end: int


@dataclass(slots=True)
class Word:
    text: str
    key: str  # What names are matched on: singular, with number words as digits.
    start: int
    end: int
    gap: str  # The spaces and punctuation since the word before.
    clause: int = 0
    sentence: int = 0


@dataclass(frozen=True, slots=True)
class Clause:
    said: str
    start: int
    end: int
    sentence: int
    question_mark: bool


def fold(text: str) -> str:
    """The text without differences of case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def normalise(text: str) -> str:
    """The text's words alone: folded, without accents or punctuation, and with contractions spelt out."""
    return " ".join(part for typed in _WORD.findall(text) for part, _ in _forms(typed))


def keys_of(text: str) -> list[str]:
    return [key for typed in _WORD.findall(text) for part, key in _forms(typed) if part not in english.FUNCTION_WORDS]


def split_sentences(text: str) -> list[str]:
    return _pieces(text, read_words(text), "sentence")


def split_clauses(text: str) -> list[str]:
    return _pieces(text, read_words(text), "clause")


def said(words: Iterable[Word]) -> str:
    return " ".join([word.text for word in words])


def is_content(word: Word) -> bool:
    return word.text not in english.FUNCTION_WORDS


def is_letter(word: Word) -> bool:
    return len(word.text) == 1 and "a" <= word.text <= "z"


def without_fillers(phrase: str) -> str:
    """The phrase from its first word that matters: "um well ok what is it" becomes "what is it"."""
    parts = phrase.split()
    return " ".join(parts[next((n for n, part in enumerate(parts) if part not in english.FILLERS), len(parts)) :])


def read_tokens(text: str) -> Iterator[Token]:
    """Quotations, and otherwise what stands between spaces, less the sentence's punctuation."""
    for found in _TOKEN.finditer(text):
        if found.lastgroup:
            yield Token("quoted", found[found.lastgroup], *found.span())
            continue
        body = found[0].lstrip("(")
        start = found.end() - len(body)
        body = body.rstrip(",;:?!)")
        body = body if body in {".", ".."} or body.endswith("/..") else body.rstrip(".,;:?!)")
        ends_quotation = body == "." and text.endswith(tuple("\"”’'`"), 0, start)
        if body not in {"", "-", "–", "—"} and not ends_quotation:
            yield Token("word" if _PLAIN_WORD.fullmatch(body) else "literal", body, start, start + len(body))


def read_words(text: str) -> list[Word]:
    words: list[Word] = []
    end = 0
    for found in _WORD.finditer(text):
        gap = text[end : found.start()]
        start, end = found.span()
        if not gap.isascii():
            gap = unicodedata.normalize("NFKC", gap)
        for part, key in _forms(found[0]):
            words.append(Word(part, key, start, end, gap))
            gap = " "
    words = list(_with_numbers_joined(words))
    _number_clauses(words)
    return words


def read_clauses(text: str, words: list[Word]) -> list[Clause]:
    groups = [list(group) for _, group in groupby(words, lambda word: word.clause)]
    ends = [group[0].start for group in groups[1:]] + [len(text)]
    tails = {group[0].sentence: text[group[-1].end : end] for group, end in zip(groups, ends, strict=False)}
    asked = {sentence for sentence, tail in tails.items() if "?" in fold(tail)}
    return [Clause(said(g), g[0].start, g[-1].end, g[0].sentence, g[0].sentence in asked) for g in groups]


@lru_cache(maxsize=4096)
def _forms(typed: str) -> tuple[tuple[str, str], ...]:
    """The (text, key) of each word that a typed word stands for."""
    folded = unicodedata.normalize("NFKD", typed).casefold().replace("’", "'").replace("−", "-")
    plain = unicodedata.normalize("NFC", _IGNORED.sub("", folded))
    parts = (english.SPELT_OUT.get(folded) or english.SPELT_OUT.get(plain, plain)).split()
    return tuple((part, _key(part)) for part in parts)


def _key(word: str) -> str:
    if len(word) < 3 or not word.isalpha():
        return word
    if (number := str(alpha2digit(word, "en", 0))) != word:
        return number
    return word if word in english.FUNCTION_WORDS else singular(word)


def _with_numbers_joined(words: list[Word]) -> Iterator[Word]:
    """ "twenty five" is one word, 25."""
    at = 0
    while at < len(words):
        word, length = words[at], 1
        if word.key[0].isdigit() and word.text.isalpha():
            for size, later in enumerate(words[at + 1 : at + _LONGEST_NUMBER], 2):
                if later.gap not in {" ", "-"}:
                    break
                phrase = said(words[at : at + size])
                if " " not in (number := alpha2digit(phrase, "en", 0)):
                    word, length = Word(phrase, number, word.start, later.end, word.gap), size
                elif later.text not in {"and", "point"}:
                    break
        yield word
        at += length


def _number_clauses(words: list[Word]) -> None:
    clause = sentence = 0
    for at, word in enumerate(words[1:], 1):
        is_punctuated = word.gap != " "
        gap = ". " if word.gap == "." and words[at - 1].text in english.ONE_WORD_SENTENCES else word.gap
        if is_punctuated and _SENTENCE_END.search(gap) and words[at - 1].text not in english.ABBREVIATIONS:
            sentence += 1
            clause += 1
        elif (is_punctuated and _CLAUSE_END.search(_gap_before(words, at))) or (
            word.text in english.CLAUSE_OPENERS and _opens_clause(words, at)
        ):
            clause += 1
        word.clause, word.sentence = clause, sentence


def _gap_before(words: list[Word], at: int) -> str:
    """Brackets around one letter, as in "(B) is correct", do not interrupt their clause."""
    gap = words[at].gap.replace(")", "") if len(words[at - 1].text) == 1 else words[at].gap
    following = words[at + 1].gap if at + 1 < len(words) else ")"
    return gap.replace("(", "") if len(words[at].text) == 1 and ")" in following else gap


def _opens_clause(words: list[Word], at: int) -> bool:
    if words[at].text in {"and", "as"}:
        # The second "as" of "as long as we" opens no new clause.
        is_comparing = words[at].text == "as" and at > 1 and words[at - 2].text == "as"
        return at + 1 < len(words) and words[at + 1].text in english.SUBJECTS and not is_comparing
    return not (
        english.ALL_BUT.search(said(words[max(0, at - 4) : at + 1]))
        or (words[at].text == "so" and words[at - 1].text in english.SO_AS_OBJECT)
    )


def _pieces(text: str, words: list[Word], unit: str) -> list[str]:
    """The text, cut at the last space before each new sentence or clause."""
    cuts = [
        word.start - len(re.split(r"\s", word.gap)[-1] if re.search(r"\s", word.gap) else "")
        for before, word in pairwise(words)
        if getattr(before, unit) != getattr(word, unit)
    ]
    pieces = (text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True))
    return [piece for piece in pieces if piece]
