"""The kinds of value that a detection phrase can capture, such as {path} or {size}."""

import re
from collections.abc import Callable
from functools import partial

from ..language import split_sentences
from ..language.words.shell import ORDINALS
from . import file_names, sizes
from .file_names import Capture
from .sentences import Sentence
from .shells import shell_named

Reader = Callable[[Sentence, int], Capture | None]

LONGEST_LIST = 20
LONGEST_TEXT = 60

_HOST = re.compile(r"(?:\w[\w.-]*@)?(?:\w[\w-]*(?:\.[\w-]+)+|localhost)|\w[\w.-]*@\w[\w-]*")
_ONE_LINE = {"first", "last", "header"}


def _such_that(pattern: str, reader: Reader, sentence: Sentence, index: int) -> Capture | None:
    found = reader(sentence, index)
    return found if found and re.search(pattern, found[1]) else None


def _several(one: Reader, sentence: Sentence, index: int, *, later: Reader | None = None) -> Capture | None:
    values: list[str] = []
    end = index
    while index < len(sentence.tokens) and len(values) < LONGEST_LIST and (found := one(sentence, index)):
        end, value = found
        values.append(value)
        one = later or one
        index = end + (sentence.meaning_at(end) in {"and", "or"})
        if index == end < len(sentence.tokens) and "," not in sentence.gap_before(end):
            break
    return (end, "\n".join(values)) if values else None


def _up_to(sentence: Sentence, index: int, length: int, value: str = "") -> Capture:
    """A value of this many characters, which may run over several tokens."""
    start = sentence.tokens[index].start
    while index < len(sentence.tokens) and sentence.tokens[index].start < start + length:
        index += 1
    return index, value or sentence.text[start : start + length]


def _spanning(pattern: re.Pattern[str], sentence: Sentence, index: int) -> Capture | None:
    match = pattern.match(sentence.text, sentence.tokens[index].start)
    return _up_to(sentence, index, len(match[0])) if match else None


def _measure(kind: str, sentence: Sentence, index: int) -> Capture | None:
    found = sizes.quantity_at(sentence.text, sentence.tokens[index].start, kind)
    return _up_to(sentence, index, found.end) if found else None


def _period(sentence: Sentence, index: int) -> Capture | None:
    word = sentence.tokens[index].text.lower()
    if sizes.is_one_period(word):
        # Articles are dropped from the tokens, so look at the text: "half an hour" is not "an hour".
        return None if sentence.meaning_at(index - 1) == "half" else (index + 1, f"1 {word}")
    found = _measure("time", sentence, index)
    return found and (found[0], found[1].replace("-", " "))


def _date(sentence: Sentence, index: int) -> Capture | None:
    start = sentence.tokens[index].start
    found = sizes.opening_date(sentence.text[start : start + 40])
    return _up_to(sentence, index, *found) if found else None


def _shaped(pattern: str | re.Pattern[str], sentence: Sentence, index: int) -> Capture | None:
    text = sentence.tokens[index].text
    return (index + 1, text) if re.fullmatch(pattern, text) else None


def _number(sentence: Sentence, index: int) -> Capture | None:
    token = sentence.tokens[index]
    if token.kind != "word":
        return _shaped(r"[0-9]{1,9}", sentence, index)
    found = sizes.quantity_at(sentence.text, token.start)
    is_whole = found and not found.values[0] % 1
    return _up_to(sentence, index, found.end, str(int(found.values[0]))) if found and is_whole else None


def _ordinal(sentence: Sentence, index: int) -> Capture | None:
    written = sentence.tokens[index].text.lower()
    if written in ORDINALS:
        return index + 1, str(ORDINALS.index(written) + 1)
    digits = re.fullmatch(r"([0-9]{1,4})(?:st|nd|rd|th)", written)
    return (index + 1, digits[1]) if digits else None


def _single_line(sentence: Sentence, index: int) -> Capture | None:
    """ "The last line" is one line, where "the last lines" leaves the number open."""
    is_single = sentence.tokens[index].text.lower() in {"line", "row"} and sentence.meaning_at(index - 1) in _ONE_LINE
    return (index + 1, "1") if is_single else None


def _interval(sentence: Sentence, index: int) -> Capture | None:
    """The seconds in "every second" or "every 5 seconds"."""
    end, seconds = _number(sentence, index) or (index, "1")
    return (
        (end + 1, seconds) if "every" in sentence.gap_before(index) and sentence.meaning_at(end) == "second" else None
    )


def _upper_size(sentence: Sentence, index: int) -> Capture | None:
    """The second size in "between 1 MB and 5 MB"."""
    is_range = sentence.meaning_at(index - 1) == "and" and "between" in map(sentence.meaning_at, (index - 3, index - 4))
    return _measure("data", sentence, index) if is_range else None


def _final_name(sentence: Sentence, index: int) -> Capture | None:
    """The last word of "search the text files for invoice"."""
    is_searched = any(token.meaning == "file" or "." in token.text[1:-1] for token in sentence.tokens[:index])
    is_last = all(token.is_filler or shell_named(token.text.lower()) for token in sentence.tokens[index + 1 :])
    is_word = sentence.tokens[index].kind == "word" and not file_names.read_plural_extension(sentence, index)
    return file_names.read_name(sentence, index) if is_word and is_last and is_searched else None


def _folder_name(sentence: Sentence, index: int) -> Capture | None:
    found = SLOTS["folder_word"](sentence, index) or SLOTS["folder_name"](sentence, index)
    return found or _such_that(r"^[^/\\~]*[^/\\~.]/$", file_names.read_folder, sentence, index)


def _quoted(sentence: Sentence, index: int) -> Capture | None:
    token = sentence.tokens[index]
    return (index + 1, token.text) if token.kind == "quoted" else None


def _text(sentence: Sentence, index: int) -> Capture | None:
    """The rest of the sentence."""
    start = sentence.tokens[index].start - len(sentence.gap_before(index))
    head = sentence.text[start : sentence.tokens[index].start]
    rest = next(iter(split_sentences(sentence.text[start + len(head) :][: LONGEST_TEXT * 20].partition(";")[0])), "")
    end, _ = _up_to(sentence, index, len(rest))
    is_vague = all(token.is_light for token in sentence.tokens[index:end])
    return None if is_vague or end - index > LONGEST_TEXT else (end, (head + rest).strip(" :,-").rstrip(".!?"))


_PROPER = r"[A-ZÀ-Þ][\w&'’-]*(?:\.\w+)*(?: (?:& )?[A-ZÀ-Þ0-9][\w&'’-]*){0,5}(?:,? (?:Inc|Ltd|LLC|Corp|Co|plc)\b)?"
_PARTIES = re.compile(rf"{_PROPER}(?:(?:, {_PROPER}){{0,5}}\.?,? and {_PROPER})")

SLOTS: dict[str, Reader] = {
    "path": partial(file_names.read_place, ("directory", "file")),
    "paths": partial(_several, partial(file_names.read_place, ("directory", "file"), globs=True)),
    "folder": file_names.read_folder,
    "folders": partial(_several, file_names.read_folder),
    "file": file_names.read_file,
    "exact_files": partial(_several, file_names.read_file),
    "archive": partial(
        _such_that, r"(?<!^tar)(?<!^)(?<!^\.tar)\.(?:zip|tar|tgz|gz|tar\.bz2|tar\.xz|tar\.zst)$", file_names.read_file
    ),
    "literal_path": partial(_such_that, r"[^.]", partial(file_names.read_place, ("link", "symlink", "file"))),
    "place": file_names.read_well_known,
    "pattern": partial(file_names.read_file_name, bare=True),
    "wildcard": partial(_such_that, r"[*?]", partial(file_names.read_file_name, bare=False)),
    "final_name": _final_name,
    "search_term": file_names.read_search_term,
    "interval": _interval,
    "ordinal": _ordinal,
    "single_line": _single_line,
    "exact_mode": partial(_shaped, r"[0-7]{3,4}|[ugoa]+=[rwx]*(?:,[ugoa]+=[rwx]*)+"),
    "shell_variable": partial(_shaped, r"\$[A-Za-z_]\w*|PATH"),
    "filenames": partial(_several, partial(_such_that, r"[.*?]", partial(file_names.read_file_name, bare=False))),
    "quoted_name": partial(_such_that, r"^[^/\\$]+$", _quoted),
    "folder_name": partial(_such_that, r"^[^/\\~]*[^/\\~.]$", file_names.read_folder),
    "path_pattern": partial(_such_that, r"[*/]", file_names.read_word),
    "coined": partial(_shaped, r"(?=.*[a-z])(?=.*[\d_])[A-Za-z][\w-]*"),
    "sure_file": partial(_such_that, file_names.FILE_NAME.pattern, file_names.read_file),
    "csv_file": partial(_such_that, r"(?i)\.csv$", file_names.read_file),
    "json_file": partial(_such_that, r"(?i)\.json$", file_names.read_file),
    "gzip_file": partial(_such_that, r"(?i)(?<!\.tar)\.gz$", file_names.read_file),
    "folder_names": partial(_several, _folder_name),
    "dotted": partial(_shaped, r"\.\w+"),
    "folder_word": partial(_shaped, r"node_modules|__pycache__|\.git|\.?venv|vendor|build|dist"),
    "upper_size": _upper_size,
    "lone_file": partial(_such_that, r"^(?!\.\w+$)[^/\\]+$", file_names.read_file),
    "patterns": partial(_several, partial(file_names.read_file_name, bare=True), later=file_names.read_further_name),
    "extensions": partial(_several, file_names.read_extension),
    "any_extension": partial(_several, partial(file_names.read_extension, bare=True)),
    "file_kinds": partial(_several, file_names.read_plural_extension),
    "word": file_names.read_word,
    "name": file_names.read_name,
    "names": partial(_several, file_names.read_name),
    "quoted": _quoted,
    "text": _text,
    "proper_name": partial(_spanning, re.compile(_PROPER)),
    "proper_names": partial(_spanning, _PARTIES),
    "number": _number,
    "size": partial(_measure, "data"),
    "duration": _period,
    "date": _date,
    "mode": partial(_shaped, r"[0-7]{3,4}|[ugoa]*[-+=][rwxXst]+(?:,[ugoa]*[-+=][rwxXst]*)*"),
    "host": partial(_shaped, _HOST),
    "remote": partial(_shaped, file_names.REMOTE),
    "url": partial(_shaped, r"(?i)(?:https?|ftp|ssh)://\S+|git@\S+:\S+|www\.\S+"),
    "email": partial(_shaped, r"[^@\s]+@[\w-]+(?:\.[\w-]+)+"),
    "variable": partial(_shaped, r"\$?[A-Z][A-Z0-9_]+|\$\w+"),
}
