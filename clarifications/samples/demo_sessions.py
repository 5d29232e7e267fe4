"""The sessions that the demo opens, and a short history of closed ones."""

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from ..core.dialogue import Message
from ..models import Agent, Session
from ..services import Actor, cancel, decline, open_session, send_message, store_upload, submit_answers
from .nda import NDA, NDA_MESSAGES
from .other_kinds import DEPLOYMENT, DEPLOYMENT_EDITED, SUPPLIER, supplier_answers
from .research_report import REPORT, REPORT_ANSWERS

RESPONDENT = Actor("respondent", "api")


def sample_agent() -> Agent:
    return Agent.objects.get_or_create(name="Research assistant")[0]


def open_sample(agent: Agent, body: object) -> Session:
    return open_session(agent=agent, body=body, is_sample=True).session


def open_first_session(agent: Agent) -> Session:
    return open_sample(agent, DEPLOYMENT)


def open_report(agent: Agent) -> Session:
    return open_sample(agent, REPORT)


def open_supplier_form(agent: Agent) -> Session:
    return open_sample(agent, SUPPLIER)


def open_nda_intake(agent: Agent) -> Session:
    return open_sample(agent, NDA)


def add_history(agent: Agent, user: User) -> None:
    talked_through = open_nda_intake(agent)
    for text in NDA_MESSAGES:
        send_message(session=talked_through, message=Message(text=text), actor=RESPONDENT)
    open_sample(agent, NDA | {"assignee": user.username})
    submit_answers(session=open_sample(agent, REPORT), body=REPORT_ANSWERS, actor=RESPONDENT)
    decline(session=open_sample(agent, REPORT), reason="The finance team should decide this.", actor=RESPONDENT)
    cancel(
        session=open_sample(agent, REPORT), reason="The report was dropped.", actor=Actor("agent", "api", agent.name)
    )
    open_sample(agent, REPORT | {"assignee": user.username})
    submit_answers(session=open_first_session(agent), body=DEPLOYMENT_EDITED, actor=RESPONDENT)
    supplier = open_supplier_form(agent)
    quote = SimpleUploadedFile("quote.txt", b"12 units of A-1042 at 40 GBP each.\n")
    upload = store_upload(session=supplier, file=quote, actor=RESPONDENT)
    submit_answers(session=supplier, body=supplier_answers(str(upload.pk)), actor=RESPONDENT)
