"""What the sample respondents, agents and analyst do. Each story has a weak question for the insights to find."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

from clarifications.core.answers import Answer, Selection
from clarifications.core.dialogue import Message
from clarifications.core.session_bodies import Outcome
from clarifications.models import Agent, Session
from clarifications.services import (
    Actor,
    NotOpen,
    cancel,
    decline,
    expire_overdue,
    open_session,
    report_outcome,
    send_message,
    submit_answers,
)

from .. import verdicts
from ..models import Verdict

IN_THE_FORM = Actor("respondent", "web")
IN_CHAT = Actor("respondent", "api")


@dataclass(frozen=True)
class Cast:
    agent: Agent
    analyst: User
    chance: Random
    turn: int
    """How often this story has been told before. Taking turns makes sure that every ending occurs."""

    def in_turn(self, options: Sequence[Any]) -> Any:
        return options[self.turn % len(options)]

    def open(self, **body: Any) -> Session:
        return open_session(agent=self.agent, body=body, is_sample=True).session

    def say(self, session: Session, *texts: str, to_proposals: str = "yes") -> None:
        """Only the rules read these replies: samples must not wait for a model, or be billed by one."""
        with suppress(NotOpen):  # The talk can end sooner than the story expects.
            for text in texts:
                send = partial(send_message, session=session, actor=IN_CHAT, wait=lambda reading: {})
                if (exchange := send(message=Message(text=text))) and exchange.proposed:
                    send(message=Message(text=to_proposals))

    def submit(self, session: Session, *answers: dict[str, Any]) -> None:
        submit_answers(session=session, body={"answers": list(answers)}, actor=IN_THE_FORM)

    def walks_away(self, session: Session) -> bool:
        match self.turn:
            case 5 | 16:
                expire_if_open(session)
            case 11:
                decline(session=session, reason="Someone else should decide this.", actor=IN_THE_FORM)
            case 19:
                cancel(session=session, reason="The task was dropped.", actor=Actor("agent", "api", self.agent.name))
            case _:
                return False
        return True

    def wrap_up(self, session: Session, verdict: str = Verdict.Kind.GOOD, at_fault: str = "", note: str = "") -> None:
        worked = self.chance.random() < (0.92 if verdict == Verdict.Kind.GOOD else 0.5)
        report_outcome(session=session, outcome=Outcome(success=worked), actor=Actor("agent", "api", self.agent.name))
        if note:
            verdicts.add_note(session, self.analyst, note)
        if note or self.chance.random() < 0.35:
            verdicts.give_verdict(session, self.analyst, verdict, at_fault)


def expire_if_open(session: Session) -> None:
    unfinished = Session.objects.unfinished().filter(pk=session.pk)
    unfinished.update(expires_at=timezone.now())
    expire_overdue(unfinished)


def picked(question_id: str, choice_id: str, details: str | None = None) -> dict[str, Any]:
    return {"question_id": question_id, "selection": {"id": choice_id, "details": details}}


def draft_an_nda(cast: Cast) -> Session:
    partner = cast.in_turn(["Globex", "Initech", "Northwind", "Contoso", "Fabrikam"])
    session = cast.open(request=f"Draft an NDA between Acme and {partner}, starting 1 March 2027", playbook="nda")
    if cast.walks_away(session):
        return session
    if cast.turn in (3, 13):
        vague = ["whichever is fairest", "mutual or one-way", "the usual", "you pick something sensible"]
        cast.say(session, *vague, to_proposals="no")
    elif cast.turn in (1, 9):
        cast.say(session, "only they will be sharing", to_proposals="no")
        cast.submit(
            session, picked("kind", "mutual"), picked("duration", "2_years"), picked("governing_law", "delaware")
        )
        misread = session.events.filter(kind="reply").first()
        verdicts.correct(session, cast.analyst, Answer(question_id="kind", selection=Selection(id="one_way")), misread)
        cast.wrap_up(session, Verdict.Kind.WRONGLY_RESOLVED, "kind", "The first reply already meant one-way.")
    elif cast.turn % 2:
        asked_back = cast.chance.choice(["What does mutual mean?", "What does mutual mean?", "Who is the discloser?"])
        law = cast.chance.choice([["Somewhere else", "Singapore"], ["under English law"], ["Delawere"]])
        cast.say(session, asked_back, cast.chance.choice(["two-way", "the first one"]), "24 months", *law)
        cast.wrap_up(session)
    else:
        pick = cast.chance.choice([("other", "Singapore"), ("other", "Singapore"), ("other", "Germany"), ("delaware",)])
        length = cast.chance.choice(["1_year", "2_years", "2_years", "3_years"])
        kind = cast.chance.choice(["mutual", "mutual", "one_way"])
        cast.submit(session, picked("kind", kind), picked("duration", length), picked("governing_law", *pick))
        cast.wrap_up(session)
    return session


def brief_research(cast: Cast) -> Session:
    topic = cast.in_turn(["heat pumps", "battery recycling", "grid storage", "green steel", "tidal power", "e-bikes"])
    session = cast.open(request=f"Research the market for {topic}", playbook="research-brief", known={"topic": topic})
    if cast.walks_away(session):
        return session
    chance = cast.chance
    sources = [{"id": each} for each in chance.sample(["academic", "industry_bodies", "government", "news"], 2)]
    if chance.random() < 0.5:
        sources.append({"id": "other", "details": chance.choice(["Company filings"] * 3 + ["Patents", "Interviews"])})
    elif chance.random() < 0.4:
        sources.append({"id": "analysts", "details": "Any that we subscribe to"})
    cast.submit(
        session,
        picked("purpose", chance.choice(["decision", "decision", "background", "publication"])),
        {"question_id": "sources", "selections": sources},
        picked("depth", chance.choice(["summary", "report", "report", "study"])),
        *([{"question_id": "deadline", "text": "2027-04-30"}] if chance.random() < 0.4 else []),
    )
    if cast.turn in (2, 8):
        cast.wrap_up(session, Verdict.Kind.MISSED_QUESTION, note="It never asked which countries to cover.")
    else:
        cast.wrap_up(session)
    return session


WORKLOAD = {
    "id": "workload",
    "question": "Is the workload OLTP or OLAP?",
    "question_type": "choice",
    "choices": [
        {"id": "oltp", "label": "OLTP"},
        {"id": "olap", "label": "OLAP"},
        {"id": "other", "label": "Something else", "is_other": True},
    ],
}
MIGRATIONS = {
    "id": "migrations",
    "question": "May I run migrations without asking?",
    "question_type": "choice",
    "choices": [{"id": "always", "label": "Yes, always"}, {"id": "once", "label": "Yes"}, {"id": "no", "label": "No"}],
}


def pick_a_database(cast: Cast) -> Session:
    service = cast.in_turn(["billing", "search", "reporting", "checkout"])
    session = cast.open(request=f"Set up a database for the {service} service", questions=[WORKLOAD, MIGRATIONS])
    if cast.walks_away(session):
        return session
    if cast.turn == 7:
        cast.say(session, "Something else")
        decline(session=session, reason="I cannot describe it.", actor=IN_CHAT)
    elif cast.turn % 3:
        stumble = cast.chance.choice(["What is OLAP?", "What is OLAP?", "I don't know", "OLTP or OLAP", "not OLAP"])
        cast.say(session, stumble, to_proposals="no")
        cast.say(session, cast.chance.choice(["oltp", "1", "OLAP I think"]), "Yes, always")
        cast.wrap_up(session, *((Verdict.Kind.NEEDLESS_QUESTION, "workload") if service == "reporting" else ()))
    else:
        workload = cast.chance.choice([("oltp",), ("olap",), ("other", "A bit of both")])
        cast.submit(session, picked("workload", *workload), picked("migrations", cast.chance.choice(["once", "no"])))
        cast.wrap_up(session)
    return session


def run_a_command(cast: Cast) -> Session:
    if cast.turn % 3 == 0:
        session = cast.open(request="reload my zsh profile", domain="shell")
    elif cast.turn % 3 == 1:
        session = cast.open(request="reload profile", domain="shell")
        cast.submit(session, picked("shell", cast.chance.choice(["zsh", "bash", "fish"])))
    else:
        session = cast.open(request="delete old files", domain="shell")
        cast.submit(session, {"question_id": "where", "text": "~/Downloads"}, picked("age", "year"))
        cast.submit(session, picked("confirm", "yes"))
    cast.wrap_up(session)
    return session
