"""Playbooks as points in the encoder's space. Importing numpy costs time, so `likeness` puts this off."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..language import Encoder, Vectors

# Shrinkage, counted in examples. With few examples the result stays close to a plain cosine.
_SHRINKAGE = 1.0


class Centres:
    """The centre of each group of examples.

    Examples of one task differ in topic: one translates a contract, another the slides. Directions in which they
    differ are shrunk, as in discriminant analysis, so that "translate the invoice" is about translating.
    """

    def __init__(self, groups: Sequence[tuple[str, ...]], encoder: Encoder) -> None:
        self._encoder = encoder
        vectors = [_encoded(encoder, group) for group in groups]  # type: ignore[arg-type]
        spread = np.vstack([group - group.mean(axis=0) for group in vectors])
        scatter = spread.T @ spread + _SHRINKAGE * np.eye(spread.shape[1])
        self._whitening = np.linalg.inv(np.linalg.cholesky(scatter)).T.astype(np.float32)
        self._centres = self._placed(np.array([group.mean(axis=0) for group in vectors]))

    def cosines(self, text: str) -> list[float]:
        """How near the text is to each centre."""
        return [float(cosine) for cosine in self._centres @ self._placed(self._encoder.encode([text]))[0]]

    def _placed(self, vectors: Vectors) -> Vectors:
        whitened = vectors @ self._whitening
        return np.asarray(whitened / np.linalg.norm(whitened, axis=1, keepdims=True), dtype=np.float32)


@lru_cache(maxsize=4096)
def _encoded(encoder: Encoder, group: tuple[str, ...]) -> Vectors:
    """Cached, so that publishing one playbook does not encode all the others again."""
    return encoder.encode(group)
