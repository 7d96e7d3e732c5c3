"""One system's figure for one metric: the mean over apps, with its interval and denominators."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from evaluator.report.metrics import Metric
from evaluator.report.rows import Row
from screenproof.formats.results import Outcome

MIN_APPS = 5
"""With fewer, there are no intervals and no tests."""


@dataclass(frozen=True)
class Estimate:
    mean: float | None = None
    """Repeats are averaged within each app, and then the apps."""
    low: float | None = None
    high: float | None = None
    apps: int = 0
    """How many apps the mean is over."""
    runs: int = 0
    errors: int = 0
    """Runs in which a fault of ours spoilt all or part of the measurement."""
    missing: int = 0
    """Runs that have not been measured."""
    not_applicable: int = 0
    pooled: float | None = None
    """The mean over all cases, screens or builds, whichever app they are of."""
    pooled_count: int | None = None
    repeat_sd: float | None = None
    """The standard deviation between repeats on one app, pooled over the apps that have repeats."""


def app_means(rows: Sequence[Row], metric: Metric) -> dict[str, float]:
    return {app: fmean(values) for app, values in _by_app(rows, metric).items()}


def estimate(rows: Sequence[Row], metric: Metric) -> Estimate:
    by_app = _by_app(rows, metric)
    means = [fmean(values) for values in by_app.values()]
    low, high = interval_of(means, metric.top) or (None, None)
    endings = [row.ending(metric) for row in rows]
    erred = [bool(ending and ending.outcome == Outcome.ERROR) for ending in endings]
    units = [(row.values[metric.key], _units(row, metric)) for row in rows if metric.key in row.values]
    count = sum(weight for _, weight in units)
    return Estimate(
        mean=fmean(means) if means else None,
        low=low,
        high=high,
        apps=len(means),
        runs=len(units),
        errors=sum(erred),
        missing=sum(ending is None for ending in endings),
        not_applicable=sum(
            ending is not None and not error and metric.key not in row.values
            for row, ending, error in zip(rows, endings, erred, strict=True)
        ),
        pooled=sum(value * weight for value, weight in units) / count if count else None,
        pooled_count=count or None,
        repeat_sd=_repeat_sd(list(by_app.values())),
    )


def interval_of(means: Sequence[float], top: float | None) -> tuple[float, float] | None:
    """From one mean for each app, on a scale from 0 to `top`."""
    if len(means) < MIN_APPS:
        return None
    from evaluator.report.intervals import bounded_interval, unbounded_interval

    return bounded_interval(means, top) if top else unbounded_interval(means)


def _by_app(rows: Sequence[Row], metric: Metric) -> dict[str, list[float]]:
    values = defaultdict(list)
    for row in rows:
        if metric.key in row.values:
            values[row.run.app].append(row.values[metric.key])
    return values


def _units(row: Row, metric: Metric) -> int:
    """How many cases, screens or builds a run's figure is the mean of. 0 where pooling means nothing."""
    if metric.axis == "navigation_test":
        return sum(case.outcome != Outcome.ERROR for case in row.cases)
    if metric.key in ("rda", "gda", "sda"):
        return sum(screen.rda is not None for screen in row.layouts.values())
    if metric.judge in row.judges:
        return sum(getattr(screen, metric.field) is not None for screen in row.judges[metric.judge].screens.values())
    return {"build": 1, "page_coverage": len(row.screens)}.get(metric.key, 0)


def _repeat_sd(groups: list[list[float]]) -> float | None:
    freedom = sum(len(values) - 1 for values in groups)
    if not freedom:
        return None
    return math.sqrt(sum((value - fmean(values)) ** 2 for values in groups for value in values) / freedom)
