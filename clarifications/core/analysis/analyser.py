"""The path of a request: a playbook if one fits, a fallback if not, and then the limits that every assessment obeys."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..faults import Fault, Invalid, quoted
from ..findings import Analysis, Result
from ..questions import Question
from . import confirmations, fallback
from .inquiry import MAX_ROUNDS, Assessment, Inquiry
from .library import Library
from .matches import Match
from .progress import CLEAR_CONFIDENCE, Progress
from .routes import MOST_OFFERS, Route, route_of


def analyse(library: Library, inquiry: Inquiry) -> Assessment:
    if refused := confirmations.refusal(inquiry):
        return refused
    wording = fallback.restatement(inquiry) or inquiry.request
    chosen = fallback.chosen_slug(inquiry)
    if slug := inquiry.playbook or (chosen if chosen and library.get(chosen) else None):
        if library.get(slug) is None:
            raise Invalid([Fault("unknown_playbook", "/playbook", f"There is no playbook {quoted(slug)}.")])
        return _follow(library.match(slug, wording), inquiry, is_waived=slug == chosen)

    # The answers to general questions say more about the request. They never turn it into another one.
    route = Route() if inquiry.latest("goal") else route_of(library, inquiry, wording, fallback.refused_slugs(inquiry))
    if route.match and _is_worth_following(route.match, inquiry):
        return _follow(route.match, inquiry)
    assessment = _within_rounds(inquiry, _fall_back(library, inquiry, route))
    if route.is_tie or route.is_elsewhere:
        assessment = replace(assessment, model_may_help=False)  # There is nothing for a model to find out.
    return confirmations.after_fallback(inquiry, assessment)


def conclude(
    inquiry: Inquiry,
    analysis: Analysis,
    questions: Sequence[Question] = (),
    result: Result | None = None,
    glossary: Mapping[str, str] | None = None,
) -> Assessment:
    """An assessment from a model's analysis, under the same threshold, rounds and safety gate as a playbook's."""
    if refused := confirmations.refusal(inquiry):
        return refused
    is_confident = analysis.confidence >= inquiry.threshold and analysis.reasoning.ambiguity_type != "domain_unknown"
    if is_confident:
        assessment = Assessment("complete", analysis, result=result)
    else:
        # Only the gate may ask for the confirmation.
        own = [
            question.changed(header=None) if confirmations.is_confirmation(question) else question
            for question in questions
        ]
        assessment = Assessment(
            "ask", analysis, questions=inquiry.with_new_ids(own) or fallback.ask_neutrally(inquiry).questions
        )
    assessment = _within_rounds(inquiry, replace(assessment, glossary=dict(glossary or {})))
    return confirmations.after_model(inquiry, assessment)


def _is_worth_following(match: Match, inquiry: Inquiry) -> bool:
    if inquiry.threshold > CLEAR_CONFIDENCE and not inquiry.round:
        return False
    # With no round left, a playbook that has more to ask would only lose the answers already given.
    return inquiry.round < MAX_ROUNDS or Progress(match, inquiry).assessment().next == "complete"


def _fall_back(library: Library, inquiry: Inquiry, route: Route) -> Assessment:
    others = library.in_domain(inquiry.domain) if inquiry.domain else []
    if fallback.has_goal(inquiry) and not others:
        return fallback.hand_on(inquiry)
    if route.near and (others or not inquiry.round):
        return fallback.offer(inquiry, route.near, is_tie=route.is_tie)
    if others:
        # Offer the playbooks with the most examples: they are the broadest, so they show best what the domain covers.
        broadest = sorted(others, key=lambda playbook: (playbook.risk is not None, -len(playbook.examples)))
        return fallback.offer_domain(inquiry, broadest[:MOST_OFFERS])
    return fallback.ask_neutrally(inquiry, "domain_unknown" if inquiry.domain else "missing_context")


def _follow(match: Match, inquiry: Inquiry, *, is_waived: bool = False) -> Assessment:
    following = Progress(match, inquiry, is_waived=is_waived)
    return confirmations.after_playbook(following, _within_rounds(inquiry, following.assessment()))


def _within_rounds(inquiry: Inquiry, assessment: Assessment) -> Assessment:
    if assessment.next != "ask" or inquiry.round < MAX_ROUNDS:
        return assessment
    unclear = assessment.analysis.reasoning.what_is_unclear or [question.question for question in assessment.to_ask]
    unknown = " ".join(point if point.endswith(("?", ".")) else f"{point}." for point in unclear)
    reason = f"After {MAX_ROUNDS} rounds of questions, this is still unknown: {unknown}"
    return replace(assessment, next="unresolved", questions=[], detected={}, reason=reason)
