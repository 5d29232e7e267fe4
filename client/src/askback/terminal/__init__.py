"""Answering a session in a terminal, with nothing but its link."""
