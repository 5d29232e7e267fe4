"""Showing the answering page inside another site."""
