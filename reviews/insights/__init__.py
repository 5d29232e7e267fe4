"""Counting the fact rows, and shaping the counts for charts."""
