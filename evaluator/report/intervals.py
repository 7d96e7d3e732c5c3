"""95% intervals for a mean over apps. Each app is one observation, since the cases of an app rise and fall together."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

SEED = 20_260_101
_DRAWS = 10_000
_TAILS = (0.025, 0.975)
# How much of the unseen app lies at the end of the scale that a bound reaches for, and at the other end. With 0.7 and
# 0.3, some build rates are covered less than 93% of the time.
_AHEAD, _BEHIND = 0.75, 0.25


def bounded_interval(values: Sequence[float], top: float) -> tuple[float, float]:
    """For a score from 0 to `top`: a Bayesian bootstrap over the apps and one unseen app, split between the ends.

    A sample in which every build passed shows nothing of the next that fails. The unseen app leaves room for it.
    """
    ahead, behind, seen = _weights(len(values))
    means = np.einsum("da,a->d", seen, np.sort(values))  # `@` would start threads, which cost more than they save.
    tail = round(_DRAWS * _TAILS[0])
    low, high = np.partition(means + behind * top, tail)[tail], np.partition(means + ahead * top, -tail - 1)[-tail - 1]
    mean = fmean(values)
    return min(float(low), mean), max(float(high), mean)


def unbounded_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """For an amount such as cost: a studentised bootstrap, which follows its skew. None if all are the same."""
    sample = np.sort(values)
    spread = sample.std(ddof=1)
    if spread <= 1e-12 * abs(sample[-1]):
        return None
    resamples = sample[_picks(len(sample))]
    # A resample of one repeated value has no spread to divide by.
    errors = (resamples.mean(axis=1) - sample.mean()) / np.maximum(resamples.std(axis=1, ddof=1), spread / 4)
    high, low = sample.mean() - spread * np.quantile(errors, _TAILS)
    return max(float(low), 0), float(high)


@lru_cache(maxsize=16)
def _weights(apps: int) -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.float64]]:
    weights = np.random.default_rng(SEED).dirichlet([_AHEAD, _BEHIND, *[1] * apps], _DRAWS)
    return weights[:, 0].copy(), weights[:, 1].copy(), weights[:, 2:].copy()


@lru_cache(maxsize=16)
def _picks(apps: int) -> NDArray[np.int64]:
    return np.random.default_rng(SEED).integers(apps, size=(_DRAWS // 4, apps))
