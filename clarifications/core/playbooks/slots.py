"""The kinds of value that a detection phrase can capture, such as {path} or {size}."""

import re
from collections.abc import Callable
from functools import partial

from . import lexicon, quantities
from .words import KNOWN, Sentence, Token, read

Capture = tuple[int, str]
"""The index of the token after a value, and the value. Several values are one to a line."""
Reader = Callable[[Sentence, int], Capture | None]

LONGEST_LIST = 20
LONGEST_TEXT = 60

_PLACES = {"here": ".", "home": "~", "everywhere": "/"}
_HOME_FOLDERS = {name.lower(): f"~/{name}" for name in ("Downloads", "Documents", "Desktop", "Pictures", "Music")}
_PLAIN_EXTENSIONS = """
    txt log pdf csv tsv json xml yaml yml toml ini conf cfg html htm css scss js jsx ts tsx py pyc rb php java class jar
    c h cpp hpp cs go rs sh pl sql md rst tex doc docx xls xlsx ppt pptx odt jpg jpeg png gif svg bmp tiff webp ico
    mp3 mp4 wav flac ogg avi mkv mov flv zip tar gz tgz bz2 xz rar iso deb rpm exe dll bak tmp swp dat bin orig
"""
_EXTENSIONS = {name: name for name in _PLAIN_EXTENSIONS.split()} | {
    "text": "txt",
    "python": "py",
    "javascript": "js",
    "typescript": "ts",
    "markdown": "md",
    "ruby": "rb",
    "perl": "pl",
    "rust": "rs",
    "gzip": "gz",
    "header": "h",
    "excel": "xls xlsx",
    "image": "jpg jpeg png gif webp",
    "photo": "jpg jpeg png heic",
    "video": "mp4 mkv mov avi webm",
    "audio": "mp3 wav flac ogg m4a",
}
_GLOB = re.compile(r"[*?]|\[.+\]")
_PATH = re.compile(r"(?!\w+://)(?![^/]*@).*[/\\].*|~|\.\.?|[A-Za-z]:|\$HOME|[\w.+-]*\.[A-Za-z][\w~-]*|[\w-]+\.7z")
_NAME = re.compile(r"(?=.*[^\W\d])[\w.+@-]+")
_VARIABLE = re.compile(r"\$(?!HOME\b)\{?\w|%\w+%")
_HOST = re.compile(r"(?:\w[\w.-]*@)?(?:\w[\w-]*(?:\.[\w-]+)+|localhost)|\w[\w.-]*@\w[\w-]*")
_TEXT_END = re.compile(r"[;!?\n]|\.(?:\s|$)")


def _is_name(token: Token) -> bool:
    """Whether a bare word may be somebody's name for something, rather than part of the sentence."""
    if token.kind != "word":
        return bool(_NAME.fullmatch(token.text))
    return token.meaning not in KNOWN and " " not in token.text


def _names_a_place(token: Token) -> bool:
    word = token.text.lower()
    describes = word in lexicon.DESCRIPTIVE or word.endswith(("ed", "est", "able", "'s")) or word in quantities.NUMBERS
    return _is_name(token) and (not describes or word == "test")


def _literal(sentence: Sentence, index: int, *, globs: bool) -> str | None:
    token = sentence.tokens[index]
    # Quoting "$dir" would name a folder that nobody meant.
    if token.kind == "word" or _VARIABLE.search(token.text):
        return None
    if _GLOB.search(token.text):
        return token.text if globs else None
    return token.text if token.kind == "quoted" or _PATH.fullmatch(token.text) else None


def _is_noun(sentence: Sentence, index: int, nouns: tuple[str, ...]) -> bool:
    return sentence.meaning_at(index) in nouns and not sentence.tokens[index].text.lower().endswith("s")


def _place(nouns: tuple[str, ...], sentence: Sentence, index: int, *, globs: bool = False) -> Capture | None:
    """A path, with the words that only say what it is: "the directory tree src", "the docs folder"."""
    start = index
    while index - start < 2 and _is_noun(sentence, index, (*nouns, "tree", "named") if index > start else nouns):
        index += 1
    if index >= len(sentence.tokens):
        return None
    token, introduced = sentence.tokens[index], index > start
    value = _literal(sentence, index, globs=globs)
    if not value and "directory" in nouns:
        value = _PLACES.get(token.meaning) or _HOME_FOLDERS.get(token.text.lower())
        if token.meaning in {"machine", "filesystem"} and sentence.meaning_at(index - 1) in {"on", "in", "find"}:
            value = "/"
    follows_directly = introduced and not sentence.gap_before(index).strip()
    if not value and (follows_directly or _is_noun(sentence, index + 1, ("directory",))):
        is_named = sentence.meaning_at(index - 1) == "named" and not token.is_filler and " " not in token.text
        value = token.text if (is_named and token.kind == "word") or _names_a_place(token) else None
    if not value:
        return None
    index += 1
    for noun in (nouns, ("tree",)):
        index += _is_noun(sentence, index, noun)
    return index, re.sub(r"^\$HOME\b", "~", value)


def _well_known(sentence: Sentence, index: int) -> Capture | None:
    """A place that needs no preposition: "here", "everywhere"."""
    place = _PLACES.get(sentence.meaning_at(index))
    return (index + 1, place) if place else None


def _folder(sentence: Sentence, index: int) -> Capture | None:
    """Like a path, but "notes.txt" counts only if it is called a folder."""
    found = _place(("directory",), sentence, index)
    looks_like_a_file = found and found[0] == index + 1 and re.search(r"[^/.]\.[A-Za-z]\w{1,3}$", found[1])
    return None if looks_like_a_file else found


def _file(sentence: Sentence, index: int) -> Capture | None:
    found = _place(("file", "script", "archive"), sentence, index)
    return None if not found or found[1].endswith("/") or found[1] in {".", "..", "~"} else found


def _such_that(pattern: str, reader: Reader, sentence: Sentence, index: int) -> Capture | None:
    found = reader(sentence, index)
    return found if found and re.search(pattern, found[1]) else None


def _several(one: Reader, sentence: Sentence, index: int) -> Capture | None:
    values: list[str] = []
    end = index
    while index < len(sentence.tokens) and len(values) < LONGEST_LIST and (found := one(sentence, index)):
        end, value = found
        values.append(value)
        index = end + (sentence.meaning_at(end) in {"and", "or"})
        if index == end < len(sentence.tokens) and "," not in sentence.gap_before(end):
            break
    return (end, "\n".join(values)) if values else None


def _word(sentence: Sentence, index: int) -> Capture | None:
    token = sentence.tokens[index]
    if token.kind == "word" and (token.is_filler or token.meaning in lexicon.CONDITIONS or " " in token.text):
        return None
    return None if token.kind == "literal" and _VARIABLE.search(token.text) else (index + 1, token.text)


def _name(sentence: Sentence, index: int) -> Capture | None:
    token = sentence.tokens[index]
    is_plain = (_names_a_place(token) or token.text == "root") and not quantities.SIZE.fullmatch(token.text)
    is_name = is_plain or (token.kind == "quoted" and not _VARIABLE.match(token.text))
    return (index + 1, token.text) if is_name else None


def _file_name(sentence: Sentence, index: int, *, bare: bool) -> Capture | None:
    found = _word(sentence, index) if bare else None
    value = found[1] if found else _literal(sentence, index, globs=True)
    if not value or re.search(r"[/\\]|^\.\.?$", value) or _VARIABLE.search(value) or (value == "~" and not bare):
        return None
    return index + 1, value


def _extension(sentence: Sentence, index: int, *, bare: bool = False) -> Capture | None:
    token = sentence.tokens[index]
    written = token.text.lower()
    if known := _EXTENSIONS.get(written) or _EXTENSIONS.get(written.removesuffix("s")):
        return index + 1, "\n".join(known.split())
    dotted = re.fullmatch(r"\*?\.(\w{1,10}(?:\.\w{1,4})?)", token.text)
    if dotted:
        return index + 1, dotted[1]
    return (index + 1, token.text) if bare and _is_name(token) else None


def _plural_extension(sentence: Sentence, index: int) -> Capture | None:
    """ "PDFs" and "images" need no "files" after them."""
    written = sentence.tokens[index].text.lower()
    is_plural = written.endswith("s") and len(written) > 3 and written[:-1] in _EXTENSIONS
    return _extension(sentence, index) if is_plural else None


def _spanning(pattern: re.Pattern[str], tidy: Callable[[str], str], sentence: Sentence, index: int) -> Capture | None:
    """A value that may run over several tokens, such as "100 MB"."""
    match = pattern.match(sentence.text, sentence.tokens[index].start)
    if not match:
        return None
    while index < len(sentence.tokens) and sentence.tokens[index].start < match.end():
        index += 1
    try:
        return index, tidy(match[0])
    except ValueError:
        return None


def _duration(text: str) -> str:
    match = quantities.DURATION.fullmatch(text)
    return text.replace("-", " ") if match and match["amount"] else f"1 {text.lower().removesuffix('s')}"


def _period(sentence: Sentence, index: int) -> Capture | None:
    """A length of time. "Week" is one week, but "weeks" and "few weeks" do not say how many."""
    is_open_ended = sentence.tokens[index].text.lower().endswith("s") and sentence.tokens[index].kind == "word"
    return None if is_open_ended else _spanning(quantities.DURATION, _duration, sentence, index)


def _shaped(pattern: str | re.Pattern[str], sentence: Sentence, index: int) -> Capture | None:
    text = sentence.tokens[index].text
    return (index + 1, text) if re.fullmatch(pattern, text) else None


def _number(sentence: Sentence, index: int) -> Capture | None:
    number = quantities.NUMBERS.get(sentence.tokens[index].text.lower())
    return (index + 1, str(number)) if number else _shaped(r"[0-9]{1,9}", sentence, index)


def _ordinal(sentence: Sentence, index: int) -> Capture | None:
    written = sentence.tokens[index].text.lower()
    words = ["first", "second", "third", "fourth", "fifth", "sixth"]
    digits = re.fullmatch(r"([0-9]{1,4})(?:st|nd|rd|th)", written)
    return (index + 1, str(words.index(written) + 1)) if written in words else (index + 1, digits[1]) if digits else None


def _single_line(sentence: Sentence, index: int) -> Capture | None:
    """ "The last line" is one line, where "the last lines" leaves the number open."""
    is_single = sentence.tokens[index].text.lower() == "line" and sentence.meaning_at(index - 1) in {"first", "last"}
    return (index + 1, "1") if is_single else None


def _search_term(sentence: Sentence, index: int) -> Capture | None:
    """What follows "search for", unless it looks like a file's name."""
    found = _name(sentence, index)
    is_plain = sentence.tokens[index].kind == "quoted" or sentence.meaning_at(index + 1) in {"in", "recursive"}
    is_a_file = found and re.search(r"[*?]|\.\w{1,4}$|^[/~]", found[1])
    return found if is_plain and not is_a_file and not _plural_extension(sentence, index) else None


def _quoted(sentence: Sentence, index: int) -> Capture | None:
    token = sentence.tokens[index]
    return (index + 1, token.text) if token.kind == "quoted" else None


def _text(sentence: Sentence, index: int) -> Capture | None:
    """The rest of the sentence."""
    end = index + 1
    while end < len(sentence.tokens) and not _TEXT_END.search(sentence.gap_before(end)):
        end += 1
        if end - index > LONGEST_TEXT:
            return None
    start = sentence.tokens[index].start - len(sentence.gap_before(index))
    stop = _TEXT_END.search(sentence.text, sentence.tokens[end - 1].end)
    is_vague = all(token.is_light for token in sentence.tokens[index:end])
    return None if is_vague else (end, sentence.text[start : stop.start() if stop else None].strip(" :,-"))


_PROPER = r"[A-ZÀ-Þ][\w&'’-]*(?:\.\w+)*(?: (?:& )?[A-ZÀ-Þ0-9][\w&'’-]*){0,5}(?:,? (?:Inc|Ltd|LLC|Corp|Co|plc)\b)?"
_PARTIES = re.compile(rf"{_PROPER}(?:(?:, {_PROPER}){{0,5}}\.?,? and {_PROPER})")

SLOTS: dict[str, Reader] = {
    "path": partial(_place, ("directory", "file")),
    "paths": partial(_several, partial(_place, ("directory", "file"), globs=True)),
    "folder": _folder,
    "folders": partial(_several, _folder),
    "file": _file,
    "exact_files": partial(_several, _file),
    "archive": partial(_such_that, r"\.(?:zip|tar|tgz|gz|tar\.bz2|tar\.xz|tar\.zst)$", _file),
    "literal_path": partial(_such_that, r"^[/~].", _file),
    "place": _well_known,
    "pattern": partial(_file_name, bare=True),
    "wildcard": partial(_such_that, r"[*?]", partial(_file_name, bare=False)),
    "search_term": _search_term,
    "ordinal": _ordinal,
    "single_line": _single_line,
    "exact_mode": partial(_shaped, r"[0-7]{3,4}|[ugoa]+=[rwx]*(?:,[ugoa]+=[rwx]*)+"),
    "shell_variable": partial(_shaped, r"\$[A-Za-z_]\w*|PATH"),
    "filenames": partial(_several, partial(_file_name, bare=False)),
    "patterns": partial(_several, partial(_file_name, bare=True)),
    "extensions": partial(_several, _extension),
    "any_extension": partial(_several, partial(_extension, bare=True)),
    "file_kinds": partial(_several, _plural_extension),
    "word": _word,
    "name": _name,
    "names": partial(_several, _name),
    "quoted": _quoted,
    "text": _text,
    "proper_name": partial(_spanning, re.compile(_PROPER), str),
    "proper_names": partial(_spanning, _PARTIES, str),
    "number": _number,
    "size": partial(_spanning, quantities.SIZE, str),
    "duration": _period,
    "date": partial(_spanning, quantities.DATE, quantities.to_date),
    "mode": partial(_shaped, r"[0-7]{3,4}|[ugoa]*[-+=][rwxXst]+(?:,[ugoa]*[-+=][rwxXst]*)*"),
    "host": partial(_shaped, _HOST),
    "remote": partial(_shaped, r"(?:[\w.-]+@)?\w[\w.-]+:(?!//)\S*"),
    "url": partial(_shaped, r"(?i)(?:https?|ftp|ssh)://\S+|git@\S+:\S+|www\.\S+"),
    "email": partial(_shaped, r"[^@\s]+@[\w-]+(?:\.[\w-]+)+"),
    "variable": partial(_shaped, r"\$?[A-Z][A-Z0-9_]+|\$\w+"),
}


def typed_path(text: str) -> str:
    """The path that an answer names: "my home folder" is ~. Anything else is taken as written."""
    sentence = read(text)
    if len(sentence.tokens) == 1:
        [token] = sentence.tokens
        if token.kind == "quoted" and token.end - token.start == len(text):
            return token.text
        if token.kind == "word":
            return _PLACES.get(token.meaning, text)
    return re.sub(r"^\$HOME\b", "~", text)
