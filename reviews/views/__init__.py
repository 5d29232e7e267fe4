"""The list of sessions, one session, the insights and the exports."""

__all__ = ["export_download", "insights", "list_page", "session"]
