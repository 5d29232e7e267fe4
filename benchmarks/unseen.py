"""The cases behind the manual's figures for accuracy. No rule is tuned on them."""

from pathlib import Path
from typing import Any

import yaml


def unseen(benchmark: str) -> Any:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))[benchmark]
