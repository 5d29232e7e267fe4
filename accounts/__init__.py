"""People, teams, signing in and the audit log. It knows nothing of sessions."""

__all__ = [
    "access",
    "audit",
    "authority",
    "checks",
    "directory",
    "models",
    "provider",
    "roles",
    "sign_in_links",
    "spreadsheets",
    "views",
]
