"""Paired differences between systems, on the apps that both were run on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

from evaluator.report.estimates import MIN_APPS, app_means
from evaluator.report.leaderboard import Leaderboard
from evaluator.report.metrics import Metric

_TINY = 1e-12
_UNSEEN = 0.25
"""How much of an app is supposed to differ by the whole scale, as one does whose build breaks."""


@dataclass(frozen=True)
class Paired:
    mean: float
    apps: int
    low: float | None = None
    high: float | None = None
    """A 95% interval for this one difference, uncorrected."""
    p: float | None = None


@dataclass(frozen=True)
class Difference:
    metric: str
    first: str
    second: str
    paired: Paired
    """The first system's score less the second's."""
    p_holm: float | None = None
    """Corrected for all the pairs that were tested on this metric."""


def paired(differences: Sequence[float], top: float | None = None) -> Paired:
    """Student's t on one difference for each app, between scores from 0 to `top`.

    Near an end of the scale, a sample often lacks the rare app on which a system does badly. A bound that points away
    from zero leaves room for it. One that points at zero does not, so that the interval agrees with the test.
    """
    count, mean = len(differences), fmean(differences)
    if count < MIN_APPS:
        return Paired(mean, count)
    from scipy.special import stdtr, stdtrit

    # However alike they are, k differences share a sign by chance once in 2^(k-1) times.
    least_p = min(1.0, 2.0 ** (1 - sum(abs(difference) > _TINY for difference in differences)))
    error = math.sqrt(sum((difference - mean) ** 2 for difference in differences) / (count - 1) / count)
    if error <= _TINY:
        return Paired(mean, count, p=least_p)
    critical = float(stdtrit(count - 1, 0.975))
    reach, wider = critical * error, critical * math.sqrt(error**2 + _UNSEEN * (top or 0) ** 2 / (count - 1) / count)
    end = top or math.inf
    low = max(mean - (wider if mean < reach else reach), -end)
    high = min(mean + (wider if mean > -reach else reach), end)
    p = 2 * float(stdtr(count - 1, -abs(mean) / error))
    return Paired(mean, count, low, high, max(p, least_p))


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction, which bounds the chance of any false finding among them."""
    corrected, highest = [0.0] * len(p_values), 0.0
    for place, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = corrected[index] = max(highest, min(1.0, p_values[index] * (len(p_values) - place)))
    return corrected


def all_differences(board: Leaderboard) -> list[Difference]:
    return [difference for metric in board.headlines for difference in _differences(board, metric)]


def _differences(board: Leaderboard, metric: Metric) -> list[Difference]:
    means = {it.system: app_means(it.rows, metric) for it in board.standings}
    found = []
    for first, second in combinations(board.standings, 2):
        ours, theirs = means[first.system], means[second.system]
        shared = [app for app in ours if app in theirs]
        if shared and first.is_comparable(second):
            by_app = [ours[app] - theirs[app] for app in shared]
            found.append(Difference(metric.key, first.system, second.system, paired(by_app, metric.top)))
    corrected = iter(holm([it.paired.p for it in found if it.paired.p is not None]))
    return [it if it.paired.p is None else replace(it, p_holm=next(corrected)) for it in found]
