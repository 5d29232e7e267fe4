"""View decorators for the two roles."""

from accounts.access import admin_required, analyst_required

__all__ = ["admin_required", "analyst_required"]
