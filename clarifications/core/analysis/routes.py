"""Which playbook a request goes to, or which ones to ask about."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ..playbooks import SHELL_QUESTION, Playbook
from . import confirmations, risks
from .evidence import is_about_a_computer, may_be_a_command, speaks_for_itself
from .inquiry import Inquiry
from .library import SHELL_DOMAIN, Library, Score, is_in_domain
from .matches import Match, gist

MOST_OFFERS = 4
# A bundled playbook has more examples, so it scores higher. An admin's own wins with this share of that score.
_OWN_SHARE = 0.7
# A playbook below this share of the `near` score is too unlike the request to be an example for a model.
_FAINT_SHARE = 0.7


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
    is_told = (inquiry.domain or "").casefold() == SHELL_DOMAIN or SHELL_QUESTION in inquiry.known
    is_shell = is_told or is_about_a_computer(gist(wording))
    matches = library.matches(wording)
    commands = _commands(library, inquiry, matches, is_shell=is_shell)
    is_exact = bool(commands) and commands[0].is_firm and not commands[0].leftovers
    if is_exact and (commands[0].playbook.slug in library.own or (is_shell and not library.own)):
        return Route(commands[0], commands[:1])

    scores = [score for score in library.scores(wording, matches=matches) if score.playbook.slug not in refused]
    rivals = [score for score in scores if is_shell or not library.is_shell_task(score.playbook)]
    inside = [score for score in rivals if is_in_domain(score.playbook, inquiry.domain)]
    # With nothing to show that it is about a computer, "the site is down" is an incident, and no reason to ping.
    least = 0 if not is_exact else math.inf if is_shell else library.scale.beyond_doubt
    leading = (score.playbook for score in _leaders(inside, library) if score.is_own or score.value >= least)
    leaders = [match for book in leading if _suits(match := library.match(book.slug, wording))]
    if leaders:
        return Route(leaders[0], leaders) if len(leaders) == 1 else Route(near=leaders, is_tie=True)

    alike = [score.playbook for score in inside if score.fit != "far"]
    if not (is_exact or inquiry.domain or all(map(library.is_shell_task, alike))):
        # Words in common mean little if the request as a whole is like something else: "get CI running".
        commands = [match for match in commands if match.playbook.risk or match.playbook in alike]
    if commands and commands[0].is_firm:
        return Route(commands[0], commands[:1])

    near = _near_commands(commands, is_domain_given=bool(inquiry.domain))
    if not (near or inquiry.domain):
        likely = [score.playbook for score in scores[:2] if score.fit != "far"]
        near = [m for m in matches[:1] if m.is_firm and (m.playbook in likely or may_be_a_command(m)) and _suits(m)]
    # A shell task is scored on its title alone, so it is offered only when the fit is firm.
    others = [
        s.playbook for s in inside if s.fit == "firm" or (s.fit == "near" and not library.is_shell_task(s.playbook))
    ]
    fresh = [book for book in others if all(book is not match.playbook for match in near)][:MOST_OFFERS]
    near += filter(_suits, (library.match(book.slug, wording) for book in fresh))
    best = [score.playbook for score in _leaders(rivals, library)] or [m.playbook for m in matches[:1] if m.is_firm]
    return Route(near=near[:MOST_OFFERS], is_elsewhere=bool(best) and not is_in_domain(best[0], inquiry.domain))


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
    best, *rivals = (score for score in scores if not library.is_shell_task(score.playbook))
    if best.value < library.scale.sure and not best.is_own and any(rival.fit != "far" for rival in rivals):
        return []
    close = [
        rival
        for rival in rivals
        if best.value - rival.value < library.scale.margin or (rival.is_own > best.is_own and rival.value >= least)
    ]
    return [best, *close][:MOST_OFFERS]


def _commands(library: Library, inquiry: Inquiry, matches: Sequence[Match], *, is_shell: bool) -> list[Match]:
    found = [
        match
        for match in matches
        if match.playbook.gives_commands or library.is_shell_task(match.playbook)
        if is_in_domain(match.playbook, inquiry.domain)
        if is_shell or not library.is_shell_task(match.playbook) or speaks_for_itself(match)
    ]
    return list(filter(_suits, found))


def _suits(match: Match) -> bool:
    """ "Empty the log file" must not settle on finding empty log files, but "clear the junk" may be asked about."""
    playbook = match.playbook
    is_open_ended = playbook.ambiguity == "action_ambiguous" and match.unanswered and not match.leftovers
    if playbook.risk or not playbook.gives_commands or is_open_ended:
        return True
    return not (risks.risk_of(match.sentence.text) and confirmations.risk_outside_values(match))


def _near_commands(matches: Sequence[Match], *, is_domain_given: bool) -> list[Match]:
    near = [match for match in matches if match.evidence >= 0.9 and match.coverage > 0.2 and match.recall >= 0.3]
    if not is_domain_given:
        # The request could be about anything, so a shared verb alone ("fix it") is no reason to offer a playbook.
        near = [m for m in near if m.coverage >= 0.5 and len(m.leftovers) <= 1 and _shares_a_topic(m)]
    return [match for match in near if match.coverage >= near[0].coverage * 0.7]


def _shares_a_topic(match: Match) -> bool:
    return any(not token.is_light and token not in match.leftovers for token in match.sentence.tokens[1:])
