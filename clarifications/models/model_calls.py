"""Calls to the language model."""
