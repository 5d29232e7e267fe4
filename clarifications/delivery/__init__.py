"""Telling the outside world: webhooks and notifications."""
