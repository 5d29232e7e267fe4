"""The editor's pages."""

__all__ = ["edit_pages", "from_insights", "import_export", "lists", "release_actions", "traffic", "trial_pages"]
