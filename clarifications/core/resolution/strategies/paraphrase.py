"""A choice in other words: by its description, by a near word, or as a value that only Other can hold."""

from statistics import fmean

from ...answers import Selection
from ...language import Encoder, Word, find_quantities, is_content, keys_of, normalise, read_quantity, said, stem
from ...language.words import leftovers
from ...language.words import replies as english
from ..amounts import span_of
from ..conclusions import Conclusion, Found, Grounds, pick_one
from ..gate import leftover
from ..judges import judge
from ..mentions import Mention
from ..stances import Stance
from ..strategy_input import Reading

_MOST_CHOICES, _MOST_DESCRIBED, _MOST_WORDS = 40, 10, 8  # These bound the encoder's time.
_NEAR, _CLEAR_LEAD = 0.4, 0.1  # This line and the next three are thresholds on cosine similarity.
_CLOSE, _WIDE_LEAD = 0.43, 0.12
_BROAD, _NARROW = 0.7, 0.42
_RELATED, _WORD_BONUS = 0.1, 0.05
_LONGEST_VALUE = 4  # In words.


def read_description(reading: Reading) -> Conclusion | None:
    """Sure only if every word of the reply is in one description, and not all of them in another."""
    choices = reading.question.choices
    if reading.is_long or not any(choice.description for choice in choices):
        return None
    reply = said(reading.words)
    negations = sum(word.text in english.NEGATORS for word in reading.words)
    points_away = negations == 1 and len(choices) == 2 and english.POINTS_AWAY.search(reply)
    if not points_away and english.REJECTED_BEFORE.search(reply):
        return None
    clues = _stems(reply) - _stems(" ".join(english.POINTING_WORDS)) - reading.asked_stems
    texts = [f"{choice.label}. {choice.description or ''}" for choice in choices]
    shared = [clues & _stems(text) for text in texts]
    scores = [_WORD_BONUS * len(words) for words in shared]
    is_sure = (
        bool(clues) and shared.count(clues) == 1 and not leftovers.OPERATORS.search(english.POINTS_AWAY.sub("", reply))
    )
    if not is_sure and reading.encoder and len(choices) <= _MOST_DESCRIBED and not _other(reading):
        vectors = reading.encoder.encode([reading.text, *texts])
        scores = [score + float(cosine) for score, cosine in zip(scores, vectors[1:] @ vectors[0], strict=True)]
        if max(scores) < _RELATED:
            return None
    elif not is_sure and (_other(reading) or sum(map(bool, shared)) != 1):
        return None
    best = scores.index(max(scores))
    choice = choices[1 - best if points_away else best]
    why = f"The reply {'points away from' if points_away else 'fits'} the description of {choices[best].id}."
    is_sure = is_sure and (len(clues) > 1 or len(texts[best]) <= 200) and not reading.asks
    return pick_one([choice.id], why, doubt=None if is_sure else "It only describes the choice.")


def read_unlisted(reading: Reading) -> Conclusion | None:
    """ "Texas law" or "4 years", where there is an Other."""
    other = _other(reading)
    if not other or reading.is_long or any(group.stance > Stance.REJECTED for group in reading.groups):
        return None
    clauses = {at for at, remark in enumerate(reading.remarks) if "@" not in remark and leftover(reading, remark)}
    if len(clauses) != 1 or leftovers.CHATTER.fullmatch(remark := reading.remarks[min(clauses)]):
        return None
    if leftovers.POSTPONEMENT.search(remark) or not (span := _unlisted(reading, min(clauses))):
        return None
    start, end = span
    places = span_of(reading.words, start, end)
    used = frozenset(at for at, word in enumerate(reading.words) if word.clause not in clauses)
    grounds = Grounds([Mention(*places, [other], "name")], used)
    return Found(
        [Selection(id=other, details=reading.text[start:end])],
        "No choice names it.",
        grounds,
        doubt="It is not on the list.",
    )


def read_near_word(reading: Reading) -> Conclusion | None:
    """Read a word that is close in meaning to a label.

    That is sure only for a thing within a field: a concert is Music. Other near words are often rivals, like tea and
    coffee.
    """
    choices, encoder = reading.question.choices, reading.encoder
    if (
        not encoder
        or reading.is_long
        or reading.groups
        or reading.is_polar
        or _other(reading)
        or not 1 < len(choices) <= _MOST_CHOICES
    ):
        return None
    rest = {word for remark in reading.remarks for word in leftover(reading, remark)}
    words = [word for word in reading.words if word.text in rest and is_content(word) and word.text.isalpha()]
    if not words or reading.names.has_numbers or english.NEGATORS & rest:
        return None
    labels = encoder.encode([choice.label for choice in choices])
    cosines = encoder.encode([word.text for word in words[:_MOST_WORDS]]) @ labels.T
    at, best = divmod(int(cosines.argmax()), len(choices))
    nearness, lead = float(cosines[at, best]), float(cosines[at, best] - sorted(cosines[at])[-2])
    if nearness < _NEAR or lead < _CLEAR_LEAD:
        return None
    place = reading.words.index(words[at])
    has_rival = any(row.max() >= _CLOSE and row.max() - row[best] >= _WIDE_LEAD for row in cosines)
    is_sure = (
        nearness >= _CLOSE
        and lead >= _WIDE_LEAD
        and not has_rival
        and _is_within(encoder, words[at], choices[best].label)
    )
    if reading.asks and not (is_sure and english.PROPOSAL.search(reading.remarks[words[at].clause])):
        return None
    grounds = Grounds([Mention(place, place + 1, [choices[best].id], "near")])
    why = f'"{words[at].text}" is near to {choices[best].id} ({nearness:.2f}).'
    return pick_one([choices[best].id], why, grounds, doubt=None if is_sure else "It is only a near word.")


def _unlisted(reading: Reading, clause: int) -> tuple[int, int] | None:
    """The place in a clause of an amount like those on offer, or else of a few words that could be a name."""
    said = reading.clauses[clause]
    labels = (read_quantity(choice.label) for choice in reading.question.choices)
    kinds = {label.unit.kind for label in labels if label and label.unit}
    found = find_quantities(reading.text[: said.end])
    amounts = [q for q in found if q.unit and q.unit.kind in kinds and q.end > said.start]
    if len(amounts) == 1:
        return None if leftovers.BOUND.search(said.said) else (amounts[0].start, amounts[0].end)
    rest = leftover(reading, said.said)
    value = [word for word in reading.words if word.clause == clause and word.text in rest and is_content(word)]
    if not value or len(value) > (1 if kinds else _LONGEST_VALUE) or leftovers.OPERATORS.search(" ".join(rest)):
        return None
    start, end = value[0].start, value[-1].end
    return None if leftovers.NOT_IN_A_NAME.search(normalise(reading.text[start:end])) else (start, end)


def _is_within(encoder: Encoder, word: Word, label: str) -> bool:
    field, *thing = (judge(encoder, "breadth", name)["field"] for name in (normalise(label), word.text, word.key))
    return field >= _BROAD and fmean(thing) <= _NARROW


def _other(reading: Reading) -> str | None:
    return next((choice.id for choice in reading.question.choices if choice.is_other), None)


def _stems(text: str) -> set[str]:
    return set(map(stem, keys_of(text)))
