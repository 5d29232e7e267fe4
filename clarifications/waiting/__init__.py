"""Holding a request open until something changes, without a thread or a database connection for it."""
