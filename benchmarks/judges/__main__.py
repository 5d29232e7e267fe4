"""Trains the resolver's judges on the sentences in this folder, and writes their weights into the package.

    python -m benchmarks.judges

Each *.txt file is a judge, and each [heading] in it an outcome. "{a|b}" stands for either wording.
"""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import django
import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score

from clarifications.core.language import normalise
from clarifications.core.resolution.judges import WEIGHTS, phrases

ALTERNATIVES = re.compile(r"\{([^{}]*)\}")
TAILS = ["please", "right now", "today", "on the 4th of March", "in Chicago", "for us", "this month", "at the office"]
INVERSE_PENALTY = 8
PHRASE_SCALE = 0.2  # How much a word or a pair of words counts, beside the encoder's vector.
LEAST_WEIGHT = 0.05


def wordings(line: str) -> set[str]:
    """Wordings that use every alternative. Some end in a time or a place, so that neither sways a judge."""
    random = Random(line)
    parts = [part.split("|") for part in ALTERNATIVES.split(line)]
    count = max(map(len, parts))
    found = set()
    for _ in range(2):
        for part in parts:
            random.shuffle(part)
        found |= {"".join(part[n % len(part)] for part in parts) for n in range(count)}
    tailed = {f"{said} {random.choice(TAILS)}" for said in sorted(found)[::4] if "X" in said}
    return set(map(normalise, found | tailed))


def examples(path: Path) -> Iterator[tuple[str, str, int]]:
    outcome = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("["):
            outcome = line.strip("[]")
        elif line and not line.startswith("#"):
            yield from ((sentence, outcome, number) for sentence in sorted(wordings(line)))


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from clarifications.llm.encoder import installed

    if (encoder := installed()) is None:
        raise SystemExit("The encoder is missing. Run: manage.py fetch_encoder")
    judges = {}
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        sentences, outcomes, lines = zip(*examples(path), strict=True)
        counter = CountVectorizer(analyzer=phrases, binary=True)
        vectors = encoder.encode(sentences)
        features = hstack([vectors, counter.fit_transform(sentences) * PHRASE_SCALE], format="csr")
        model = LogisticRegression(C=INVERSE_PENALTY, class_weight="balanced", max_iter=1000)
        score = cross_val_score(model, features, outcomes, groups=lines, cv=GroupKFold(5)).mean()
        print(f"{path.stem}: {len(sentences)} sentences, {score:.0%} right on lines that were held out")
        model.fit(features, outcomes)
        rows = np.column_stack([model.intercept_, model.coef_]).astype(float)
        rows = np.vstack([-rows / 2, rows / 2]) if len(rows) == 1 else rows  # Two outcomes share one row.
        picking = (said for said, outcome in zip(sentences, outcomes, strict=True) if outcome == "picks")
        known = sorted({part for said in picking for part in phrases(said) if " " not in part or part.endswith(" x")})
        edge = 1 + vectors.shape[1]
        judges[path.stem] = {
            outcome: {
                "bias": round(row[0], 2),
                "vector": row[1:edge].round(2).tolist(),
                "words": known if outcome == "picks" else [],
                "phrases": {
                    phrase: round(weight, 2)
                    for phrase, weight in zip(counter.get_feature_names_out(), row[edge:] * PHRASE_SCALE, strict=True)
                    if abs(weight) >= LEAST_WEIGHT
                },
            }
            for outcome, row in zip(model.classes_, rows, strict=True)
        }
    WEIGHTS.write_text(json.dumps(judges, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
