"""A yes or a no, where the choices are one of each: said outright, by echoing the question, or by amending it."""

from itertools import groupby, islice

from ...answers import Selection
from ...language import respell, stem
from ...language.words import common, leftovers
from ...language.words import replies as english
from ..conclusions import Conclusion, Found, Grounds, Refused, pick_one
from ..judges import judge
from ..stances import Stance
from ..strategy_input import Reading
from ..yes_no import polar_choices

_LIKELY = 0.4


def read_polar(reading: Reading) -> Conclusion | None:
    if not reading.is_polar or (side := reading.side) is None:
        return None
    if english.BOTH_WAYS.match(reading.clauses[0].said):
        return Refused("ambiguous", "The reply could be a yes or a no.")
    return _pick_side(reading, side.is_yes, f"The reply says {'yes' if side.is_yes else 'no'}.", side.used)


def read_implied(reading: Reading) -> Conclusion | None:
    if not reading.is_polar or not reading.words:
        return None
    said = " ".join(clause.said for clause in reading.clauses)
    if not reading.is_long and english.ASKS_TO_CONFIRM.search(reading.asked) and english.AMENDMENT.search(said):
        is_plain = not leftovers.POSTPONEMENT.search(said.removeprefix("wait ")) and not any(
            p.search(said) for p in (common.NEGATED, leftovers.CONDITION, english.AFFIRMING)
        )
        ids = polar_choices(reading.question, False)
        if is_plain and len(ids) == 1:
            return Found(
                [Selection(id=ids[0], details=reading.text.strip())], "The reply amends what was to be confirmed."
            )
    return None if reading.asks else _praise(reading) or _echo(reading)


def read_leaning(reading: Reading) -> Conclusion | None:
    """ "Curry upsets my stomach" takes knowledge of the world, so the encoder's guess is only ever proposed."""
    if not reading.is_polar or reading.is_long or not reading.encoder or not reading.words or reading.groups:
        return None
    said = " ".join(clause.said for clause in reading.clauses)
    if (
        leftovers.POSTPONEMENT.search(said)
        or leftovers.CHATTER.fullmatch(said)
        or leftovers.ASKS_FOR_FACTS.search(said)
    ):
        return None
    odds = judge(reading.encoder, "side", said)
    if odds["neither"] > _LIKELY + 0.1:
        return None
    is_yes = odds["yes"] > odds["no"] and not english.NEGATORS.intersection(
        english.HARMLESS_NEGATION.sub("", said).split()
    )
    ids = polar_choices(reading.question, is_yes)
    return pick_one(ids, "The encoder hears a side in it.", doubt="It is only implied.") if ids else None


def _praise(reading: Reading) -> Conclusion | None:
    """ "Monday sounds great", to a question that suggests Monday."""
    said = reading.clauses[0].said
    praise = english.APPROVAL.search(said) if english.SUGGESTS.search(reading.asked) else None
    subject = set(said[: praise.start()].split()) if praise else set()
    if (
        not subject
        or not subject <= {"a", "the", *reading.statement} - english.NEGATORS
        or reading.clauses[0].question_mark
    ):
        return None
    used = {at for at, word in enumerate(reading.words) if word.clause == 0 and word.text in subject}
    return _pick_side(
        reading, True, "The reply praises what is suggested.", frozenset(used | reading.matching(english.APPROVAL))
    )


def _echo(reading: Reading) -> Conclusion | None:
    """An opening sentence says what the question asks, with or without a "not": "I don't use Docker"."""
    asked = reading.statement
    wanted = [stem(word) for word in asked if word not in english.LIGHT]
    for _, group in islice(groupby(reading.words, lambda word: word.sentence), 3 if reading.is_long else 1):
        words = [word.text for word in group]
        words = words[words.index("i") :] if reading.is_long and "i" in words else words
        content = (word for word in words[:100] if word not in english.LIGHT)
        said = {respell(stem(word), wanted, loosely=reading.is_long) for word in content}
        nots = words.count("not") + words.count("never") - asked.count("not") - asked.count("never")
        if (
            not wanted
            or wanted[0] not in said
            or abs(nots) > 1
            or english.NEGATORS.intersection(words) - {"not", "never", *asked}
        ):
            continue
        if reading.is_long and said == set(wanted) and words[0] == "i":
            return _pick_side(reading, not nots, "The reply restates the question.", None)
        is_whole = said >= set(wanted) or said == {wanted[0]} or (nots and said < set(wanted))
        is_straight = not {"or", "mind", "not"} & set(asked) and not leftovers.HEDGE.search(" ".join(words))
        if not reading.is_long and is_whole and is_straight:
            used = frozenset(
                at for at, word in enumerate(words) if stem(word) in wanted or word in {"do", "not", "never"}
            )
            return _pick_side(reading, not nots, "The reply echoes the question.", used)
    return None


def _pick_side(reading: Reading, is_yes: bool, why: str, used: frozenset[int] | None) -> Conclusion | None:
    ids, others = polar_choices(reading.question, is_yes), polar_choices(reading.question, not is_yes)
    if not ids:
        return None
    named = [
        (group.stance, m.ids[0])
        for group in reading.groups
        for m in group.mentions
        if reading.words[m.start].text not in {"yes", "no"}
    ]
    if any(choice in (ids if stance == Stance.REJECTED else others) for stance, choice in named):
        return Refused("ambiguous", "The reply has words of both answers.", [*ids, *others])
    return pick_one(ids, why, None if used is None else Grounds(used=used, kind="yes" if is_yes else "no"))
