"""95% intervals for a rate (Wilson's) and for the difference of two (Newcombe's). Both hold up at small counts."""

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """In percent, or in percentage points."""

    value: float
    low: float
    high: float


def rate(hits: int, total: int) -> Estimate:
    centre = (hits + Z**2 / 2) / (total + Z**2)
    reach = Z * sqrt(hits * (total - hits) / total + Z**2 / 4) / (total + Z**2)
    return Estimate(100 * hits / total, 100 * max(0, centre - reach), 100 * min(1, centre + reach))


def difference(first: Estimate, second: Estimate) -> Estimate:
    """How far the second rate is above the first."""
    gap = second.value - first.value
    below = hypot(second.value - second.low, first.high - first.value)
    above = hypot(second.high - second.value, first.value - first.low)
    return Estimate(gap, gap - below, gap + above)
