"""The answers that a request plainly states, for questions that have no detection phrases.

A wrong answer costs far more than a question, so a mention counts only where it can hardly mean anything else.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from ..answers import Answer, Selection
from ..language import find_dates, find_quantities, read_words, stem
from ..language.words import measures
from ..language.words import requests as english
from ..validation import check_answer, choose, tidy
from .passages import Passage, RequestMention, common_stems, labels, stems
from .schema import Playbook, PlaybookQuestion

LONGEST_REQUEST = 600  # In characters. A longer request is mostly pasted material, whose words are no answers.


def plain_answers(playbook: Playbook, request: str) -> dict[str, Answer]:
    if playbook.gives_commands or len(request) > LONGEST_REQUEST:
        return {}
    passage = Passage(request, playbook)
    found = {
        question.id: (_choices if question.choices else _values)(passage, question) for question in playbook.questions
    }
    answers = {}
    for question in filter(_is_read, playbook.questions):
        # Words that could answer two questions answer neither.
        others = {at for name, mentions in found.items() if name != question.id for m in mentions for at in m.span}
        mentions = found[question.id]
        if mentions and all(others.isdisjoint(mention.span) for mention in mentions):
            answer = _answer(question, mentions)
            if answer and not answer.is_empty and not check_answer(question, answer):
                answers[question.id] = tidy(question, answer)
    return answers


def _is_read(question: PlaybookQuestion) -> bool:
    is_left_out = question.detect or question.detect_choices or question.high_stakes
    return question.can_be_stated and not is_left_out and question.ask not in {"always", "never"}


def _answer(question: PlaybookQuestion, mentions: Sequence[RequestMention]) -> Answer | None:
    picks = list(dict.fromkeys((mention.choice_id, mention.value) for mention in mentions))
    if len(picks) > 1 and "selections" not in question.kind.answer_fields:
        return None
    if not question.choices:
        return Answer(question_id=question.id, text=picks[0][1])
    return choose(question, [Selection(id=choice_id or "", details=details) for choice_id, details in picks])


def _choices(passage: Passage, question: PlaybookQuestion) -> list[RequestMention]:
    named = labels(question, passage.words)
    nouns = stems(question.question, question.header or "")
    if preposition := _preposition(question):
        other = next((choice for choice in question.choices if choice.is_other), None)
        if other and not named and preposition == "into":
            named = [RequestMention(name.span, other.id, name.value) for name in _names(passage, frozenset(["into"]))]
        named = [mention for mention in named if passage.lead(mention.span, named) in english.LEADS[preposition]]
    elif all(_suits(passage, question, mention.span, named) for mention in named):
        nouns |= passage.task_words
    else:
        return []
    return named if all(passage.is_ordered(m.span) and passage.is_whole(m.span, named, nouns) for m in named) else []


def _suits(passage: Passage, question: PlaybookQuestion, span: range, named: Sequence[RequestMention]) -> bool:
    """Whether a mention can answer a question that has no preposition.

    One that follows "to" or "from" counts only if an example of the playbook words a choice the same way.
    """
    lead = passage.lead(span, named)
    if lead in english.DIRECTIONS:
        examples = (Passage(example, passage.playbook) for example in passage.playbook.examples)
        return any(one.lead(m.span, []) == lead for one in examples for m in labels(question, one.words))
    is_amount = passage.words[span.start].key[0].isdigit()
    return lead not in english.POINTERS and not (is_amount and lead in english.BOUNDS)


def _values(passage: Passage, question: PlaybookQuestion) -> list[RequestMention]:
    # "Move the meeting on Friday" gives the old value.
    if english.CHANGES.intersection(word.text for word in passage.words):
        return []
    found = list(_candidates(passage, question))
    return found if all(passage.is_ordered(m.span) and passage.is_whole(m.span, []) for m in found) else []


def _candidates(passage: Passage, question: PlaybookQuestion) -> Iterable[RequestMention]:
    """What the question's own wording asks for."""
    match [word.text for word in read_words(question.question)], question.format:
        case asked, _ if "and" in asked:
            return []  # The question asks for two things, and a mention would answer only one.
        case (_, "date") | (["when", *_], None):
            return _times(passage, question)
        case ["how", "many", noun, *_], _:
            return _counts(passage, noun)
        case asked, None if "budget" in asked:
            return _budgets(passage)
        case ["who" | "where" as asking, *_], None if preposition := _preposition(question):
            places = {"in"} if (asking, preposition) == ("where", "to") else set()
            return _names(passage, english.LEADS[preposition] | places)
        case ["which", noun, *_], None:
            return _references(passage, noun)
    return []


def _times(passage: Passage, question: PlaybookQuestion) -> Iterator[RequestMention]:
    """ "When do they start?" needs a "start" in the request. A time that is unclear has an empty value."""
    topic = stems(question.question) - stems(passage.playbook.title, "date day time")
    if topic and topic.isdisjoint(stems(passage.text)):
        return
    if question.format:
        found = [(d.start, d.end, d.days[0].isoformat() if len(d.days) == 1 else "") for d in find_dates(passage.text)]
    else:
        found = [(*time.span(), time[0]) for time in english.TIME.finditer(passage.text)]
    for start, end, value in found:
        span = passage.span(start, end)
        is_owner = passage.text[end : end + 1] in {"'", "’"}
        yield RequestMention(span, value="" if is_owner or passage.lead(span, []) in english.OTHER_TIMES else value)


def _counts(passage: Passage, noun: str) -> Iterator[RequestMention]:
    counted = english.PEOPLE if noun in english.PEOPLE else {noun}
    for at, word in enumerate(passage.words):
        if word.key.isdigit() and passage.word_at(at + 1) in counted:
            is_exact = passage.word_at(at - 1) not in english.BOUNDS and word.gap in {"", " "}
            yield RequestMention(range(at, at + 2), value=word.key if is_exact else "")


def _budgets(passage: Passage) -> Iterator[RequestMention]:
    for amount in find_quantities(passage.text):
        cap = english.CAP.search(passage.text, 0, amount.start)
        if cap and amount.unit and amount.unit.kind in measures.CURRENCIES:
            rate = english.RATE.match(passage.text, amount.end)
            end = rate.end() if rate else amount.end
            yield RequestMention(passage.span(cap.start(), end), value=passage.text[cap.start() : end])


def _names(passage: Passage, leads: frozenset[str]) -> Iterator[RequestMention]:
    """Capitalised words, or a word for people, after one of these prepositions: "with Dana and the sales team"."""
    # After an "and", the preposition may belong to another task: "and send it to Dana".
    for word in takewhile(lambda word: word.text != "and", passage.words):
        if word.text in leads and (name := english.NAMES.match(passage.text, word.end + 1)):
            yield RequestMention(passage.span(*name.span()), value=name[0])


def _references(passage: Passage, noun: str) -> Iterator[RequestMention]:
    """ "Order 1042", for "Which order?"."""
    for word in passage.words:
        if word.text == noun and (code := english.REFERENCE.match(passage.text, word.end)):
            yield RequestMention(passage.span(word.start, code.end()), value=passage.text[word.start : code.end()])


def _preposition(question: PlaybookQuestion) -> str:
    """The "to" of "Where should it go to?" or of "To which list?"."""
    words = [word.text for word in read_words(question.question)]
    return next((word for word in words[-1:] + words[:1] if word in english.LEADS), "")


def is_bare(playbook: Playbook, request: str) -> bool:
    """Whether the request names only the task, as "Fix the bug" does, and no subject for it."""
    if len(request) > LONGEST_REQUEST:
        return False
    named = (text for q in playbook.questions for choice in q.choices for text in (choice.label, *choice.aliases))
    general = stems(playbook.title, *named, *english.VAGUE) | common_stems(playbook)
    words = [word.text for word in read_words(request) if word.text not in english.EMPTY]
    return all(stem(word) in general for word in words[1:])
