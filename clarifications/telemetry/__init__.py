"""Logs and metrics. Nothing is imported here, since Django loads the log formatter before any model."""

__all__ = ["metrics"]
