"""Which playbooks' phrases a request has, and which of its words each cannot account for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..language import split_sentences
from ..language.words import requests as lexicon
from ..playbooks import (
    FILLER,
    LIGHT,
    Detection,
    Detector,
    Phrase,
    PhraseStep,
    Playbook,
    PlaybookQuestion,
    RequestToken,
    Sentence,
    Shell,
    detect_shell,
    is_bare,
    meanings,
    parse_phrase,
    plain_answers,
    read_request,
)
from .background import background

MOST_CANDIDATES = 40
LONGEST_COMMAND_REQUEST = 80  # In words. A longer request gets no command, since none could cover it.
_LONGEST_WHOLE, _ENDS = 500, 80  # In words. Of a longer request, only the ends are searched for phrases.
LIGHT_WEIGHT = 0.3
ANSWER_WEIGHT = 0.99  # Just under 1, so that an example with the request's own word wins a tie.
_FORBIDDING = {("not", "delete"), ("not", "kill")}
_REFERENCE = re.compile(r"(?i)\b(?:it|them|there)\b")
_SHOWING = {("show",), ("list",)}
_QUESTION = re.compile(r"(?i)\b(?:what(?!(?:'?s| is) (?:the|my)\b)|which|any|(?:are|is) there|do (?:i|we) have)\b")


@dataclass(frozen=True)
class Match:
    playbook: Playbook
    sentence: Sentence
    detection: Detection
    shell: Shell | None
    recall: float
    """How much of its best example the request has."""
    coverage: float
    """How much of the request it accounts for."""
    evidence: float
    """How many words and values the two share."""
    leftovers: tuple[RequestToken, ...]
    set_aside: tuple[RequestToken, ...] = ()
    """Words that it does not know either, but that only give the request's background."""

    def needs(self, question: PlaybookQuestion) -> bool:
        """Whether the question is asked if nothing answers it."""
        if question.ask == "when_bare":
            return is_bare(self.playbook, self.sentence.text)
        return question.ask in {"when_missing", "always"}

    @property
    def unanswered(self) -> int:
        return sum(q.id not in self.detection.answers and self.needs(q) for q in self.playbook.questions)

    @property
    def is_firm(self) -> bool:
        if not self.playbook.gives_commands:
            return self.recall == 1 and (self.evidence > 2 * LIGHT_WEIGHT or not self.leftovers)
        # A request that opens with a word that the playbook does not know most likely asks for something else.
        opening = next(
            (token for token in self.sentence.tokens if not token.is_filler and token not in self.set_aside), None
        )
        least = 0.7 if opening in self.leftovers[:1] else 0.4 if self.evidence >= 1.9 or self.unanswered else 0.55
        return self.recall == 1 and self.coverage >= least

    @property
    def unexpressed(self) -> str:
        """The words that a command from this playbook would ignore, as the request has them."""
        if not self.playbook.gives_commands:
            return ""
        left = set(self.leftovers)
        runs: list[list[RequestToken]] = [[]]
        for token in self.sentence.tokens:
            if token in left:
                runs[-1].append(token)
            elif runs[-1] and not token.is_light:
                runs.append([])
        return ", ".join(f"“{self.sentence.text[run[0].start : run[-1].end][:80]}”" for run in runs[:5] if run)

    @property
    def background(self) -> str:
        """The clauses that a command from this playbook takes no account of."""
        clauses = background(self.sentence) if self.set_aside else []
        used = [clause for clause in clauses if any(token.start in clause for token in self.set_aside)]
        return ", ".join(f"“{self.sentence.text[clause.start : clause.stop][:80]}”" for clause in used[:5])

    @property
    def has_stray_condition(self) -> bool:
        """Whether some leftover is surely a condition, rather than perhaps just talk."""
        return any(token.kind != "word" or token.meaning in lexicon.CONDITIONS for token in self.leftovers)

    @property
    def rank(self) -> tuple[bool, float, float, int]:
        if not self.is_firm:
            return False, self.coverage * self.recall, self.evidence, 0
        return True, round(self.coverage, 3), round(self.evidence, 3), -self.unanswered


class _Entry:
    def __init__(self, playbook: Playbook) -> None:
        self.playbook = playbook
        phrases = [parse_phrase(example) for example in playbook.examples]
        self.examples = [tuple(step for step in phrase if _is_telling(step)) for phrase in phrases]
        self.keywords = {word for example in self.examples for step in example for one in step.wordings for word in one}
        self.has_wordless_example = any(all(step.slots for step in example) for example in self.examples)
        self.vocabulary = {word for phrase in phrases for word in _words(tuple(s for s in phrase if s.optional))}
        self.vocabulary.update(word for text in playbook.vocabulary for one in text.split() for word in meanings(one))

    def fits(
        self, words: set[str], answered: Iterable[str], *, implies_show: bool = False
    ) -> list[tuple[float, float]]:
        """For each example, its recall and the weight of what it shares with the request."""
        present = words | {f"{{{question_id}}}" for question_id in answered}
        return [_fit(example, present, implies_show) for example in self.examples]

    def match(self, detector: Detector, asides: Sequence[range]) -> Match:
        sentence = detector.sentence
        # Where something can be lost, any remark may say what to spare.
        asides = [] if self.playbook.risk else asides
        aside = {at for at, token in enumerate(sentence.tokens) if any(token.start in clause for clause in asides)}
        detection = detector.detect(self.playbook, reserved=self.keywords)
        # An answer in the background counts if it is referred to: "I got a.zip, unpack it". If not, it is asked about.
        if (doubtful := aside & detection.used) and not _REFERENCE.search(sentence.text, asides[0].stop):
            detection = detector.detect(self.playbook, reserved=self.keywords, aside=aside)
            aside -= doubtful
        match = self._match(sentence, detection, aside)
        if match.recall < 1 and _may_imply_show(sentence):
            implied = self._match(sentence, detection, aside, implies_show=True)
            return implied if implied.recall == 1 and not implied.leftovers else match
        return match

    def _match(self, sentence: Sentence, detection: Detection, aside: set[int], *, implies_show: bool = False) -> Match:
        shell, about_shell = detect_shell(sentence, detection.values)
        words = {
            _key(token)
            for index, token in enumerate(sentence.tokens)
            if index not in detection.values and (sentence.meaning_at(index - 1), token.meaning) not in _FORBIDDING
        }
        fits = self.fits(words, detection.answers, implies_show=implies_show)
        recall, evidence = max(fits)
        # Only the best-fitting examples lend their words: a word from another example may change the meaning.
        fitting = (example for example, fit in zip(self.examples, fits, strict=True) if fit[0] == recall)
        vocabulary = self.vocabulary.union(*map(_words, fitting))
        accounted = detection.used | about_shell
        unknown = [
            token
            for index, token in enumerate(sentence.tokens)
            if index not in accounted and _matters(sentence, index) and _key(token) not in vocabulary
        ]
        set_aside = _set_aside(sentence, unknown, aside)
        leftovers = tuple(token for token in unknown if token not in set_aside)
        total = sum(_weight(token.meaning) for token in sentence.tokens) - len(set_aside)
        coverage = 1 - len(leftovers) / total if total else 0
        return Match(self.playbook, sentence, detection, shell, recall, coverage, evidence, leftovers, set_aside)


@lru_cache(maxsize=16)  # One analysis reads its request several times.
def gist(request: str) -> Sentence:
    """A request as it is matched. The middle of a long one is pasted material, and gives way to a mark.

    No playbook can account for that mark, so no command is written as if nothing had been left out.
    """
    starts = [word.start() for word in re.finditer(r"\S+", request)]
    if len(starts) <= _LONGEST_WHOLE:
        return read_request(request)
    head, tail = split_sentences(request[: starts[_ENDS]]), split_sentences(request[starts[-_ENDS] :])
    return read_request("\n".join([*(head[:-1] or head), "[…]", *(tail[1:] or tail)]))


def match_of(playbook: Playbook, request: str) -> Match:
    """The request as this one playbook reads it, whether or not it fits."""
    sentence = gist(request)
    match = _Entry(playbook).match(Detector(sentence), _asides(sentence))
    match.detection.answers.update(plain_answers(playbook, request))
    return match


class PhraseIndex:
    def __init__(self, playbooks: Iterable[Playbook]) -> None:
        self._entries = {book.slug: _Entry(book) for book in sorted(playbooks, key=lambda book: book.slug)}
        self._wordless = [slug for slug, entry in self._entries.items() if entry.has_wordless_example]
        self._by_keyword: dict[str, list[str]] = defaultdict(list)
        for slug, entry in self._entries.items():
            for word in entry.keywords:
                self._by_keyword[word].append(slug)

    def matches(self, request: str) -> list[Match]:
        """The playbooks that share words with the request, best first."""
        detector = Detector(gist(request))
        asides = _asides(detector.sentence)
        found = [self._entries[slug].match(detector, asides) for slug in self._candidates(detector.sentence)]
        return sorted(found, key=lambda match: match.rank, reverse=True)

    def _candidates(self, sentence: Sentence) -> list[str]:
        """Detection is the costly step, so it runs only for those whose examples could fit."""
        words = {_key(token) for token in sentence.tokens}
        rarity: Counter[str] = Counter()
        for word in sorted(words):
            sharing = self._by_keyword.get(word, [])
            rarity.update(dict.fromkeys(sharing, 1000 // (len(sharing) + 1)))

        def promise(slug: str) -> tuple[bool, bool, int]:
            entry = self._entries[slug]
            recall, _ = max(
                entry.fits(words, (question.id for question in entry.playbook.questions), implies_show=True)
            )
            return recall == 1, entry.has_wordless_example, rarity[slug]

        # A request such as "hidden files" is all answers and has no keyword, so keep the playbooks that allow that.
        wordless = [slug for slug in self._wordless if slug not in rarity]
        slugs = [*sorted(rarity), *wordless]
        if len(sentence.tokens) > LONGEST_COMMAND_REQUEST:
            slugs = [slug for slug in slugs if not self._entries[slug].playbook.gives_commands and promise(slug)[0]]
        return sorted(sorted(slugs, key=promise, reverse=True)[:MOST_CANDIDATES])


def _asides(sentence: Sentence) -> list[range]:
    return background(sentence) if len(sentence.tokens) <= LONGEST_COMMAND_REQUEST else []


def _set_aside(sentence: Sentence, unknown: list[RequestToken], aside: set[int]) -> tuple[RequestToken, ...]:
    asked = [token for at, token in enumerate(sentence.tokens) if at not in aside and not token.is_light]
    if not aside or set(asked) <= set(unknown):
        return ()
    # A path or a number matters wherever it stands.
    return tuple(token for token in unknown if token.kind != "literal" and token not in asked)


def _may_imply_show(sentence: Sentence) -> bool:
    """Whether it asks to see something with no verb for that: "last 5 commits", "which branches do I have?"."""
    if any(token.meaning in {"find", "list"} for token in sentence.tokens):
        return False
    return sum(not token.is_light for token in sentence.tokens) > 1 or bool(_QUESTION.search(sentence.text))


def _matters(sentence: Sentence, index: int) -> bool:
    token = sentence.tokens[index]
    return not token.is_light or (sentence.meaning_at(index - 1), token.meaning) in lexicon.DEMANDS


def _key(token: RequestToken) -> str:
    return token.meaning or (token.text.lower() if token.kind == "literal" else "")


def _words(phrase: Phrase) -> set[str]:
    return {word for step in phrase for wording in step.wordings for word in wording} - FILLER


def _is_telling(step: PhraseStep) -> bool:
    return not step.optional and bool(step.slots or _words((step,)))


def _weight(word: str) -> float:
    if word.startswith("{"):
        return ANSWER_WEIGHT
    return 0 if word in FILLER else LIGHT_WEIGHT if word in LIGHT else 1


def _fit(example: Phrase, present: set[str], implies_show: bool) -> tuple[float, float]:
    """Word order is ignored: "usage of the disk" fits "disk usage"."""
    shared = lacking = 0.0
    for step in example:
        options = (*step.wordings, *((f"{{{slot}}}",) for slot in step.slots))
        weights = [sum(map(_weight, option)) for option in options if present.issuperset(option)]
        if weights:
            shared += max(weights)
        elif not (implies_show and _SHOWING.intersection(step.wordings)):
            lacking += 1
    return (shared / (shared + lacking) if shared else 0), shared
