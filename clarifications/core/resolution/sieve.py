"""Which apparent mentions are meant as such. "a" is mostly an article, "2" an amount and "after" a preposition."""

import re

from ..language import Word, is_content, keys_of
from ..language.words import leftovers
from ..language.words import replies as english
from .mentions import Context, Mention
from .name_index import Names
from .positions import is_ordinal

_OPENS = re.compile(r"""[(\[*"“'‘`#]$""")
_ARITHMETIC = re.compile(r"\d ?[/*^×÷] ?\d")
_CLOSES = re.compile(r"""[)\]*"”'’`]""")


class Sieve:
    def __init__(self, names: Names, text: str, words: list[Word], candidates: list[Mention]) -> None:
        self.names, self.text, self.words = names, text, words
        self.candidates = candidates
        self.context = Context(words, candidates)
        self.among_names = Context(words, [mention for mention in candidates if mention.kind != "position"])
        self.is_terse = all(not word or word in english.FUNCTION_WORDS for word in self.context.masked)
        self.has_descriptions = any(choice.description for choice in names.question.choices)

    def sift(self) -> list[Mention]:
        return list(filter(self._is_meant, self.candidates))

    def _is_meant(self, mention: Mention) -> bool:
        first = self.words[mention.start]
        if mention.kind == "position" and is_ordinal(first):
            return self._is_place(mention)
        if self._is_inside_longer_name(mention):
            return False
        is_partial = mention.kind == "fragment" or (mention.kind == "guess" and first.key in self.names.owners)
        if mention.end - mention.start > 1:
            return True
        if first.key.isdigit() and self._numbers_a_line(mention):
            return False
        if first.text == "one" and self._is_pronoun(mention):
            return False
        if first.key.isdigit() and self.names.has_numbers and first.key in self.names.label_words:
            return not _ARITHMETIC.search(self.text, max(0, first.start - 4), first.end + 4)
        if first.key.isdigit() or (len(first.text) == 1 and first.text.isascii()):
            return self._stands_out(mention)
        if is_partial and not is_content(first):
            return self.is_terse and not self.context.before(mention.start).endswith("@")
        if is_partial:
            return self._is_whole_phrase(mention)
        return is_content(first) or self._is_ordinary_word_as_name(mention)

    def _is_inside_longer_name(self, mention: Mention) -> bool:
        """ "test_utils.py" is not "utils.py", nor "us-east-2" "us-east-1". The 1 of "Tier 1" is no position."""
        words, start, end = self.words, mention.start, mention.end
        if mention.kind == "position":
            follows = start and words[start].gap in {" ", "-"} and words[start - 1].key in self.names.owners
            return (
                bool(follows) and words[start - 1].text not in english.OPTION_NOUNS and len(words[start - 1].text) > 1
            )
        if mention.kind != "name" and end < len(words) and words[end].gap in {" ", "-"} and words[end].key[0].isdigit():
            return words[end].key not in self.names.owners and any(key[:1].isdigit() for key in self.names.label_words)
        return len(words[start].text) > 1 and any(
            words[joint].gap in {".", "_"}
            and self.context.masked[neighbour] not in {"@", ""}
            and self.text[words[neighbour].start].islower()
            for joint, neighbour in ((start, start - 1), (end, end))
            if 0 < joint < len(words)
        )

    def _is_pronoun(self, mention: Mention) -> bool:
        """The "one" of "that one"."""
        before, after = self._around(mention)
        is_pronoun = english.PRONOUN_ONE_BEFORE.search(before) or english.PRONOUN_ONE_AFTER.match(after)
        return bool(is_pronoun) and not any(map(self.names.is_counted, self.words[mention.end : mention.end + 1]))

    def _numbers_a_line(self, mention: Mention) -> bool:
        """The respondent's own numbering of a list: "1. Blue"."""
        at = mention.start
        if not self.names.question.kind.takes_several or self.context.masked[at + 1 : at + 2] != ["@"]:
            return False
        following = self.words[at + 1]
        return (at == 0 or "\n" in self.words[at].gap) and following.gap in {". ", ") "} and len(following.text) > 1

    def _around(self, mention: Mention) -> tuple[str, str]:
        return self.context.before(mention.start), self.context.after(mention.end)

    def _is_marked(self, mention: Mention) -> bool:
        """Set off by brackets, quotes or emphasis, as in "(b)" and "b)", but not "f(b)"."""
        first, end = self.words[mention.start], self.words[mention.end - 1].end
        if mention.start and first.gap in {"(", "["}:
            return False
        closed = _CLOSES.match(self.text, end)
        if closed and closed[0] == ")" and self.context.after(mention.end).startswith("@"):
            return True
        return first.gap.endswith("#") or bool(closed and (_OPENS.search(first.gap) or not self._around(mention)[0]))

    def _stands_out(self, mention: Mention) -> bool:
        """Whether a letter, number or ordinary word is used on its own, as a name is."""
        before, after = self._around(mention)
        word = self.words[mention.start]
        previous, following = before.rpartition(" ")[2], after.partition(" ")[0]
        if self._is_marked(mention):
            return True
        if self._is_glued(mention) or previous == "all":
            return False
        is_capital = self.text[word.start].isupper() and len(word.text) == 1
        if is_capital and word.text != "i" and english.CHOSEN_AFTER.match(after):
            return True
        if word.text in {"a", "i"} and following and following not in english.AFTER_A_LETTER:
            return is_capital and word.text == "a" and (previous in english.OPTION_NOUNS or _is_cue(before))
        if previous in english.OPTION_NOUNS and previous != "number":
            return True
        if is_capital and previous in self.names.topic and word.key in self.names.label_words:  # "size S"
            return not following or following in english.FOLLOW_UPS
        if is_capital and (not previous or previous in english.FUNCTION_WORDS) and word.text != "i":
            return not following or following in english.FUNCTION_WORDS or self._is_verb_like(following)
        led_in = _is_cue(before) or all(part in english.LEAD_INS for part in english.GO_FOR.sub("", before).split())
        followed = not following or following in english.FOLLOW_UPS or following in english.RANGE_LINKS
        return (led_in and followed) or (
            len(word.text) > 1 and word.text.isalpha() and bool(english.APPROVAL.match(after))
        )

    def _is_glued(self, mention: Mention) -> bool:
        """Part of something longer: "e.g.", "B-tree", "$2", "2%"."""
        start, end = self.words[mention.start].start, self.words[mention.end - 1].end
        left, right = self.text[max(0, start - 2) : start], self.text[end : end + 3]
        signs = r"[$€£=^]\s?$" if self.words[mention.start].key.isdigit() else r"[^\W\d]\.$"
        return bool(re.search(signs, left) or re.match(r"%|\.[^\W\d]\.|-[^\W\d]{2}|\s?=", right))

    @staticmethod
    def _is_verb_like(word: str) -> bool:
        return word.endswith(("s", "ly"))

    def _is_ordinary_word_as_name(self, mention: Mention) -> bool:
        word = self.words[mention.start]
        before, after = self._around(mention)
        if word.text in english.NEGATORS or word.text in {"yes", "all"}:
            return (not after and self._stands_out(mention)) or (after in english.FILLERS and not before)
        capitalised = bool(before) and self.text[word.start].isupper()
        takes_details = not before and self.names.question.choices_by_id[mention.ids[0]].needs_details
        return capitalised or takes_details or self._stands_out(mention) or self._follows_article(before, after)

    def _follows_article(self, before: str, after: str) -> bool:
        following = after.partition(" ")[0]
        return before.endswith(("the", "a")) and following in {"one", "option", *self.names.topic}

    def _is_place(self, mention: Mention) -> bool:
        """ "The second one" is; "first, ...", "on the 2nd" and "the second one in the series" are not."""
        before, after = self._around(mention)
        following, _, rest = after.partition(" ")
        if following == "@" and any(map(str.isdigit, self.names.label_words)):  # "The first tier" may be Tier 1.
            return False
        if following == "@" or self.names.topic.intersection(keys_of(following)):
            following, after = rest.partition(" ")[0], rest
        if following and following not in english.FOLLOW_UPS and not english.PLACE_IN_LIST.match(after):
            return False
        led_in = _is_cue(before) or all(part in english.LEAD_INS for part in english.GO_FOR.sub("", before).split())
        has_noun = mention.end - mention.start > 1
        if before.endswith("the"):
            return led_in or (has_noun and not english.PREPOSITION_THE.search(before))
        return led_in and (has_noun or self.is_terse) and not before.endswith("@")

    def _is_whole_phrase(self, mention: Mention) -> bool:
        """ "American" is a fragment of "American Airlines", but not in "American football"."""
        before, after = self.among_names.before(mention.start), self.among_names.after(mention.end)
        neighbours = f"{before.rpartition(' ')[2]} {after.removeprefix('a ').partition(' ')[0]}"
        if self.has_descriptions:  # A word among other unknown words is better weighed with them.
            neighbours = f"{before} {after}"
        if any(key not in self.names.topic for key in keys_of(leftovers.HARMLESS.sub("", neighbours))):
            mention.kind = "guess"
            return not self.has_descriptions and not any(
                key not in self.names.topic for key in keys_of(after.removeprefix("a ").partition(" ")[0])
            )
        return True


def _is_cue(before: str) -> bool:
    cues = (english.FINAL_BEFORE, english.DECLARED_BEFORE, english.CHOSEN_BEFORE)
    return any(cue.search(before) for cue in cues)
