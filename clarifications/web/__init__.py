"""The pages for respondents, and those on which admins set up agents."""

from .answer_page import AnswerForm, Entry, Error, Transcript, captions, sealed, typed_values

__all__ = [
    "AnswerForm",
    "Entry",
    "Error",
    "Transcript",
    "captions",
    "error_pages",
    "home",
    "inbox",
    "json_html",
    "languages",
    "markup",
    "sealed",
    "typed_values",
]
