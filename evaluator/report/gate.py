"""`--fail-under`: floors that each system's means must reach."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from evaluator.report.leaderboard import Leaderboard, Standing, rank
from evaluator.report.metrics import VISUAL_AXIS, Metric, catalogue
from evaluator.report.rows import load_rows
from evaluator.runs import Run
from screenproof.errors import InputError

BELOW_THRESHOLD = 4
"""The exit status of a missed threshold."""
_ALIASES = {"navigation_test": "navigation", "navigation_visual": "visual"}


@dataclass(frozen=True)
class Threshold:
    name: str
    floor: float
    axis: str
    """The axis that must be evaluated for it."""
    judge: str | None = None


def parse_thresholds(texts: Iterable[str]) -> list[Threshold]:
    """Each text is `NAME=VALUE`, or several with commas between. A value may be a percentage of the scale."""
    return [_parse(part.strip()) for text in texts for part in text.split(",")]


def check_thresholds(runs: Sequence[Run], thresholds: Sequence[Threshold]) -> list[str]:
    """A sentence for each miss. What was not measured in full, and lately, never passes."""
    return misses(rank(load_rows(runs)), thresholds) if thresholds else []


def misses(board: Leaderboard, thresholds: Sequence[Threshold]) -> list[str]:
    found = []
    for threshold in thresholds:
        metrics = [metric for metric in board.metrics if _is_meant(metric, threshold)]
        if not metrics:
            found.append(f"{threshold.name} was not measured, so it cannot be held to {threshold.floor:g}")
        found += [miss for metric in metrics for it in board.standings if (miss := _miss(it, metric, threshold))]
    return found


def _parse(text: str) -> Threshold:
    gated = {metric.key: metric for metric in catalogue() if metric.better == "higher"}
    gated["visual"] = gated["borda"]
    label, _, number = (part.strip() for part in text.rpartition("="))
    name, _, judge = label.partition(":")
    name = _ALIASES.get(name.lower(), name.lower())
    if not name:
        raise InputError(f"--fail-under '{text}': give NAME=VALUE, such as navigation=0.9")
    if name not in gated:
        guess = "".join(f" Did you mean {close}?" for close in get_close_matches(name, gated, 1))
        raise InputError(f"--fail-under '{text}': no such score.{guess} The scores are {', '.join(gated)}.")
    metric = gated[name]
    if judge and metric.axis != VISUAL_AXIS:
        raise InputError(f"--fail-under '{text}': only visual scores have a judge")
    try:
        floor = float(number[:-1]) * metric.top / 100 if number.endswith("%") and metric.top else float(number)
    except ValueError:
        floor = math.nan
    if not (math.isfinite(floor) and 0 <= floor <= (metric.top or math.inf)):
        scale = f"from 0 to {metric.top:g}, or a percentage such as 90%" if metric.top else "of 0 or more"
        raise InputError(f"--fail-under '{text}': {name} takes a number {scale}")
    return Threshold(name, floor, metric.axis, judge or None)


def _is_meant(metric: Metric, threshold: Threshold) -> bool:
    if threshold.judge not in (None, metric.judge):
        return False
    if threshold.name == "visual":
        return metric.axis == VISUAL_AXIS and metric.headline
    return metric.key.partition(":")[0] == threshold.name


def _miss(standing: Standing, metric: Metric, threshold: Threshold) -> str | None:
    estimate = standing.estimates[metric.key]
    # `visual` runs from 0 to 1 whichever way it was judged.
    floor = threshold.floor * (metric.top or 1) if threshold.name == "visual" else threshold.floor
    stale = sum(bool((ending := row.ending(metric)) and ending.stale) for row in standing.rows)
    if unsure := estimate.errors + estimate.missing + stale:
        return f"{standing.system}: {metric.key} has no current result in {unsure} of {len(standing.rows)} runs"
    if estimate.mean is None:
        return f"{standing.system}: {metric.key} is n/a, so it cannot be held to {floor:g}"
    if estimate.mean < floor - 1e-9:
        return f"{standing.system}: {metric.key} is {estimate.mean:.6g}, under {floor:g}"
    return None
