"""Counting the fact rows, and shaping the counts for charts."""

from .charts import BarChart, share
from .scope import Scope
from .session_stats import Tile

__all__ = ["BarChart", "Scope", "Tile", "mark_counts", "question_stats", "session_stats", "share"]
