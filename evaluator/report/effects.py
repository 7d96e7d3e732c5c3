"""How much the model matters, and how much the harness, where several models were each run in several harnesses."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from statistics import fmean

from evaluator.report.differences import Paired, paired
from evaluator.report.estimates import app_means
from evaluator.report.leaderboard import Leaderboard, Standing
from evaluator.report.metrics import Metric

Cell = tuple[str, str]
"""A model and a harness."""


@dataclass(frozen=True)
class Factor:
    levels: list[tuple[str, Paired]]
    """Each model's or harness's distance from the mean of the whole grid."""
    span: float
    """From the lowest level to the highest."""


@dataclass(frozen=True)
class Effects:
    metric: str
    apps: int
    model: Factor
    harness: Factor
    interaction: float
    """The root mean square of what the two effects leave unexplained in the cells."""


def all_effects(board: Leaderboard) -> list[Effects]:
    """On the largest full grid of at least two models by two harnesses that were measured alike. Else empty."""
    grids = [
        _largest_grid(
            {(it.rows[0].run.model, it.rows[0].harness): it for it in board.standings if it.is_comparable(first)}
        )
        for first, *_ in (cohort.standings for cohort in board.cohorts)
    ]
    grid = max(grids, key=len, default={})
    return [effects for metric in board.headlines if grid and (effects := _effects(grid, metric))]


def _largest_grid(cells: Mapping[Cell, Standing]) -> dict[Cell, Standing]:
    harnesses_of = {model: frozenset(h for m, h in cells if m == model) for model, _ in cells}
    best: list[Cell] = []
    for harnesses in sorted({one & other for one, other in combinations(harnesses_of.values(), 2)}, key=sorted):
        models = [model for model, own in harnesses_of.items() if harnesses <= own]
        if len(harnesses) > 1 and len(models) * len(harnesses) > len(best):
            best = list(product(sorted(models), sorted(harnesses)))
    return {cell: cells[cell] for cell in best}


def _effects(grid: Mapping[Cell, Standing], metric: Metric) -> Effects | None:
    scores = {cell: app_means(standing.rows, metric) for cell, standing in grid.items()}
    apps = sorted(set.intersection(*map(set, scores.values())))
    if not apps:
        return None
    overall = {app: fmean(by_app[app] for by_app in scores.values()) for app in apps}
    distances = {cell: [by_app[app] - overall[app] for app in apps] for cell, by_app in scores.items()}
    model, harness = _factor(distances, 0), _factor(distances, 1)
    of_model, of_harness = dict(model.levels), dict(harness.levels)
    left = [fmean(by_app) - of_model[m].mean - of_harness[h].mean for (m, h), by_app in distances.items()]
    return Effects(metric.key, len(apps), model, harness, math.sqrt(fmean(value**2 for value in left)))


def _factor(distances: Mapping[Cell, Sequence[float]], side: int) -> Factor:
    levels = []
    for name in sorted({cell[side] for cell in distances}):
        own = [by_app for cell, by_app in distances.items() if cell[side] == name]
        levels.append((name, paired(list(map(fmean, zip(*own, strict=True))))))
    means = [level.mean for _, level in levels]
    return Factor(levels, max(means) - min(means))
