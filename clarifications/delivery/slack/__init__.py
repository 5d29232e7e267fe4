"""Answering inside Slack. Only `api` and `app` import Slack's libraries, which are an extra."""
