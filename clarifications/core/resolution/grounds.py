"""Which words of a reply are used up by picking the choices that it names."""

from itertools import takewhile

from ..faults import quoted
from ..language import is_letter
from ..language.words import replies as english
from .conclusions import Grounds
from .mentions import Mention
from .stances import MentionGroup, Stance
from .strategy_input import Reading


def grounds_for(reading: Reading, picked: list[MentionGroup]) -> Grounds:
    """The picks, and the words that take back, turn down or lead up to the other choices."""
    votes = [mention for group in picked for mention in group.mentions]
    words, first, strongest = reading.words, votes[0], max(group.stance for group in picked)
    ids, starts = {vote.ids[0] for vote in votes}, {vote.start for vote in votes}
    rivals = [
        group
        for group in reading.groups
        if group.stance == Stance.REJECTED or (group.end <= first.start and not ids.issuperset(group.ids))
    ]
    used = reading.counted_nouns(votes) | reading.matching(english.CHOSEN_AFTER)
    links = reading.matching(english.CONTRAST) if rivals else set()
    for group in rivals:
        used.update(range(group.start, group.end), takewhile(links.__contains__, range(group.start - 1, -1, -1)))
    for group in reading.groups:  # In "red and green. Actually, not green", green is no longer a vote.
        if any(mention.start in starts for mention in group.mentions):
            used.update(at for mention in group.mentions for at in range(mention.start, mention.end))

    by_letter = is_letter(words[first.start])
    is_review = len(reading.groups) > 2 and "\n" in reading.text.strip() and not reading.takes_several
    if reading.is_long or is_review or strongest >= (Stance.LEADING if by_letter else Stance.DECLARED):
        used |= reading.matching(english.FINAL_BEFORE, english.DECLARED_BEFORE, english.CHOSEN_BEFORE)
        if by_letter:  # An exam-style reply, so the explanation in "B. Paris is..." casts no doubt.
            goes_on = words[first.start].sentence != words[first.end - 1].sentence
            used.update(range(first.start), range(first.end, len(words)) if goes_on else ())
        return Grounds(votes, used, "essay")

    settled = {words[group.start].clause for group in rivals} - {words[vote.start].clause for vote in votes}
    used.update(at for at, word in enumerate(words) if word.clause in settled)
    used.update(at for at in reading.matching(english.CORRECTION, english.DONT_KNOW) if at < first.start)
    used |= {at for at, word in enumerate(words[: first.start]) if word.text == "but" and at - 1 in used}
    return Grounds(votes, used | (reading.matching(english.CORRECTED_AFTER) if rivals else set()))


def doubt_about(reading: Reading, mentions: list[Mention]) -> str | None:
    sure = {mention.ids[0] for mention in mentions if mention.kind != "guess"}
    guesses = [reading.typed(mention.start, mention.end) for mention in mentions if mention.ids[0] not in sure]
    return f"{quoted(guesses[0])} could be the name of something else." if guesses else None
