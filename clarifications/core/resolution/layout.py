"""What the layout of a longer reply says: going through the options is no vote, but opening or closing on one is."""

from ..language import Word, is_letter
from ..language.words import replies as english
from .mentions import Context
from .stances import MentionGroup, Stance


def weigh_layout(context: Context, groups: list[MentionGroup], *, is_cut_short: bool) -> None:
    """Moves groups that are merely named down to asides, or up to leading."""
    if not groups:
        return
    line_of = [line for line in _lines(context.words) for _ in line]
    heads = [group for group in groups if _heads_line(context, group, line_of[group.start])]
    is_review = len(heads) > 1 and len({choice for head in heads for choice in head.ids}) > 1
    reviewed = {line_of[head.start] for head in heads} if is_review else set()
    for group in groups:
        if group.stance == Stance.NAMED and line_of[group.start] in reviewed:
            group.stance = Stance.ASIDE
        elif group.stance == Stance.NAMED and (
            _opens_or_closes(context, group) or _concludes(context, group, is_cut_short=is_cut_short)
        ):
            group.stance = Stance.LEADING
    if is_review:
        _weigh_ends_of_review(context, heads, line_of)


def _lines(words: list[Word]) -> list[range]:
    starts = [at for at, word in enumerate(words) if at == 0 or "\n" in word.gap]
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(words)], strict=True)]


def _heads_line(context: Context, group: MentionGroup, line: range) -> bool:
    opening = context.masked[line.start]
    after_marker = group.start == line.start + 1 and (opening in english.OPTION_NOUNS or opening.isdigit())
    return group.start == line.start or after_marker


def _weigh_ends_of_review(context: Context, heads: list[MentionGroup], line_of: list[range]) -> None:
    """A bare option above or below the review is the vote, unless it is just one more line of the list."""
    first, second, last = heads[0], heads[1], heads[-1]
    bare = [head.end == line_of[head.start].stop for head in heads]
    is_list = bare[0] and line_of[second.start].start == first.end
    if is_list and first.stance > Stance.LEADING and all(head.ids != first.ids for head in heads[1:]):
        first.stance = Stance.ASIDE  # "Choose the correct answer:" introduces the whole list.
    if first.stance == Stance.ASIDE and line_of[first.start].start == 0 and bare[0] and not is_list and not all(bare):
        first.stance = Stance.LEADING
    is_repeat = any(head.ids == last.ids for head in heads[:-1])
    if last.stance == Stance.ASIDE and last.end == len(context.words) and is_repeat:
        last.stance = Stance.LEADING


def _opens_or_closes(context: Context, group: MentionGroup) -> bool:
    """Whether it is the reply's whole first sentence or last line, or a letter that opens it or has its own line."""
    words = context.words
    if group.end == len(words):
        return "\n" in words[group.start].gap
    if "\n" in words[group.start].gap and "\n" in words[group.end].gap and len(words[group.start].text) == 1:
        return True
    if group.start > (words[0].text in english.OPTION_NOUNS):
        return False
    marks = ".)" if group.end == 1 and words[0].text == "a" else ".):"  # "A:" alone may stand for "Answer:".
    is_marker = len(words[group.start].text) == 1 and any(mark in words[group.start + 1].gap for mark in marks)
    ends_sentence = words[group.end].sentence != words[group.end - 1].sentence
    return "?" not in words[group.end].gap and (ends_sentence or is_marker)


def _concludes(context: Context, group: MentionGroup, *, is_cut_short: bool) -> bool:
    """ "The capital is Paris", first, last, in bold or by letter; or "Therefore, Paris" in a whole last sentence."""
    words = context.words
    sentence = words[group.start].sentence
    is_last = words[group.end - 1].sentence == words[-1].sentence and (group.end == len(words) or not is_cut_short)
    lead = [at for at in range(max(0, group.start - 24), group.start) if words[at].sentence == sentence]
    if is_last and lead and english.CONCLUSION.search(context.between(lead[0], group.start)):
        return True
    if not english.STATED_BEFORE.search(context.between(group.start - 3, group.start)) or context.after(group.end):
        return False
    if is_letter(words[group.start]) or is_letter(words[group.end - 1]):
        return True
    is_whole_reply = words[-1].sentence - words[0].sentence < 2 and len(words) < 30
    return not is_whole_reply and (sentence == 0 or is_last or "**" in words[group.start].gap)
