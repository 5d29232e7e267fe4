"""Several choices: a list, a range, "all" or "all but"."""

import re
from dataclasses import replace
from itertools import pairwise

from ...answers import Selection
from ...faults import quoted
from ...language import keys_of
from ...language.words import replies as english
from ..conclusions import Conclusion, Found, Grounds, Refused
from ..gate import leftover
from ..grounds import doubt_about, grounds_for
from ..mentions import Mention
from ..reask import list_options
from ..stances import MentionGroup, Stance
from ..strategy_input import Reading
from .single import is_retracted, standing


def read_everything(reading: Reading) -> Conclusion | None:
    choices = reading.question.choices
    opening = next((remark for remark in reading.remarks if english.EVERYTHING.search(remark)), "")
    found = english.EVERYTHING.search(opening)
    if (
        not found
        or reading.is_long
        or (reading.is_polar and "both" not in found[0])
        or any(group.stance >= Stance.NAMED and not _needs_details(reading, group) for group in reading.groups)
    ):
        return None
    before, after = opening[: found.start()], opening[found.end() :]
    if not english.BEFORE_EVERYTHING.issuperset(before.split()) or (
        keys_of(after.strip().partition(" ")[0])
        and not english.EXCEPTION.search(after)
        and set(leftover(reading, after)) - {"apply"}
    ):
        return None
    if before.endswith("we ") or any(clause.question_mark for clause in reading.clauses):
        return None
    # "All" cannot mean "none of these", nor an "other" that nobody has named.
    offered = [choice.id for choice in choices if not choice.exclusive and not choice.is_other]
    count = english.HOW_MANY.search(found[0])
    if not reading.takes_several or (count and (keys_of(count[0]) or ["2"]) != [str(len(offered))]):
        return Refused("ambiguous", "The reply asks for more choices than it can have, or does not say which.", offered)
    excepted = [mention for group in reading.groups if group.stance == Stance.REJECTED for mention in group.mentions]
    unclear = not excepted and any(english.EXCEPTION.search(remark) for remark in reading.remarks)
    if unclear or any(len(mention.ids) > 1 for mention in excepted) or _unknown_item(reading):
        return Refused("no_match", "It is not clear which choices are left out.")
    left_out = {mention.ids[0] for mention in excepted}
    picks = [Selection(id=choice) for choice in offered if choice not in left_out]
    picks += [
        Selection(id=m.ids[0], details=m.details)
        for g in reading.groups
        if g.stance >= Stance.NAMED
        for m in g.mentions
    ]
    used = reading.matching(english.EVERYTHING, english.CONTRAST)
    used.update(at for group in reading.groups for at in range(group.start, group.end))
    why = f"The reply asks for every choice, less {len(left_out)}."
    return Found(picks, why, Grounds(used=used, kind="yes"), doubt=doubt_about(reading, excepted))


def read_list(reading: Reading) -> Conclusion | None:
    if not reading.takes_several:
        return None
    groups = [group for group in standing(reading) if group.stance >= Stance.NAMED]
    if declared := [
        group for group in groups if group.stance >= (Stance.CHOSEN if reading.is_long else Stance.DECLARED)
    ]:
        groups = [
            group
            for group in groups
            if group.start >= declared[-1].start and _same_sentence(reading, declared[-1], group)
        ]
    elif reading.is_long:
        return None
    if not groups:
        return None
    mentions = [mention for group in groups for mention in group.mentions]
    if shared := next((mention for mention in mentions if len(mention.ids) > 1), None):
        return Refused(
            "ambiguous", f"{quoted(reading.typed(shared.start, shared.end))} fits several choices.", shared.ids
        )
    ids = list(dict.fromkeys([mention.ids[0] for mention in mentions] + _ranges(reading, mentions)))
    if any("or" in reading.context.between(a.end, b.start).split()[:1] for a, b in pairwise(mentions)):
        return Refused("ambiguous", "The reply offers alternatives.", ids)
    if corrected := _partly_corrected(reading, groups):
        return Refused("ambiguous", "It is not clear how much of the list is taken back.", [*corrected, *ids])
    if is_retracted(reading, groups[-1]):
        return Refused("negated", "The reply takes its pick back.")
    if not reading.is_long and (unknown := _unknown_item(reading)):
        say = f"I could not match {quoted(unknown)} to an option. Please pick again: {list_options(reading.question)}"
        return Refused("no_match", f"{quoted(unknown)} is listed, but is not on offer.", ids, say)
    details = {mention.ids[0]: mention.details for mention in mentions if mention.details}
    exact = all(map(reading.is_verbatim, reading.mentions)) and set(" ".join(reading.remarks).split()) <= {"@", "and"}
    grounds = grounds_for(reading, groups)
    numbering = {
        m.start - 1
        for m in mentions
        if reading.words[m.start].gap in {". ", ") "} and reading.words[m.start - 1].key.isdigit()
    }
    grounds = replace(grounds, used=grounds.used | numbering)
    picks = [Selection(id=choice, details=details.get(choice)) for choice in ids]
    return Found(
        picks,
        f"The reply lists {', '.join(ids)}.",
        grounds,
        exact and "?" not in reading.text,
        doubt_about(reading, mentions),
    )


def _partly_corrected(reading: Reading, groups: list[MentionGroup]) -> list[str]:
    """ "Red and green, sorry, blue" may replace green alone, or both."""
    first = groups[0]
    dropped = [
        c for group in reading.groups if group.end <= first.start and group.stance >= Stance.NAMED for c in group.ids
    ]
    is_whole = (
        len(first.mentions) > 1
        or first.stance > Stance.NAMED
        or english.ONLY.search(reading.context.before(first.start))
    )
    return dropped if len(dropped) > 1 and not is_whole and first.ids[0] not in dropped else []


def _needs_details(reading: Reading, group: MentionGroup) -> bool:
    return all(reading.question.choices_by_id[choice].needs_details for choice in group.ids)


def _same_sentence(reading: Reading, first: MentionGroup, second: MentionGroup) -> bool:
    return (
        not reading.is_long
        or first is second
        or reading.words[first.end - 1].sentence == reading.words[second.start].sentence
    )


def _ranges(reading: Reading, mentions: list[Mention]) -> list[str]:
    """The choices inside "1-3" or "a to c"."""
    ids = [choice.id for choice in reading.question.choices]
    inside = []
    for first, last in pairwise(mentions):
        link = reading.context.between(first.end, last.start)
        dashed = not link and reading.words[last.start].gap.strip(" ") in {"-", "–", ".."}
        short = all(
            len(reading.words[m.start].key) == 1 or reading.words[m.start].key[0].isdigit() for m in (first, last)
        )
        if short and (dashed or link in english.RANGE_LINKS):
            inside += ids[ids.index(first.ids[0]) + 1 : ids.index(last.ids[0])]
    return inside


def _unknown_item(reading: Reading) -> str | None:
    """A list item that is no choice. To drop it would lose part of the answer without a word."""
    for place, remark in enumerate(reading.remarks):
        listed = (
            place > 0 or "@" in remark or (reading.remarks[1:2] != [] and reading.remarks[1].startswith(("@", "and @")))
        )
        introduces = reading.text.startswith(
            (".", ")") if remark.isdigit() and "@" in reading.remarks[place + 1 : place + 2] else ":",
            reading.clauses[place].end,
        )
        for item in re.split(r"(?:^| )(?:and|plus|or) ", remark) if listed and not introduces else []:
            words = item.split()
            is_bare = 0 < len(words) <= 3 and not english.NOT_AN_ITEM.search(item)
            if is_bare and keys_of(" ".join(leftover(reading, item))) and not english.EVERYTHING.search(item):
                return item
    return None
