"""The editor's forms."""

__all__ = ["flat_forms", "playbook_form", "question_forms"]
