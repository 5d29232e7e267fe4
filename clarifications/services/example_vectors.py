"""The vectors of the bundled playbooks' examples, kept beside the encoder so that no server has to work them out."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from uuid import uuid4

from ..core.analysis import Library
from ..core.language import Encoder, Vectors
from ..llm import encoder

FILE = "examples.npz"


def library_encoder() -> Encoder | None:
    """The installed encoder, which looks a text up before it encodes it."""
    plain, folder = encoder.installed(), encoder.folder()
    return _with_store(plain, folder / FILE) if plain and folder else None  # type: ignore[arg-type]


def store(library: Library) -> None:
    import numpy as np

    plain, folder = encoder.installed(), encoder.folder()
    if plain and folder:
        texts = [text for group in library.sentences for text in group]
        scratch = folder / f"{uuid4()}.npz"  # A running server must never read half a file.
        np.savez(scratch, texts=np.array(texts), vectors=_StoredEncoder(plain, folder / FILE).encode(texts))
        scratch.replace(folder / FILE)


class _StoredEncoder:
    def __init__(self, plain: Encoder, file: Path) -> None:
        self._plain, self._file = plain, file

    @cached_property
    def _stored(self) -> dict[str, Vectors]:
        import numpy as np

        if not self._file.is_file():
            return {}
        with np.load(self._file) as stored:
            return dict(zip(stored["texts"].tolist(), stored["vectors"], strict=True))

    def encode(self, texts: Sequence[str]) -> Vectors:
        import numpy as np

        return np.array([self._stored[t] if t in self._stored else self._plain.encode([t])[0] for t in texts])


_with_store = cache(_StoredEncoder)
