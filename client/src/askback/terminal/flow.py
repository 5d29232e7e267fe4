"""Answering a link from start to end, while watching for what happens to it elsewhere."""

import asyncio
import sys

from prompt_toolkit.application import create_app_session
from prompt_toolkit.output import create_output

from ..errors import AlreadyClosed
from ..models import Session
from .conversation import Conversation, Quit
from .interview import Interview
from .link import Link
from .question_prompts import can_show
from .screen import show, show_request, showing_warnings
from .sheet import Sheet


async def answer_interactively(link: Link, session: Session) -> Session:
    """Returns the session once it is final, or has a question that needs a browser.

    Everything is drawn on standard error, which leaves standard output to scripts.
    """
    with create_app_session(output=create_output(sys.stderr)), showing_warnings():
        show_request(session)
        while not session.is_final:
            if session.status == "analysing":
                show("Working out what else to ask…", "quiet")
                session = await link.next_change(session)
            elif all(map(can_show, session.current_questions)):
                session = await _round(link, session)
            else:
                show("A terminal cannot show these questions. Open this link in a browser:", "note")
                show(f"    {session.answer_url}")
                break
        show()
    return session


async def _round(link: Link, session: Session) -> Session:
    sheet, conversation = Sheet(session), Conversation(link, session)
    interview = asyncio.create_task(Interview(sheet, conversation).run())
    watcher = asyncio.create_task(_watch(link, session, conversation))
    try:
        await asyncio.wait([interview, watcher], return_when=asyncio.FIRST_COMPLETED)
        # The watcher can hear of this terminal's own submission before its reply arrives.
        if not conversation.closing:
            interview.cancel()
        await asyncio.wait([interview])
        if interview.cancelled():
            return _overtaken(watcher.result(), sheet)
        interview.result()
    except AlreadyClosed:
        return _overtaken(await link.read(), sheet)
    except Quit:
        show("Nothing was sent.", "quiet")
        raise KeyboardInterrupt from None
    finally:
        interview.cancel()
        watcher.cancel()
    return await link.read()


async def _watch(link: Link, session: Session, conversation: Conversation) -> Session:
    """Returns when this round is over."""
    latest = session
    while latest.status == "open" and latest.round == session.round:
        await conversation.relay_explanations(latest)
        latest = await link.next_change(latest)
    return latest


def _overtaken(session: Session, sheet: Sheet) -> Session:
    show()
    if session.status == "completed" or not session.is_final:
        show("This was answered somewhere else.", "note")
    if sheet.drafts:
        show("What you entered here was not sent.", "note")
    return session
