"""What each figure shows."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from evaluator.report.estimates import Estimate, app_means
from evaluator.report.leaderboard import Leaderboard, Standing
from evaluator.report.metrics import Metric
from screenproof.formats.results import Outcome
from screenproof.layout.groups import BUCKETS, bucket_of
from screenproof.terminal import plain
from testgen.navigation.formats import Failure

_WIDTH = 7.0
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#444444")  # Okabe and Ito's.
_MARKERS = "os^DvPX*<>h"
_MOST_CELLS_LABELLED = 400
_LONGEST_NAME = 44


def pareto_front(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """The (cost, quality) points that no other beats on one without losing on the other, cheapest first."""
    front: list[tuple[float, float]] = []
    for point in sorted(points, key=lambda point: (point[0], -point[1])):
        if not front or point[1] > front[-1][1]:
            front.append(point)
    return front


def cost_quality(board: Leaderboard) -> Figure | None:
    costs, qualities = _measured(board, "cost", "tokens"), _measured(board, "navigation", "rda")
    if not (costs and qualities):
        return None
    cost = costs[0]
    figure = Figure((_WIDTH, 2.9 + _legend_height(board)), layout="constrained")
    made_up = " (illustrative)" if any(it.illustrative for it in board.standings) else ""
    for axes, quality in zip(figure.subplots(1, len(qualities), squeeze=False)[0], qualities, strict=True):
        for cohort in board.cohorts:
            points = []
            for it in cohort.standings:
                x, y = it.estimates[cost.key], it.estimates[quality.key]
                if x.mean is not None and y.mean is not None:
                    points.append((x.mean, y.mean))
                    colour, marker, label = _look(board, it)
                    axes.errorbar(
                        x.mean,
                        y.mean,
                        _reach(y),
                        _reach(x),
                        marker,
                        color=colour,
                        label=label,
                        elinewidth=0.7,
                        clip_on=False,
                    )
            front = np.reshape(pareto_front(points), (-1, 2))
            axes.step(
                *front.T, where="post", color="0.6", linewidth=0.9, linestyle="--", zorder=1, label="Pareto front"
            )
        axes.set(
            xlabel=f"{cost.label} for one app{made_up}", ylabel=quality.label, xlim=(0, None), ylim=(0, quality.top)
        )
        axes.locator_params(nbins=5)
        axes.xaxis.set_major_formatter(_ticks(cost))
        axes.yaxis.set_major_formatter(_ticks(quality))
    return _with_legend(figure, _legend_columns(board))


def heat_map(board: Leaderboard) -> Figure | None:
    metric = next(iter(_measured(board, "navigation", "rda", "build")), None)
    if metric is None:
        return None
    apps = sorted({row.run.app for row in board.rows})
    means = [app_means(it.rows, metric) for it in board.standings]
    cells = np.array([[by_app.get(app, np.nan) for app in apps] for by_app in means]) / (metric.top or 1) * 100
    size = min(max(4.5, 2.6 + 0.24 * len(apps)), 30), min(1.5 + 0.26 * len(means), 30)
    figure = Figure(size, layout="constrained")
    axes = figure.subplots()
    mesh = axes.pcolormesh(
        cells, cmap=colormaps["YlGnBu"].with_extremes(bad="0.9"), vmin=0, vmax=100, edgecolors="white"
    )
    axes.set_xticks(
        np.arange(len(apps)) + 0.5, list(map(_short, apps)), rotation=45, ha="right", rotation_mode="anchor"
    )
    axes.set_yticks(np.arange(len(means)) + 0.5, [_name(board, it) for it in board.standings])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.invert_yaxis()
    if cells.size <= _MOST_CELLS_LABELLED:
        for (y, x), value in np.ndenumerate(cells):
            text, colour = "n/a" if np.isnan(value) else f"{value:.0f}", "white" if value > 55 else "black"
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", size=6, color=colour, in_layout=False)
    figure.colorbar(mesh, label=metric.label + (" (%)" if metric.style == "percent" else ""), pad=0.01)
    return figure


def failure_kinds(board: Leaderboard) -> Figure | None:
    counts = [
        Counter(case.failure for row in it.rows for case in row.cases if case.outcome != Outcome.ERROR)
        for it in board.standings
    ]
    kinds = [kind for kind in Failure if any(count[kind] for count in counts)]
    if not kinds:
        return None
    figure = Figure((_WIDTH, min(1.2 + 0.26 * len(counts), 30)), layout="constrained")
    axes, left = figure.subplots(), np.zeros(len(counts))
    for kind in kinds:
        shares = np.array([100 * count[kind] / max(count.total(), 1) for count in counts])
        colour = colormaps["tab10"](list(Failure).index(kind))
        axes.barh(range(len(counts)), shares, 0.7, left, color=colour, label=kind.replace("_", " "))
        left += shares
    names = [f"{_name(board, it)} ({count.total()})" for it, count in zip(board.standings, counts, strict=True)]
    axes.set_yticks(range(len(counts)), names)
    axes.set_xlabel("Failed cases (% of the system's cases, counted in brackets)")
    axes.invert_yaxis()
    return _with_legend(figure, columns=5)


def group_count(board: Leaderboard) -> Figure | None:
    metrics = _measured(board, "rda", "gda", "sda")
    counts = {
        (row.run.app, name): screen.group_count
        for row in board.rows
        for name, screen in row.layouts.items()
        if screen.group_count is not None
    }
    screens = Counter(map(bucket_of, counts.values()))
    buckets = [bucket for bucket in BUCKETS if screens[bucket]]
    if not (metrics and buckets):
        return None
    figure = Figure((_WIDTH, 2.5 + _legend_height(board)), layout="constrained")
    panels: Sequence[Axes] = list(figure.subplots(1, len(metrics), squeeze=False, sharey=True)[0])
    for axes, metric in zip(panels, metrics, strict=True):
        for it in board.standings:
            scores = _by_bucket(it, metric)
            colour, marker, label = _look(board, it)
            means = [fmean(scores[bucket]) if scores[bucket] else np.nan for bucket in buckets]
            axes.plot(means, marker=marker, color=colour, label=label, linewidth=1, markersize=4, clip_on=False)
        axes.set_xticks(range(len(buckets)), [f"{bucket}\n({screens[bucket]})" for bucket in buckets], size=6.5)
        axes.set(title=metric.label, xlabel="Group Count (screens)", ylim=(0, 100), xlim=(-0.4, len(buckets) - 0.6))
    return _with_legend(figure, _legend_columns(board))


def _by_bucket(standing: Standing, metric: Metric) -> dict[str, list[float]]:
    scores = defaultdict(list)
    for row in standing.rows:
        for screen in row.layouts.values():
            if screen.group_count is not None and (score := getattr(screen, metric.key)) is not None:
                scores[bucket_of(screen.group_count)].append(score)
    return scores


def _measured(board: Leaderboard, *keys: str) -> list[Metric]:
    metrics = {metric.key: metric for metric in board.metrics}
    return [metrics[key] for key in keys if key in metrics and any(it.estimates[key].apps for it in board.standings)]


def _reach(estimate: Estimate) -> list[list[float]] | None:
    if estimate.mean is None or estimate.low is None or estimate.high is None:
        return None
    return [[max(estimate.mean - estimate.low, 0)], [max(estimate.high - estimate.mean, 0)]]


def _ticks(metric: Metric) -> FuncFormatter:
    return FuncFormatter(lambda value, _: metric.show(value).replace(".0%", "%").removesuffix(".0"))


def _look(board: Leaderboard, standing: Standing) -> tuple[str, str, str]:
    index = [it.system for it in board.standings].index(standing.system)
    # The space keeps a name that starts with an underscore in the legend.
    return _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)], f" {_name(board, standing)}"


def _name(board: Leaderboard, standing: Standing) -> str:
    """With its group, if the systems were not all measured alike."""
    group = next(n for n, it in enumerate(board.cohorts, 1) if any(standing is member for member in it.standings))
    incomplete = standing.title.removeprefix(standing.system)
    return _short(standing.system) + incomplete + (f" [group {group}]" if len(board.cohorts) > 1 else "")


def _short(name: str) -> str:
    text, half = plain(name), _LONGEST_NAME // 2
    return text if len(text) <= _LONGEST_NAME else f"{text[:half]}…{text[1 - half :]}"


def _legend_height(board: Leaderboard) -> float:
    return min(0.17 * (len(board.standings) // _legend_columns(board) + 1), 25)


def _legend_columns(board: Leaderboard) -> int:
    return 3 if max(len(_name(board, it)) for it in board.standings) <= 30 else 2


def _with_legend(figure: Figure, columns: int) -> Figure:
    entries = {label: it for axes in figure.axes for it, label in zip(*axes.get_legend_handles_labels(), strict=True)}
    figure.legend(list(entries.values()), list(entries), loc="outside lower center", ncols=columns)
    return figure
