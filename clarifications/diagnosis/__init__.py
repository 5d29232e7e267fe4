"""What `check --deploy` tells an operator: each thing that is wrong with a set-up, and what to do about it."""

from .examination import check_deployment

__all__ = ["check_deployment"]
