"""Which points lie near which. Importing SciPy's trees takes longer than scoring a whole app does."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
_BLOCK = 128


def near_pairs(
    here: NDArray[Any], there: NDArray[Any], limit: float, most: int | None = None, euclidean: bool = False
) -> tuple[Floats, Indices, Indices]:
    """The distance and both rows of each pair closer than `limit`, with the nearest `most` for each row of `here`.

    Distance is the largest gap in any column, unless `euclidean`. The first column should set points furthest apart.
    """
    found = [(np.zeros(0), np.zeros(0, np.intp), np.zeros(0, np.intp))]
    for rows, columns in _blocks(here[:, 0], there[:, 0], limit):
        gaps = np.zeros((len(rows), len(columns)), here.dtype)
        for mine, its in zip(here[rows].T, there[columns].T.copy(), strict=True):
            gap = mine[:, None] - its
            gaps = np.add(gaps, gap * gap, out=gaps) if euclidean else np.maximum(gaps, np.abs(gap, out=gap), out=gaps)
        is_near = gaps < (limit**2 if euclidean else limit)
        if most and is_near.sum(axis=1).max() > most:
            is_among = np.zeros_like(is_near)
            np.put_along_axis(is_among, np.argpartition(gaps, most - 1, axis=1)[:, :most], True, axis=1)
            is_near &= is_among
        ones, others = np.nonzero(is_near)
        found.append((gaps[ones, others] ** (0.5 if euclidean else 1), rows[ones], columns[others]))
    distances, ones, others = map(np.concatenate, zip(*found, strict=True))
    return distances, ones, others


def components(count: int, ones: Indices, others: Indices) -> Indices:
    """For each of `count` points, the number from 0 of the set that these links join it to."""
    roots = np.arange(count)
    while ((mine := roots[ones]) != (its := roots[others])).any():
        np.minimum.at(roots, np.maximum(mine, its), np.minimum(mine, its))
        while (roots != roots[roots]).any():
            roots = roots[roots]
    return np.unique(roots, return_inverse=True)[1]


def _blocks(here: Floats, there: Floats, limit: float) -> Iterator[tuple[Indices, Indices]]:
    """A few of our values at a time, with those of theirs that are within reach of any."""
    ours, theirs = np.argsort(here, kind="stable"), np.argsort(there, kind="stable")
    ordered = there[theirs]
    for start in range(0, len(ours), _BLOCK):
        rows = ours[start : start + _BLOCK]
        low, high = np.searchsorted(ordered, [here[rows[0]] - limit, here[rows[-1]] + limit])
        if low < high:
            yield rows, theirs[low:high]
