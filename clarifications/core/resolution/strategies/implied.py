"""A yes or no that is only implied: "I don't eat meat", to "Do you eat meat?"."""

from rapidfuzz import fuzz

from ...language.text import keys_of, normalise, said
from ...language.words import replies as english
from ..reading import Reading, Verdict
from ..yes_no import is_polar
from .polar import pick_side

_OPENING_WORDS = 120
_SAME_STATEMENT = 96  # Out of 100: room for a spelling, but not for another word.


def read_implied(reading: Reading) -> Verdict | None:
    if not is_polar(reading.question) or not reading.clauses:
        return None
    if (answer := _restates(reading)) is not None:
        return pick_side(reading, answer, f"The reply {'asserts' if answer else 'denies'} what the question puts.")
    if not reading.is_long and _amends(reading):
        return pick_side(reading, False, "The reply amends what it was asked to confirm.")
    if _is_plain_statement(reading):
        for rule in (_praises, _tells_taste, _objects, _echoes):
            if (answer := rule(reading, reading.clauses[0].said)) is not None:
                return pick_side(reading, answer, f"The reply implies {'yes' if answer else 'no'}.")
    return None


def _restates(reading: Reading) -> bool | None:
    """ "I believe that", and then the very statement that the question puts, or the same with a "not" added or gone."""
    statement = normalise(reading.question.question.rpartition(":")[2])
    if not 20 <= len(statement) <= 500 or reading.groups:
        return None
    for clause in reading.clauses[:1]:
        if (asserted := english.ASSERTS.match(clause.said)) and english.UPHOLDS.match(clause.said, asserted.end() + 1):
            return True
    opening = said(reading.words[:_OPENING_WORDS])
    for asserted in english.ASSERTS.finditer(opening):
        rest = [word for word in opening[asserted.end() :].split() if word not in english.EMPHASIS]
        for added in (0, 1, -1):
            claim = " ".join(rest[: len(statement.split()) + added])
            if _is_same(claim, statement, added_nots=added):
                return not added
    return None


def _is_same(claim: str, statement: str, *, added_nots: int) -> bool:
    ours, theirs = (f" {phrase} ".replace(" not ", " ") for phrase in (claim, statement))
    nots = claim.split().count("not") - statement.split().count("not")
    if nots != added_nots or _negators(ours) != _negators(theirs) or english.NOT_ONLY.search(claim):
        return False
    return fuzz.ratio(ours, theirs) >= _SAME_STATEMENT


def _amends(reading: Reading) -> bool:
    """ "Actually, make it Monday"."""
    reply = said(reading.words)
    agrees = any(english.YES.match(clause.said) or english.APPROVAL.match(clause.said) for clause in reading.clauses)
    amends = english.ASKS_TO_CONFIRM.search(reading.asked) and english.AMENDMENT.search(reply)
    return bool(amends) and not agrees and not english.NEGATED.search(reply.removeprefix("never mind"))


def _is_plain_statement(reading: Reading) -> bool:
    """One unqualified statement, in reply to a straight question."""
    first = reading.clauses[0]
    hedged = english.TWISTED_QUESTION.search(reading.asked) or english.QUALIFIED.search(first.said)
    return len(reading.clauses) == 1 and not first.question_mark and not reading.asks and not hedged


def _praises(reading: Reading, statement: str) -> bool | None:
    """ "Monday sounds great", to a question that offers Monday."""
    subject, praises = english.PRAISE.subn("", statement)
    named = set(keys_of(subject))
    return True if praises and named and named <= reading.names.topic and not _negators(statement) else None


def _tells_taste(reading: Reading, statement: str) -> bool | None:
    if not english.ABOUT_TASTE.search(reading.asked):
        return None
    if english.DISLIKES.search(statement):
        return False
    rest, likes = english.LIKES.subn("", statement)
    liked = set(keys_of(rest))
    return True if likes and not _negators(statement) and (not liked or liked & reading.names.topic) else None


def _objects(reading: Reading, statement: str) -> bool | None:
    """ "That is too far", or "I'd rather" something that the question does not offer."""
    own = set(keys_of(statement))
    elsewhere = english.PREFERS.match(statement) and own and not own & reading.names.topic
    objects = (elsewhere or english.TOO_MUCH.match(statement)) and not _negators(statement)
    return False if objects and english.ABOUT_YOU.search(reading.asked) else None


def _echoes(reading: Reading, statement: str) -> bool | None:
    """A statement about oneself, in reply to a question about oneself."""
    asked, told = english.ABOUT_YOU.search(reading.asked), english.ABOUT_ME.match(statement)
    if not asked or not told or _negators(told["rest"]):
        return None
    own, topic = set(keys_of(told["rest"])), reading.names.topic
    verbs = asked["verb"], told["rest"].partition(" ")[0]
    same_verb = verbs[0][:4] == verbs[1][:4] or english.HAVING.issuperset(verbs)
    if not told["no"]:
        return True if same_verb and topic and own >= topic else None
    if same_verb and (not own or own & topic):
        return False
    # "I don't need them" is no answer to "Do you want to delete them?", nor "I've never tried it" to "Do you like it?".
    needs_same_verb = english.ASKS_CONSENT.search(reading.asked) or english.ABOUT_TASTE.search(reading.asked)
    return None if needs_same_verb or (told["no"] == " never" and not asked[0].startswith(("have", "did"))) else False


def _negators(phrase: str) -> list[str]:
    return [word for word in phrase.split() if word in english.NEGATORS]
