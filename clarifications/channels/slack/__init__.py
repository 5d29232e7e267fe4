"""Answering inside Slack. Only `web_api` and `app` import Slack's libraries, which are an extra."""

__all__ = ["app", "transport", "views", "web_api"]
