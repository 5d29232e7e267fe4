"""What a reply says about the choices it mentions: chosen, merely named, rejected, or only talked about."""

from dataclasses import dataclass
from enum import IntEnum

from ..language import Clause
from ..language.words import replies as english
from .intents import is_asking
from .mentions import Context, Mention


class Stance(IntEnum):
    REJECTED = 0  # "not Postgres"
    ASKED = 1  # "what is Postgres?"
    ASIDE = 2  # "some might say Postgres", or an option echoed back
    NAMED = 3
    LEADING = 4  # "I want Postgres", or the reply opens or concludes with it
    CHOSEN = 5  # "I'll go with Postgres"
    DECLARED = 6  # "the answer is Postgres"
    FINAL = 7  # "final answer: Postgres"


@dataclass(slots=True)
class MentionGroup:
    """Mentions that share one stance, such as "Postgres or MySQL"."""

    mentions: list[Mention]
    stance: Stance = Stance.NAMED

    @property
    def start(self) -> int:
        return self.mentions[0].start

    @property
    def end(self) -> int:
        return self.mentions[-1].end

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(choice for mention in self.mentions for choice in mention.ids))


def judge(
    context: Context, clauses: list[Clause], mentions: list[Mention], *, across_lines: bool
) -> list[MentionGroup]:
    groups = _grouped(context, mentions, across_lines=across_lines)
    for group in groups:
        group.stance = _stance(context, clauses, group)
    return groups


def _grouped(context: Context, mentions: list[Mention], *, across_lines: bool) -> list[MentionGroup]:
    groups: list[MentionGroup] = []
    for mention in mentions:
        if groups and _continues(context, groups[-1], mention, across_lines):
            groups[-1].mentions.append(mention)
        else:
            groups.append(MentionGroup([mention]))
    return groups


def _continues(context: Context, group: MentionGroup, mention: Mention, across_lines: bool) -> bool:
    if mention.start - group.end > 4:
        return False
    link = context.between(group.end, mention.start)
    gaps = "".join(word.gap for word in context.words[group.end : mention.start + 1])
    if not english.LIST_LINK.fullmatch(link) or ("\n" in gaps and not across_lines):
        return False
    if (
        link.startswith(("and", "or", "nor"))
        or context.words[group.end - 1].clause == context.words[mention.start].clause
    ):
        return True
    after = context.after(mention.end)
    is_whole_item = not after or after.startswith(("and @", "or @", "nor @"))
    cue = english.SWAPPABLE_BEFORE if "," in gaps else english.REJECTED_BEFORE
    if not after and not (across_lines and "\n" in gaps) and cue.search(context.before(group.start)):
        return False  # "not Postgres, MySQL"
    return is_whole_item


def _stance(context: Context, clauses: list[Clause], group: MentionGroup) -> Stance:
    before = english.OWN_DECLARATION.sub("", english.HARMLESS_NEGATION.sub("", context.before(group.start))).strip()
    after = context.after(group.end)
    remark = "" if after else _remark(context, group)
    if remark.startswith(("is ", "are ")):  # "B, Paris, is wrong"
        after, remark = remark, ""
    if _is_asked_about(context, clauses, group):
        return Stance.ASKED
    introduction = before or _heading(context, group)
    strength = _strength(introduction, after, remark, is_verb=context.words[group.start].text in english.VERB_LABELS)
    if strength >= Stance.DECLARED and context.words[group.start].clause != context.words[group.end - 1].clause:
        after = ""  # "The answer is B. Paris is not large" has gone on to its reasons.
    if _is_rejected(before, after, remark):
        return Stance.REJECTED
    if english.ASIDE_BEFORE.search(introduction) and not english.SUPPOSED_IF.search(introduction):
        return Stance.ASIDE
    if strength == Stance.NAMED and english.ASIDE_AFTER.match(after):
        return Stance.ASIDE
    return Stance.CHOSEN if strength == Stance.DECLARED and _is_tentative(context, clauses, group) else strength


def _is_tentative(context: Context, clauses: list[Clause], group: MentionGroup) -> bool:
    """ "So the answer is A?" and "If it were red, the answer would be A" give way to a plain answer."""
    at = context.words[group.start].clause
    leading_up = [clause for clause in clauses[max(0, at - 1) : at + 1] if clause.sentence == clauses[at].sentence]
    return clauses[at].question_mark or leading_up[0].said.startswith("if ")


def _is_rejected(before: str, after: str, remark: str) -> bool:
    return bool(
        english.REJECTED_BEFORE.search(before)
        or english.EXCEPTED_BEFORE.search(before)
        or english.REJECTED_AFTER.match(after)
        or english.REJECTING_REMARK.match(remark)
    )


def _strength(before: str, after: str, remark: str, *, is_verb: bool) -> Stance:
    if english.FINAL_BEFORE.search(before):
        return Stance.FINAL
    is_subject = (after or remark) and english.BARE_ANSWER_NOUN.fullmatch(before)  # "Answer A is about..."
    if english.DECLARED_BEFORE.search(before) and not is_subject:
        return Stance.DECLARED
    chosen = english.CHOSEN_BEFORE.search(before) or (is_verb and english.SPEAKER_BEFORE.search(before))
    if chosen or english.CHOSEN_AFTER.match(after) or english.APPROVING_REMARK.match(remark):
        return Stance.CHOSEN
    return Stance.LEADING if english.WANTED_BEFORE.search(before) else Stance.NAMED


def _is_asked_about(context: Context, clauses: list[Clause], group: MentionGroup) -> bool:
    """ "Is Postgres free?", "Postgres, is it free?" and "Postgres is free, right?"."""
    own = f"{context.before(group.start)} @ {context.after(group.end)}".strip()
    at = context.words[group.end - 1].clause
    if not clauses[at].question_mark:
        return is_asking(own, False) and not _is_proposal(own)
    following = clauses[at + 1].said if at + 1 < len(clauses) else ""
    is_tag = english.QUESTION_TAG.fullmatch(following) and clauses[at + 1].question_mark
    neighbours = clauses[max(0, at - 1) : at + 2]
    if is_tag or (own == "@" and any(is_asking(other.said, False) for other in neighbours if other is not clauses[at])):
        return True
    return is_asking(own, True) and not _is_proposal(own)


def _is_proposal(clause: str) -> bool:
    """ "Could we use Postgres?" is a polite pick."""
    return bool(english.PROPOSAL.search(clause)) and not english.NOT_A_PROPOSAL.search(clause)


def _remark(context: Context, group: MentionGroup) -> str:
    """The stance that follows on the same line, as in "A) London - incorrect"."""
    if group.end == len(context.words) or "\n" in context.words[group.end].gap:
        return ""
    return context.next_clause(group.end - 1)


def _heading(context: Context, group: MentionGroup) -> str:
    """The clause that introduces a mention from across a colon, a bracket or a line break: "Answer: B"."""
    gap = context.words[group.start].gap
    if group.start == 0 or any(mark in gap for mark in ".?!;"):
        return ""
    heading = f"{context.before(group.start - 1)} {context.masked[group.start - 1]}".strip()
    if english.ANSWER_HEADING.fullmatch(heading) and "," not in gap:
        return f"{heading} is"
    is_unfinished = heading.endswith((" is", " be", "ly", "therefore"))
    return heading if is_unfinished or ":" in gap or not ("," in gap or "\n" in gap) else ""
