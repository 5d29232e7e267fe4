"""Sessions: asking questions, taking answers, and telling agents and people what happened."""

__all__ = [
    "api",
    "channels",
    "cli",
    "core",
    "launch",
    "llm",
    "models",
    "services",
    "signals",
    "telemetry",
    "waiting",
    "web",
]
