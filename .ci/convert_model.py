"""Download a SmolLM2 model and write it as 8-bit GGUF. llama.cpp's own converter would bring PyTorch with it.

Usage: convert_model.py REPOSITORY OUTPUT
"""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 in which the weights come)
import numpy
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
EIGHT_BIT = gguf.GGMLQuantizationType.Q8_0


def describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_vocabulary(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    markers = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in markers else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def interleaved(weights: numpy.ndarray, heads: int) -> numpy.ndarray:
    """Transformers rotates a head's first half against its second; llama.cpp rotates neighbouring rows."""
    order = numpy.arange(len(weights)).reshape(heads, 2, -1).transpose(0, 2, 1)
    return weights[order.ravel()]


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for source, stored in load_file(folder / "model.safetensors").items():
        name, weights = names.get_name(source, try_suffixes=[".weight"]), stored.astype(numpy.float32)
        if heads := rotated.get(source.split(".")[-2]):
            weights = interleaved(weights, heads)
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            writer.add_tensor(name, gguf.quantize(weights, EIGHT_BIT), raw_dtype=EIGHT_BIT)


def convert(repository: str, output: str) -> None:
    folder = Path(snapshot_download(repository, allow_patterns=FILES))
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output, "llama")
    describe(writer, config)
    add_vocabulary(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert(*sys.argv[1:])
