"""The sentence encoder as the core sees it. It measures topic, not stance: "approve" is close to "do not approve"."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Vectors: TypeAlias = "NDArray[np.float32]"


class Encoder(Protocol):
    def encode(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text, so the product of two rows is their cosine."""
        ...
