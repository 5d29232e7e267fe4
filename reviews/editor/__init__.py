"""The admin's editor of prompts and playbooks."""

__all__ = ["draft_saves", "editables", "publication", "sample_edits", "suggestions"]
