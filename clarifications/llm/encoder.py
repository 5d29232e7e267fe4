"""The local sentence encoder: where its files are, and fetching them. Only `fetch` uses the network."""

import hashlib
import os
import tempfile
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings

from ..core.language import Encoder, Vectors

if TYPE_CHECKING:
    from .minilm import MiniLM

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
SHA256 = {
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}


class ChecksumError(Exception):
    pass


def folder() -> Path | None:
    """Where the files belong, or None if the encoder is switched off. All data folders share the default."""
    if settings.ENCODER.lower() == "off":
        return None
    shared = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "askback", f"encoder-{REVISION[:12]}")
    return Path(settings.ENCODER or shared).expanduser()


def installed() -> Encoder | None:
    """Cheap to call: nothing is loaded until the first text is encoded."""
    place = folder()
    # os.path.isfile, unlike Path.is_file, is simply false for a home folder that a service may not enter.
    is_fetched = place and all(os.path.isfile(place / name) for name in SHA256)  # noqa: PTH113
    return _encoder_in(place) if place and is_fetched and has_libraries() else None


@cache
def has_libraries() -> bool:
    """A small install leaves them out, and may still find the files that another install fetched."""
    return all(map(find_spec, ("numpy", "onnxruntime", "tokenizers")))


def unsound_files(place: Path) -> list[str]:
    """The names of those that are missing or damaged."""
    return [name for name in SHA256 if not (place / name).is_file() or _sha256(place / name) != SHA256[name]]


def fetch(place: Path) -> None:
    """Downloads what is missing or damaged. A file gets its final name only once its checksum holds."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # Or it would advise installing what the locks leave out.
    for name in unsound_files(place):
        from huggingface_hub import hf_hub_download

        target = place / name
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=place) as scratch:
            download = Path(hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=scratch))
            if _sha256(download) != SHA256[name]:
                raise ChecksumError(f"The download of {name} does not have the expected checksum.")
            download.replace(target)


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


class _LazyEncoder:
    def __init__(self, place: Path) -> None:
        self._place = place

    @cached_property
    def _model(self) -> "MiniLM":
        from .minilm import MiniLM

        return MiniLM(self._place / WEIGHTS, self._place / TOKENIZER)

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self._model.encode(texts)


_encoder_in = cache(_LazyEncoder)
