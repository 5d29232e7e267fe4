"""Reading an answer that should name a place, as people type one."""

import re
from dataclasses import dataclass, field

from ..answers import Answer
from ..language.words import shell as english
from ..playbooks import Detector, Playbook, PlaybookQuestion, Sentence, file_names, read_request
from .exclusions import spares, unread_exception

LONGEST_ANSWER = 1_000

_ROOTED = re.compile(r"[/~]|\.\.?[/\\]|[A-Za-z]:[/\\]|\$HOME\b")
_PUNCTUATED = re.compile(r"""[,;] |(?<!\S)["'“‘`]|\. | [-–—] | \([a-z]""")


@dataclass
class Places:
    """With no `paths`, the answer must be asked for again."""

    paths: list[str] = field(default_factory=list)
    conditions: dict[str, Answer] = field(default_factory=dict)
    """What its other words say to the playbook's other questions."""
    exception: str = ""
    """Words that say what to spare, and that could not be read."""

    def answer_like(self, answer: Answer) -> Answer:
        text = "\n".join(self.paths)
        if answer.selection:
            return answer.model_copy(update={"selection": answer.selection.model_copy(update={"details": text})})
        return answer.model_copy(update={"text": text}) if answer.text else answer


def read_places(playbook: Playbook, question: PlaybookQuestion, text: str) -> Places:
    places, rests = Places(), []
    knows_places = any("{place}" in phrase for phrase in question.detect)
    for line in filter(None, map(str.strip, text.splitlines())):
        paths, rest = _split(line, knows_places) if len(line) <= LONGEST_ANSWER else ([], line)
        places.paths += paths
        rests.append(rest)
    if not (rest := ", ".join(filter(None, rests))):
        return places
    sentence = read_request(rest[:LONGEST_ANSWER])
    detection = Detector(sentence).detect(playbook)
    leftovers = [token for at, token in enumerate(sentence.tokens) if at not in detection.used and not token.is_light]
    is_read = not leftovers and question.id not in detection.answers and len(rest) <= LONGEST_ANSWER
    if any(map(spares, sentence.tokens)) or (playbook.risk and places.paths and detection.answers and leftovers):
        # Keep the exception now. If we asked again, the next answer would likely be the path alone.
        is_sure = is_read and places.paths and not unread_exception(playbook, sentence, detection, (), opens=True)
        places.exception = "" if is_sure else f"“{rest.strip(' ,;')[:120]}”"
    # "/tmp/logs and the PDFs" adds a second thing, which no condition on the first can express.
    is_read &= not detection.answers or sentence.meaning_at(0) not in {"and", "or"} or spares(sentence.tokens[1])
    return Places(places.paths, detection.answers, places.exception) if is_read else Places(exception=places.exception)


def _split(line: str, knows_places: bool) -> tuple[list[str], str]:
    """The paths that a line opens with, and the rest of it."""
    words = line.split()
    if quoted := re.fullmatch(r"""\"([^"]+)"|'([^']+)'|“([^”]+)”""", line):
        return [file_names.as_named(quoted[quoted.lastindex or 0])], ""
    if file_names.VARIABLE.search(line):
        return [], line
    if len(words) == 1:
        return [english.HOME_FOLDERS.get(line.lower(), line) if knows_places else line], ""
    is_worded = _PUNCTUATED.search(line) or not english.JOINS_A_SENTENCE.isdisjoint(map(str.lower, words))
    sentence = read_request(line)
    is_one_name = not is_worded and not any(_ROOTED.match(word) for word in words[1:])
    paths, end = _opening_paths(sentence)
    if end == len(sentence.tokens) and paths and not (is_one_name and len(paths) > 1):
        return paths, ""
    if is_one_name and (_ROOTED.match(line) or words[0].lower() not in {"my", "our", "some"}):
        return [line], ""
    if not paths:
        return [], line
    # In "/srv/my photos, but keep the PDFs", the word after the path may be part of it.
    after = sentence.tokens[end]
    is_apart = sentence.gap_before(end).strip() or after.text.lower().split()[0] in english.JOINS_A_SENTENCE
    return (paths, line[sentence.tokens[end - 1].end :]) if is_apart else ([], line)


def _opening_paths(sentence: Sentence) -> tuple[list[str], int]:
    paths: list[str] = []
    index = end = 0
    while index < len(sentence.tokens):
        if found := file_names.read_place(("directory", "file"), sentence, index, globs=True):
            index = end = found[0]
            paths.append(found[1])
        elif sentence.meaning_at(index) in english.BEFORE_A_PLACE or (paths and sentence.meaning_at(index) == "and"):
            index += 1
        else:
            break
    return paths, end
