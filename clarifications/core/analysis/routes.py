"""Which playbook a request goes to, or which ones to ask about."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ..playbooks import Playbook
from ..playbooks.shells import SHELL_QUESTION
from . import risks, safety
from .evidence import is_about_a_computer, speaks_for_itself
from .inquiry import Inquiry
from .library import SHELL_DOMAIN, Library, Score, is_in_domain
from .matching import Match, gist

MOST_OFFERS = 4
# A bundled playbook has more examples, so it scores higher. An admin's own wins with this share of that score.
_OWN_SHARE = 0.7
_FAINT_SHARE = 0.7  # Of the score that is worth offering. Less than that is no example for a model either.


@dataclass(frozen=True)
class Route:
    """`match` is to be followed. Without one, `near` are worth offering, best first."""

    match: Match | None = None
    near: Sequence[Match] = ()
    is_tie: bool = False
    """Each of `near` fits, so only the respondent can choose."""
    is_elsewhere: bool = False
    """It plainly belongs to another domain than the one given."""


def route_of(library: Library, inquiry: Inquiry, wording: str, refused: Collection[str] = ()) -> Route:
    """`refused` are the slugs that the respondent has already passed over."""
    is_shell = (inquiry.domain or "").casefold() == SHELL_DOMAIN or is_about_a_computer(gist(wording))
    everywhere = library.matches(wording)
    commands = _commands(library, inquiry, everywhere, is_shell=is_shell or SHELL_QUESTION in inquiry.known)
    command = commands[0] if commands and commands[0].is_firm else None
    is_exact = command is not None and not command.leftovers
    if command and is_exact and (command.playbook.slug in library.own or not library.own):
        return Route(command, [command])

    scores = [
        score
        for score in library.scores(wording, matches=everywhere)
        if score.playbook.slug not in refused and (is_shell or not library.is_shell_task(score.playbook))
    ]
    inside = [score for score in scores if is_in_domain(score.playbook, inquiry.domain)]
    leaders = [score for score in _leaders(inside, library) if score.is_own or not is_exact]
    alike = [score.playbook for score in inside if score.fit != "far"]
    if not (is_exact or inquiry.domain) and alike:
        # Words in common mean little if the request as a whole is like something else: "get CI running".
        commands = [match for match in commands if match.playbook.risk or match.playbook in alike]
    if commands and commands[0].is_firm and not leaders:
        return Route(commands[0], commands[:1])
    if len(leaders) == 1 and _suits(match := library.match(leaders[0].playbook.slug, wording)):
        return Route(match, [match])
    if len(leaders) > 1:
        return Route(near=[library.match(score.playbook.slug, wording) for score in leaders], is_tie=True)
    near = _near_commands(commands, is_domain_given=bool(inquiry.domain))
    offered = [match.playbook for match in near]
    others = [book for book in alike if book not in offered and not library.is_shell_task(book)]
    near += [library.match(book.slug, wording) for book in others[:MOST_OFFERS]]
    firm = [score.playbook for score in _leaders(scores, library)] or [m.playbook for m in everywhere[:1] if m.is_firm]
    return Route(near=near[:MOST_OFFERS], is_elsewhere=any(not is_in_domain(book, inquiry.domain) for book in firm[:1]))


def nearest_playbooks(library: Library, inquiry: Inquiry) -> list[Playbook]:
    """Those that are somewhat like the request and that ask rather than give commands, best first."""
    scores = library.scores(inquiry.request, inquiry.domain)
    alike = (score.playbook for score in scores if score.value >= library.scale.near * _FAINT_SHARE)
    return [playbook for playbook in alike if playbook.questions and not playbook.gives_commands]


def _leaders(scores: Sequence[Score], library: Library) -> list[Score]:
    """The playbook that fits best, with any that are too close to it. There is none if a shell task is nearer."""
    if not scores or scores[0].fit != "firm":
        return []
    least = scores[0].value * _OWN_SHARE
    if any(score.is_own and score.fit == "firm" and score.value >= least for score in scores):
        scores = [score for score in scores if score.is_own]
    elif library.is_shell_task(scores[0].playbook):
        return []
    rivals = (score for score in scores if not library.is_shell_task(score.playbook))
    return [
        score
        for score in rivals
        if scores[0].value - score.value < library.scale.margin
        or (score.is_own and not scores[0].is_own and score.value >= least)
    ][:MOST_OFFERS]


def _commands(library: Library, inquiry: Inquiry, matches: Sequence[Match], *, is_shell: bool) -> list[Match]:
    found = [
        match
        for match in matches
        if match.playbook.gives_commands or library.is_shell_task(match.playbook)
        if is_in_domain(match.playbook, inquiry.domain)
        if is_shell or not library.is_shell_task(match.playbook) or speaks_for_itself(match)
    ]
    if found and risks.risk_of(found[0].sentence.text):
        found = [match for match in found if _suits_a_risky_request(match)]
    return found


def _suits(match: Match) -> bool:
    return not match.playbook.gives_commands or not risks.risk_of(match.sentence.text) or _suits_a_risky_request(match)


def _suits_a_risky_request(match: Match) -> bool:
    """ "Empty the log file" must not settle on finding empty log files, but "clear the junk" may be asked about."""
    playbook = match.playbook
    is_open_ended = playbook.ambiguity == "action_ambiguous" and match.unanswered and not match.leftovers
    return bool(playbook.risk or not playbook.gives_commands or is_open_ended or not safety.risk_outside_values(match))


def _near_commands(matches: Sequence[Match], *, is_domain_given: bool) -> list[Match]:
    near = [match for match in matches if match.evidence >= 0.9 and match.coverage > 0.2 and match.recall >= 0.3]
    if not is_domain_given:
        # The request could be about anything, so a shared verb alone ("fix it") is no reason to offer a playbook.
        near = [m for m in near if m.coverage >= 0.5 and len(m.leftovers) <= 1 and _shares_a_topic(m)]
    return [match for match in near if match.coverage >= near[0].coverage * 0.7]


def _shares_a_topic(match: Match) -> bool:
    return any(not token.is_light and token not in match.leftovers for token in match.sentence.tokens[1:])
