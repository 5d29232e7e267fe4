"""The demo's content. It goes through the real services, and is marked as samples."""

from .analysed import add_analysed_sessions
from .demo_sessions import (
    add_history,
    open_first_session,
    open_nda_intake,
    open_report,
    open_sample,
    open_supplier_form,
    sample_agent,
)
from .departments import add_team_history, open_two_person_approval

__all__ = [
    "add_analysed_sessions",
    "add_history",
    "add_team_history",
    "open_first_session",
    "open_nda_intake",
    "open_report",
    "open_sample",
    "open_supplier_form",
    "open_two_person_approval",
    "sample_agent",
]
