"""Which number in a reply is the amount that the question asks for, when the labels are numbers."""

import re

from ..language.text import is_content
from ..language.words import replies as english
from .mentions import Context, Mention
from .names import Names

_ARITHMETIC = re.compile(r"\d ?[/*^×÷] ?\d")


class Amounts:
    def __init__(self, names: Names, text: str, context: Context) -> None:
        self.names, self.text, self.context, self.words = names, text, context, context.words

    def is_pronoun(self, at: int) -> bool:
        """The "one" of "that one"."""
        before, after = self.context.before(at), self.context.after(at + 1)
        is_pronoun = english.PRONOUN_ONE_BEFORE.search(before) or english.PRONOUN_ONE_AFTER.match(after)
        return bool(is_pronoun) and not self._has_unit(at)

    def is_count(self, at: int) -> bool:
        """Not a price, a fraction, a bound, a date or a time, nor the 2 of "me and 2 friends"."""
        before, after = self.context.before(at), self.context.after(at + 1)
        start, end = self.words[at].start, self.words[at].end
        is_price = self.words[at].gap.endswith(("$", "€", "£")) and not english.DECLARED_BEFORE.search(before)
        if is_price or _ARITHMETIC.search(self.text, max(0, start - 4), end + 4):
            return False
        if english.BOUND_BEFORE.search(before) or english.PLUS_THE_SPEAKER.search(f"{before} @ {after}"):
            return False
        off_topic = english.NOT_A_COUNT_BEFORE.search(before) or english.NOT_A_COUNT_AFTER.match(after)
        return self._has_unit(at) or not off_topic

    def asked_for(self, meant: list[Mention]) -> list[Mention]:
        """Of "12 bedrooms and 1 bath", only the 12 can be the answer, even though it is not on offer."""
        numbers = [at for at, word in enumerate(self.words) if word.key.isdigit()]
        asked = {at for at in numbers if self._has_unit(at)} or set(filter(self._is_unoffered_count, numbers[:1]))
        if not asked or english.CORRECTION.search(self.context.between(min(asked), len(self.words))):
            return meant
        others = set(numbers) - asked
        return [mention for mention in meant if mention.start not in others or self._stays(mention)]

    def _has_unit(self, at: int) -> bool:
        """Whether the number counts what the question asks about: "2 beds" for "How many bedrooms?"."""
        unit = self.words[at + 1] if at + 1 < len(self.words) else None
        if unit is None or unit.clause != self.words[at].clause or len(unit.key) < 3 or not is_content(unit):
            return False
        return unit.key[:3] in self.names.topic_openings

    def _is_unoffered_count(self, at: int) -> bool:
        """A short reply's "10 rooms", but not "10 High Street", nor a step in a long calculation."""
        following = self.words[at + 1 : at + 2]
        counts = any(is_content(word) and self.text[word.start].islower() for word in following)
        is_short = self.words[-1].sentence == 0
        return counts and is_short and self.context.masked[at] != "@" and self.is_count(at)

    def _stays(self, mention: Mention) -> bool:
        """The 2 of "2 or 3 bedrooms" and of "the answer is 2" needs no unit of its own."""
        before, after = self.context.before(mention.start), self.context.after(mention.end)
        is_declared = english.DECLARED_BEFORE.search(self.context.between(mention.start - 6, mention.start))
        is_range = after.startswith(("@ ", "or ", "to ")) or before.endswith(" or")
        is_bare = not after and english.LEAD_INS.issuperset(before.split())
        return is_range or is_bare or bool(is_declared)
