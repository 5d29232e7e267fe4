"""Reading the names of things in a request: paths, file names, extensions and plain words."""

import re

from ..language.words import requests as lexicon
from ..language.words.shell import BARE_FILES, EXTENSIONS, HOME_FOLDERS, PLACES
from . import sizes
from .sentences import KNOWN, RequestToken, Sentence, read_request

Capture = tuple[int, str]
"""The index of the token after a value, and the value. Several values are one to a line."""

_GLOB = re.compile(r"[*?]|\[.+\]")
_PATH = re.compile(r"(?!\w+://)(?![^/]*@).*[/\\].*|~|\.\.?|[A-Za-z]:|\$HOME|[\w.+-]*\.[A-Za-z][\w~-]*|[\w-]+\.7z")
FILE_NAME = re.compile(r"[^/.]\.[A-Za-z]\w{1,3}$|^/etc/(?:hosts|passwd|group|fstab|crontab|hostname|shells)$")
_NAME = re.compile(r"(?=.*[^\W\d])[\w.+@-]+")
VARIABLE = re.compile(r"\$(?!HOME\b)\{?\w|%\w+%")
REMOTE = re.compile(r"(?:[\w.-]+@)?\w[\w.-]+:(?!//)\S*")


def _is_name(token: RequestToken) -> bool:
    """Whether a bare word may be somebody's name for something, rather than part of the sentence."""
    if token.kind != "word":
        return bool(_NAME.fullmatch(token.text))
    return token.meaning not in KNOWN and " " not in token.text


def _names_a_place(token: RequestToken) -> bool:
    word = token.text.lower()
    describes = word in lexicon.DESCRIPTIVE or word.endswith(("ed", "est", "able", "'s"))
    is_a_number = token.kind == "word" and sizes.quantity_at(word, 0)
    return _is_name(token) and not is_a_number and (not describes or word == "test")


def _literal(sentence: Sentence, index: int, *, globs: bool) -> str | None:
    token = sentence.tokens[index]
    # Quoting "$dir" would name a folder that nobody meant.
    if token.kind == "word" or VARIABLE.search(token.text) or REMOTE.fullmatch(token.text):
        return None
    if _GLOB.search(token.text):
        return token.text if globs else None
    return token.text if token.kind == "quoted" or _PATH.fullmatch(token.text) else None


def _is_noun(sentence: Sentence, index: int, nouns: tuple[str, ...]) -> bool:
    return sentence.meaning_at(index) in nouns and not sentence.tokens[index].text.lower().endswith("s")


def read_place(nouns: tuple[str, ...], sentence: Sentence, index: int, *, globs: bool = False) -> Capture | None:
    """A path, with the words that only say what it is: "the directory tree src", "the docs folder"."""
    start = index
    while index - start < 2 and _is_noun(sentence, index, (*nouns, "tree", "named") if index > start else nouns):
        index += 1
    if index >= len(sentence.tokens):
        return None
    token, introduced = sentence.tokens[index], index > start
    value = token.text if token.text in BARE_FILES else _literal(sentence, index, globs=globs)
    if not value and "directory" in nouns:
        value = PLACES.get(token.meaning) or HOME_FOLDERS.get(token.text.lower())
        if token.text in lexicon.COMMON_FOLDERS:
            value = token.text
        if token.meaning == "root" and sentence.meaning_at(index - 1) in {"under", "from"}:
            value = "/"
        if token.meaning in {"machine", "filesystem"} and sentence.meaning_at(index - 1) in {"on", "in", "find"}:
            value = "/"
    follows_directly = introduced and not sentence.gap_before(index).strip()
    if not value and (follows_directly or _is_noun(sentence, index + 1, ("directory",))):
        is_named = sentence.meaning_at(index - 1) == "named" and not token.is_filler and " " not in token.text
        value = token.text if (is_named and token.kind == "word") or _names_a_place(token) else None
        value = value or (token.text if token.text in lexicon.FOLDER_NAMES and not introduced else None)
    if not value:
        return None
    index += 1
    for noun in (nouns, ("tree",)):
        index += _is_noun(sentence, index, noun)
    return index, as_named(value) if value == token.text else value


def as_named(name: str) -> str:
    """A name as a path. A folder that is called "home" is not the home folder."""
    path = re.sub(r"^\$HOME\b", "~", name)
    return path if typed_path(path) == path else f"./{path}"


def read_well_known(sentence: Sentence, index: int) -> Capture | None:
    """A place that needs no preposition: "here", "everywhere"."""
    place = PLACES.get(sentence.meaning_at(index))
    return (index + 1, place) if place else None


def read_folder(sentence: Sentence, index: int) -> Capture | None:
    """Like a path, but "notes.txt" counts only if it is called a folder."""
    found = read_place(("directory",), sentence, index)
    looks_like_a_file = found and found[0] == index + 1 and FILE_NAME.search(found[1])
    is_an_extension = found and sentence.meaning_at(index + 1) == "file" and read_extension(sentence, index)
    return None if looks_like_a_file or is_an_extension else found


def read_file(sentence: Sentence, index: int) -> Capture | None:
    found = read_place(("file", "script", "archive"), sentence, index)
    return None if not found or found[1].endswith("/") or found[1] in {".", "..", "~"} else found


def read_word(sentence: Sentence, index: int) -> Capture | None:
    token = sentence.tokens[index]
    if token.kind == "word" and (token.is_filler or token.meaning in lexicon.CONDITIONS or " " in token.text):
        return None
    return None if token.kind == "literal" and VARIABLE.search(token.text) else (index + 1, token.text)


def read_name(sentence: Sentence, index: int) -> Capture | None:
    token = sentence.tokens[index]
    is_plain = (_names_a_place(token) or token.text == "root") and not sizes.quantity_at(token.text, 0, "data")
    is_name = is_plain or (token.kind == "quoted" and not VARIABLE.match(token.text))
    return (index + 1, token.text) if is_name else None


def read_file_name(sentence: Sentence, index: int, *, bare: bool) -> Capture | None:
    found = read_word(sentence, index) if bare else None
    value = found[1] if found else _literal(sentence, index, globs=True)
    if not value or re.search(r"[/\\]|^\.\.?$", value) or VARIABLE.search(value) or (value == "~" and not bare):
        return None
    return index + 1, value


def read_further_name(sentence: Sentence, index: int) -> Capture | None:
    """In "named a or b" the last word is a name. In "named a and print them" it is not."""
    is_listed = sentence.meaning_at(index - 1) == "or" and read_name(sentence, index)
    return read_file_name(sentence, index, bare=True) if is_listed or sentence.tokens[index].kind != "word" else None


def read_extension(sentence: Sentence, index: int, *, bare: bool = False) -> Capture | None:
    token = sentence.tokens[index]
    written = token.text.lower()
    if known := EXTENSIONS.get(written) or EXTENSIONS.get(written.removesuffix("s")):
        return index + 1, "\n".join(known.split())
    dotted = re.fullmatch(r"\*?\.(\w{1,10}(?:\.\w{1,4})?)", token.text)
    if dotted:
        return index + 1, dotted[1]
    return (index + 1, token.text) if bare and _is_name(token) else None


def read_plural_extension(sentence: Sentence, index: int) -> Capture | None:
    """ "PDFs" and "images" need no "files" after them."""
    written = sentence.tokens[index].text.lower()
    is_plural = written.endswith("s") and len(written) > 3 and written[:-1] in EXTENSIONS
    return read_extension(sentence, index) if is_plural else None


def _files_follow(sentence: Sentence, index: int) -> bool:
    """Files hold text, not other files, so "os.path" in "os.path in python files" is text."""
    if sentence.meaning_at(index) != "in" or index + 1 >= len(sentence.tokens):
        return False
    return "file" in map(sentence.meaning_at, (index + 1, index + 2))


def read_search_term(sentence: Sentence, index: int) -> Capture | None:
    """What follows "search for", unless it looks like a file's name."""
    found = read_name(sentence, index)
    is_plain = sentence.tokens[index].kind == "quoted" or sentence.meaning_at(index + 1) in {"in", "recursive"}
    is_a_file = found and re.search(r"[*?]|\.\w{1,4}$|^[/~]", found[1]) and not _files_follow(sentence, index + 1)
    return found if is_plain and not is_a_file and not read_plural_extension(sentence, index) else None


def typed_path(text: str) -> str:
    """The path that an answer names: "my home folder" is ~. Anything else is taken as written."""
    sentence = read_request(text)
    if len(sentence.tokens) == 1:
        [token] = sentence.tokens
        if token.kind == "quoted" and token.end - token.start == len(text):
            return token.text
        if token.kind == "word":
            return PLACES.get(token.meaning, text)
    return re.sub(r"^\$HOME\b", "~", text)
