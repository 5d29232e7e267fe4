"""Details given along with a choice: "other: company filings", "analyst reports (Gartner)"."""

import re

from ..language import Word, keys_of, normalise
from ..language.words import leftovers
from ..language.words import replies as english
from ..questions import Question
from .intents import is_counter_question, is_dont_know
from .mentions import Context, Mention

_DELIMITER = re.compile(r"""[*_"”'’`)\]]{0,3}[ \t]{0,3}(?:(?P<bracket>[(（])|[:：=—–]|->|--?(?=\s)|(?<=\s)-)\**""")
_TRAILING_LINK = re.compile(r"(?:[\s,;]|\band\b|\bplus\b|\balso\b|\bthe\b|&|(?<=\s)[-*•]){1,20}$", re.IGNORECASE)


def with_details(question: Question, text: str, words: list[Word], mentions: list[Mention]) -> list[Mention]:
    """Gives each choice that needs details its own, and drops the mentions inside them: "other: a Postgres fork"."""
    context = Context(words, mentions)
    items = [mention for mention in mentions if _is_list_item(context, mention, text)]
    stops = iter(
        words[item.start].start for item in items if question.kind.takes_several or "\n" in words[item.start].gap
    )
    kept, reach, stop = [], 0, -1
    for mention in mentions:
        start, end = words[mention.start].start, words[mention.end - 1].end
        if start < reach:
            continue
        kept.append(mention)
        while stop < end and stop < len(text):
            stop = next(stops, len(text))
        if question.choices_by_id[mention.ids[0]].needs_details and not _is_refused(context, mention):
            mention.details, length = _details(text[end:stop], is_last=stop == len(text), only=len(mentions) == 1)
            mention.reach = reach = end + length
    return kept


def note_after(text: str, end: int) -> str | None:
    """A remark after a colon, which any choice may carry: "Postgres: version 16"."""
    line = text[end:]
    return (line[1:].strip() or None) if line.startswith((":", "：")) and "\n" not in line.strip() else None


def _is_refused(context: Context, mention: Mention) -> bool:
    before = context.before(mention.start)
    return bool(english.REJECTED_BEFORE.search(before) or english.EXCEPTED_BEFORE.search(before))


def _is_list_item(context: Context, mention: Mention, text: str) -> bool:
    before, after = context.before(mention.start), context.after(mention.end)
    gap = context.words[mention.start].gap
    opens = before.endswith(("and", "plus", "also")) or (not before and bool(re.search(r"[,;\n.]", gap)))
    return opens and (not after or after.startswith("and") or bool(english.DETAILS_LEAD.match(after)))


def _details(rest: str, *, is_last: bool, only: bool) -> tuple[str | None, int]:
    """The details at the start of `rest`, and how many characters they take up."""
    length = len(rest)
    if (delimiter := _DELIMITER.match(rest)) and delimiter["bracket"]:
        closing = max(rest.rfind(")"), rest.rfind("）"))
        length = closing if closing > 0 else length
        details = rest[delimiter.end() : length]
    elif delimiter:
        details = rest[delimiter.end() :]
    elif lead := english.TYPED_DETAILS_LEAD.match(rest):
        details = rest[lead.end() :] if keys_of(rest[lead.end() :]) else ""
    else:
        details = rest.lstrip(" ,.\n") if only and _is_bare_details(rest) else ""
    details = (details if is_last else _TRAILING_LINK.sub("", details)).strip()
    if (
        not details
        or is_dont_know(details)
        or is_counter_question(details)
        or english.PLACEHOLDER.fullmatch(normalise(details))
    ):
        return None, length if details and is_dont_know(details) else 0
    return details, length


def _is_bare_details(rest: str) -> bool:
    """ "Other, Redis" has details; "other is what I would go for" has none."""
    first = normalise(rest).partition(" ")[0]
    return bool(keys_of(first)) and not leftovers.HARMLESS.match(normalise(rest))
