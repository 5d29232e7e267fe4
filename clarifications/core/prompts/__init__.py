"""What is said to a language model, and how what it says back is judged."""

from .text import PROMPTS, Placeholder, PromptKind, check, render

__all__ = ["PROMPTS", "Placeholder", "PromptKind", "check", "render"]
