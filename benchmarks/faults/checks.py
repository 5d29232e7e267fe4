"""What must hold after a run. Each check names every breach, and takes what is due from the ledger alone."""

from collections import Counter
from collections.abc import Callable, Iterator

from .ledger import Entry, Ledger
from .load import QUORUM

MOST_DELAY_SECONDS = 20
"""Well below the 50 after which the client asks again, which would hide a lost wake-up."""


def calls_succeed(ledger: Ledger) -> Iterator[str]:
    yield from ledger.errors
    acknowledged = {entry.id for entry in ledger.entries}
    yield from (f"{each} was created without being acknowledged" for each in ledger.stored.keys() - acknowledged)


def nothing_is_lost(ledger: Ledger) -> Iterator[str]:
    for entry in ledger.entries:
        if not (stored := ledger.stored.get(entry.id)):
            yield f"{entry.id} is gone"
        elif entry.settled_at and stored.status != entry.status:
            yield f"{entry.id} is {stored.status}, not {entry.status}"
        elif entry.answer and stored.values != {"q": entry.answer}:
            yield f"{entry.id} holds {stored.values}, not {entry.answer!r}"
        elif missing := entry.voters - {each.respondent.username for each in stored.responses}:
            yield f"{entry.id} lacks the vote of {', '.join(sorted(missing))}"


def waiters_return(ledger: Ledger) -> Iterator[str]:
    for entry in (each for each in ledger.entries if each.is_awaited):
        stored = ledger.stored.get(entry.id)
        if not entry.returned:
            yield f"The waiter for {entry.id} did not return"
        elif not stored or (entry.returned.status, entry.returned.values) != (entry.status, stored.values):
            yield f"The waiter for {entry.id} was given {entry.returned.status} and {entry.returned.values}"
        elif delay_of(entry) > MOST_DELAY_SECONDS:
            yield f"The waiter for {entry.id} returned {delay_of(entry):.0f} s late"


def webhooks_arrive(ledger: Ledger) -> Iterator[str]:
    """A repeat is allowed, under the same ID."""
    yield from (f"{each} was badly signed" for each in ledger.badly_signed)
    due, arrived = webhooks_due(ledger), webhooks_arrived(ledger)
    yield from (f"No webhook told that {session} {event}" for session, event in due - arrived)
    yield from (f"One webhook too many told that {session} {event}" for session, event in arrived - due)


def timers_fire_once(ledger: Ledger) -> Iterator[str]:
    for entry in ledger.entries:
        yield from _miscounted(ledger, entry, "reminded", "escalated", "expired")


def quorums_settle_once(ledger: Ledger) -> Iterator[str]:
    for entry in (each for each in ledger.entries if each.kind == "quorum"):
        yield from _miscounted(ledger, entry, "responded", "completed")
        stored = ledger.stored.get(entry.id)
        if stored and (len(stored.answered_by), stored.values) != (QUORUM, {"q": "go"}):
            yield f"{entry.id} was settled by {len(stored.answered_by)}, with {stored.values}"


CHECKS: dict[str, Callable[[Ledger], Iterator[str]]] = {
    "Every call succeeds, and no retry makes a second session": calls_succeed,
    "Nothing acknowledged is lost": nothing_is_lost,
    "Every waiter returns": waiters_return,
    "Every webhook arrives, signed": webhooks_arrive,
    "Reminders, escalations and expiries fire once": timers_fire_once,
    "Quorums settle once": quorums_settle_once,
}


def delay_of(entry: Entry) -> float:
    """From the acknowledgement of what ended the session, or from its expiry, to the waiter's return."""
    return max(0, entry.returned_at - entry.settled_at) if entry.returned_at and entry.settled_at else 0


def webhooks_due(ledger: Ledger) -> Counter[tuple[str, str]]:
    return Counter((entry.id, event) for entry in ledger.entries for event in entry.due.elements())


def webhooks_arrived(ledger: Ledger) -> Counter[tuple[str, str]]:
    return Counter((each.session_id, each.event) for each in set(ledger.webhooks))


def _miscounted(ledger: Ledger, entry: Entry, *kinds: str) -> Iterator[str]:
    found = Counter(event["kind"] for event in ledger.events.get(entry.id, ()))
    yield from (f"{entry.id} {k} {found[k]} times, not {entry.due[k]}" for k in kinds if found[k] != entry.due[k])
