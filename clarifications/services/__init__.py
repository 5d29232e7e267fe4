"""Every state change. Pages, the API, commands and jobs all go through here."""

from .analysis import after_call
from .announcements import inbox_topic, session_topic
from .answer_checks import validated
from .api_keys import find_key, issue_key, revoke_key, rotate_key
from .assessments import carry_out, examine
from .assignees import Actor, Forbidden, assignees_of, require_may_respond, seats_of, with_stand_ins
from .assignments import hand_over, may_hand_over
from .brands import Brand, brand_of, set_appearance
from .callers import find_caller
from .changes import SYSTEM, Change, NotOpen, changing
from .closure import cancel, decline, report_outcome
from .creation import open_session
from .dialogue import dialogue_of, edit_form, send_message, setting_of, talk_in_form
from .drafts import Fields, load_drafts, save_drafts, takes_drafts
from .expiry import expire_overdue, up_to_date
from .just_closed import snapshot_to_read
from .logos import NOT_INSTALLED, read_logo, takes_logos
from .model_resolution import resolve_with_model
from .previews import Previewer
from .rate_limits import rate_limiter
from .responses import AlreadyResponded, QuorumStanding, answers_in, response_of, standing_of
from .retention import erase_closed_before, erase_finished_jobs, erase_secrets_due, erase_session
from .secrets import in_clear
from .session_filters import with_assignee, with_metadata
from .shelves import prompt_for, published_shelf
from .snapshots import Snapshot, find_session, load_responses, snapshot_of, snapshots_of
from .submissions import submit_answers
from .timers import fire_due_timers
from .uploads import (
    UNKNOWN_TYPE,
    TooLarge,
    attachment_of,
    attachments,
    discard_upload,
    find_upload,
    size_limit,
    store_upload,
)
from .versions import AnyVersion, locked, save_version
from .watcher import Watcher

__all__ = [
    "NOT_INSTALLED",
    "SYSTEM",
    "UNKNOWN_TYPE",
    "Actor",
    "AlreadyResponded",
    "AnyVersion",
    "Brand",
    "Change",
    "Fields",
    "Forbidden",
    "NotOpen",
    "Previewer",
    "QuorumStanding",
    "Snapshot",
    "TooLarge",
    "Watcher",
    "after_call",
    "answers_in",
    "assignees_of",
    "assignments",
    "attachment_of",
    "attachments",
    "brand_of",
    "bundled",
    "cancel",
    "carry_out",
    "changing",
    "closure",
    "decline",
    "dialogue",
    "dialogue_of",
    "discard_upload",
    "edit_form",
    "erase_closed_before",
    "erase_finished_jobs",
    "erase_secrets_due",
    "erase_session",
    "examine",
    "example_vectors",
    "expire_overdue",
    "find_caller",
    "find_key",
    "find_session",
    "find_upload",
    "fire_due_timers",
    "hand_over",
    "in_clear",
    "inbox_topic",
    "issue_key",
    "load_drafts",
    "load_responses",
    "locked",
    "may_hand_over",
    "open_session",
    "prompt_for",
    "published_shelf",
    "rate_limiter",
    "read_logo",
    "receipts",
    "report_outcome",
    "require_may_respond",
    "resolve_with_model",
    "response_of",
    "responses",
    "revoke_key",
    "rotate_key",
    "save_drafts",
    "save_version",
    "seats_of",
    "send_message",
    "session_topic",
    "set_appearance",
    "setting_of",
    "size_limit",
    "snapshot_of",
    "snapshot_to_read",
    "snapshots_of",
    "standing_of",
    "store_upload",
    "submissions",
    "submit_answers",
    "takes_drafts",
    "takes_logos",
    "talk_in_form",
    "up_to_date",
    "uploads",
    "validated",
    "versions",
    "with_assignee",
    "with_metadata",
    "with_stand_ins",
]
