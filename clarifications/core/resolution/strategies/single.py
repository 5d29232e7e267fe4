"""One choice, from the mentions in a reply and what is said about each."""

from dataclasses import replace

from ...answers import Selection
from ...faults import quoted
from ...language import is_letter, normalise
from ...language.words import leftovers
from ...language.words import replies as english
from ..conclusions import Conclusion, Found, Refused
from ..details import note_after
from ..grounds import doubt_about, grounds_for
from ..stances import MentionGroup, Stance
from ..strategy_input import Reading
from ..yes_no import polar_choices


def read_single(reading: Reading) -> Conclusion | None:
    if reading.takes_several:
        return None
    groups = standing(reading)
    least = Stance.LEADING if reading.is_long else Stance.NAMED
    strongest = max((group.stance for group in groups), default=Stance.ASIDE)
    if strongest < least or (strongest <= Stance.LEADING and _is_plain_yes_or_no(reading, groups)):
        return None
    top = _contenders(reading, groups, strongest)
    mentions = [mention for group in top for mention in group.mentions]
    certain = {mention.ids[0] for mention in mentions if len(mention.ids) == 1}
    ids = list(dict.fromkeys(c for m in mentions for c in m.ids if c in certain or not certain.intersection(m.ids)))
    if len(ids) > 1 and strongest == Stance.NAMED and reading.asks:
        return None
    if len(ids) > 1:
        return Refused("ambiguous", f"The reply fits {len(ids)} choices, and only one can be picked.", ids)
    if is_retracted(reading, top[-1]):
        return Refused("negated", "The reply takes its pick back.")
    if strongest < Stance.CHOSEN and english.OR_SOMETHING.search(reading.remarks[reading.words[top[-1].start].clause]):
        return Refused("ambiguous", "The reply wavers between a choice and something else.", ids)
    if rivals := _contradicted_by_yes_or_no(reading, ids[0], strongest):
        return Refused("ambiguous", "The reply has words of both answers.", [*rivals, *ids])
    return _found(reading, top, ids[0])


def _found(reading: Reading, top: list[MentionGroup], choice: str) -> Found:
    mentions = [mention for group in top for mention in group.mentions]
    last, grounds = mentions[-1], grounds_for(reading, top)
    if reading.is_polar and grounds.kind != "essay":
        is_yes = choice not in polar_choices(reading.question, False)
        agreeing = reading.side.used if reading.side and reading.side.is_yes == is_yes else set()
        grounds = replace(grounds, used=grounds.used | agreeing, kind="yes" if is_yes else "no")
    details = next((mention.details for mention in mentions if mention.details), None)
    if not details and len(reading.mentions) == 1 and not reading.question.choices_by_id[choice].needs_details:
        details = note_after(reading.text, reading.words[last.end - 1].end)
        if details and not leftovers.DOUBTS.search(normalise(details)):
            grounds = replace(grounds, used=grounds.used | set(range(last.end, len(reading.words))))
    has_colon = any(":" in word.gap for word in reading.words[last.end : last.end + 1])
    exact = reading.is_verbatim(last) and last.start == 0 and bool(details) and has_colon
    why = (
        f"{quoted(reading.typed(last.start, last.end))} points at {choice} ({last.kind}, {top[0].stance.name.lower()})."
    )
    return Found([Selection(id=choice, details=details)], why, grounds, exact, doubt_about(reading, mentions))


def _contenders(reading: Reading, groups: list[MentionGroup], strongest: Stance) -> list[MentionGroup]:
    """The strongest groups, and any that is set against them: "I prefer Postgres, but use MySQL"."""
    top = [group for group in groups if group.stance == strongest]
    if strongest == Stance.FINAL:
        return top[-1:]
    if strongest == Stance.DECLARED or reading.is_long:
        return top
    later = [group for group in groups if Stance.NAMED <= group.stance < strongest and group.start > top[-1].start]
    return top + [group for group in later if english.RIVAL_BEFORE.search(reading.context.before(group.start))]


def standing(reading: Reading) -> list[MentionGroup]:
    """The groups that are left after a change of mind, and after later rejections."""
    kept: list[MentionGroup] = []
    rejected: set[str] = set()  # "not Paris"
    faulted: set[str] = set()  # "Paris is not large"
    for earlier, group in reversed(list(zip([None, *reading.groups], reading.groups, strict=False))):
        if group.stance == Stance.REJECTED:
            against = faulted if reading.is_long or reading.context.after(group.end) else rejected
            against.update(mention.ids[0] for mention in group.mentions if len(mention.ids) == 1)
            continue
        is_firm = _is_firm(reading, group)
        if left := [
            m for m in group.mentions if any(c not in rejected and (is_firm or c not in faulted) for c in m.ids)
        ]:
            kept.append(MentionGroup(left, group.stance))
            if earlier and _corrects(reading, earlier, group):
                break
    return kept[::-1]


def _is_firm(reading: Reading, group: MentionGroup) -> bool:
    """ "Paris is not large" does not undo "the answer is B", nor a "B" that heads its explanation."""
    is_explained = reading.is_long or any("\n" in word.gap for word in reading.words[group.end : group.end + 1])
    if is_letter(reading.words[group.start]) and (
        group.stance >= Stance.DECLARED or (is_explained and not group.start)
    ):
        return True
    return reading.is_long and group.stance >= Stance.CHOSEN


def is_retracted(reading: Reading, group: MentionGroup) -> bool:
    """In long prose only the next few words can take a pick back, and only if it never comes up again."""
    at = reading.words[group.end - 1].clause
    if reading.is_long and any(other.start > group.start and other.ids == group.ids for other in reading.groups):
        return False
    later = reading.remarks[at : at + 3 if reading.is_long else None]
    return bool(english.RETRACTION.search(" ".join(later).rpartition("@")[2].strip()))


def _corrects(reading: Reading, earlier: MentionGroup, group: MentionGroup) -> bool:
    if group.stance < (Stance.CHOSEN if reading.is_long else Stance.NAMED):
        return False
    between = reading.context.between(earlier.end, group.start)
    after = reading.context.after(group.end)
    if english.ADDITION.search(f"{between} @ {after}") or (reading.takes_several and after.startswith("instead of")):
        return False
    return bool(english.CORRECTION.search(between) or english.CORRECTED_AFTER.fullmatch(after))


def _contradicted_by_yes_or_no(reading: Reading, choice: str, stance: Stance) -> list[str]:
    """ "Yes, keep them", when the choices are "Yes, delete them" and "No, keep them"."""
    if stance >= Stance.CHOSEN or not reading.is_polar or reading.side is None:
        return []
    answer = reading.side.is_yes
    return polar_choices(reading.question, answer) if choice in polar_choices(reading.question, not answer) else []


def _is_plain_yes_or_no(reading: Reading, groups: list[MentionGroup]) -> bool:
    """ "Yes" and "no" as labels are left to the strategy that knows "no problem" and "yes, but"."""
    named = [mention for group in groups for mention in group.mentions]
    words = {reading.words[mention.start].text for mention in named}
    plain = all(mention.end - mention.start == 1 for mention in named) and words <= {"yes", "no"}
    return plain and not reading.is_long and bool(polar_choices(reading.question, True))
