"""IDs for new questions and choices. One is made once, from the first wording, and never changes."""

from collections.abc import Container
from itertools import chain, count

from django.utils.text import slugify

MOST_WORDS = 4


def new_id(wording: str, taken: Container[str], *, fallback: str) -> str:
    """Words joined by underscores and led by a letter, so that a result template can name it."""
    words = slugify(wording).replace("_", "-").split("-")
    stem = "_".join([word for word in words if word][:MOST_WORDS])[:60].rstrip("_")
    if not stem[:1].isalpha():
        stem = f"{fallback}_{stem}".rstrip("_")
    return next(name for name in chain([stem], (f"{stem}_{n}" for n in count(2))) if name not in taken)
