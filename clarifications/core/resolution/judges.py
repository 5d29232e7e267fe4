"""Small classifiers over the sentence encoder. `benchmarks/judges/` holds their sentences and trains them."""

import json
from functools import cache
from itertools import pairwise
from math import exp
from pathlib import Path
from typing import Literal, TypedDict

from ..language import Encoder

Judge = Literal["pick", "remark", "side", "chatter", "breadth"]
WEIGHTS = Path(__file__).with_name("judges.json")


class _Row(TypedDict):
    bias: float
    vector: list[float]
    words: list[str]
    phrases: dict[str, float]


def judge(encoder: Encoder, name: Judge, said: str) -> dict[str, float]:
    """How likely each of a judge's outcomes is. `said` is normalised, with "@" for the choice or value in it."""
    said = said.replace("@", "x")
    [vector], found = encoder.encode([said]), phrases(said)
    odds = {
        outcome: exp(row["bias"] + float(vector @ row["vector"]) + sum(row["phrases"].get(p, 0) for p in found))
        for outcome, row in _weights()[name].items()
    }
    return {outcome: share / sum(odds.values()) for outcome, share in odds.items()}


@cache
def words_of_picking() -> frozenset[str]:
    """The words of the sentences that the `pick` judge has seen pick something, and pairs such as "toward x"."""
    return frozenset(_weights()["pick"]["picks"]["words"])


def phrases(said: str) -> list[str]:
    """Words and pairs of words. They carry the grammar, which the encoder's vector blurs."""
    words = said.split()
    return sorted({*words, *map(" ".join, pairwise(["^", *words, "$"]))})


@cache
def _weights() -> dict[str, dict[str, _Row]]:
    weights: dict[str, dict[str, _Row]] = json.loads(WEIGHTS.read_bytes())
    return weights
