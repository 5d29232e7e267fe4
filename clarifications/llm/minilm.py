"""all-MiniLM-L6-v2 on onnxruntime. Importing this costs time and memory, so `encoder` puts it off."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from ..core.language import Vectors

DIMENSIONS = 384
MOST_TOKENS = 128  # The length that it was trained on. The rest of a longer text is not read.
MOST_CHARACTERS = 10 * MOST_TOKENS
REMEMBERED_TEXTS = 4096


class MiniLM:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Requests already run side by side, and idle threads would spin.
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        editable = Tokenizer.from_file(tokenizer)
        editable.truncation, editable.padding = Truncation(max_length=MOST_TOKENS), None
        self._tokenizer = editable.compile()
        self._remembered = lru_cache(REMEMBERED_TEXTS)(self._vector)

    def encode(self, texts: Sequence[str]) -> Vectors:
        # One at a time: quantisation scales by the whole batch, so a text's vector would depend on its neighbours.
        rows = [self._remembered(text[:MOST_CHARACTERS]) for text in texts]
        return np.array(rows, dtype=np.float32).reshape(len(texts), DIMENSIONS)

    def _vector(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)
