"""Systems side by side. Only those that were measured alike share a cohort, and only a cohort is ranked."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluator.report.estimates import Estimate, estimate
from evaluator.report.metrics import VISUAL_AXIS, Metric, metrics_for
from evaluator.report.rows import Row
from testgen.judging.formats import LOCAL_JUDGE

_NAMES_SHOWN = 6


@dataclass(frozen=True)
class Standing:
    system: str
    rows: Sequence[Row]
    estimates: dict[str, Estimate]
    errors: int
    """Runs with an unresolved error on any axis."""
    incomplete: bool
    """It has errors, results that are out of date, or runs that lack an axis which others have."""

    conditions: dict[str, frozenset[str]]
    """What it was measured on and with."""

    @cached_property
    def apps(self) -> list[str]:
        return sorted(self.conditions["apps"])

    @property
    def title(self) -> str:
        return self.system + (" (incomplete)" if self.incomplete else "")

    @property
    def illustrative(self) -> bool:
        return any(row.illustrative for row in self.rows)

    @property
    def efficiency_mark(self) -> str:
        """`notices.notes` explains it."""
        return ("+" if any(row.partial for row in self.rows) else "") + ("*" if self.illustrative else "")

    @cached_property
    def measured_with(self) -> dict[str, list[str]]:
        return {name: sorted(values) for name, values in self.conditions.items() if name != "apps"}

    def is_comparable(self, other: "Standing") -> bool:
        """On the apps that both have."""
        return self.measured_with == other.measured_with

    def show(self, metric: Metric) -> str:
        estimate = self.estimates[metric.key]
        if estimate.mean is None:
            return "error" if estimate.errors else "n/a"
        return metric.show(estimate.mean) + (self.efficiency_mark if metric.axis == "efficiency" else "")

    def show_apps(self, metric: Metric) -> str:
        """The number of apps behind a mean that lacks some."""
        apps = self.estimates[metric.key].apps
        return f"({apps})" if 0 < apps < len(self.apps) else ""

    def show_interval(self, metric: Metric) -> str:
        estimate = self.estimates[metric.key]
        bounds = f"[{metric.show(estimate.low)}, {metric.show(estimate.high)}]"
        return "" if estimate.low is None else bounds.replace("%", "")


@dataclass(frozen=True)
class Cohort:
    basis: str
    """What sets it apart from the other cohorts. Empty if there are none."""
    standings: list[Standing]


@dataclass(frozen=True)
class Leaderboard:
    metrics: list[Metric]
    cohorts: list[Cohort]

    @property
    def standings(self) -> list[Standing]:
        return [standing for cohort in self.cohorts for standing in cohort.standings]

    @property
    def rows(self) -> list[Row]:
        return [row for standing in self.standings for row in standing.rows]

    @property
    def headlines(self) -> list[Metric]:
        return [metric for metric in self.metrics if metric.headline]


def rank(rows: Sequence[Row], metrics: list[Metric] | None = None) -> Leaderboard:
    """Systems are in order of navigation, then of RDA, until a reader sorts them otherwise."""
    metrics = measured_metrics(rows) if metrics is None else metrics
    systems = group_rows(rows, lambda row: row.run.system)
    disputed = _disputed(rows)
    conditions = {system: _conditions(members, disputed) for system, members in systems.items()}
    differing = [
        name for name in next(iter(conditions.values()), {}) if len({c[name] for c in conditions.values()}) > 1
    ]
    cohorts = defaultdict(list)
    for system, members in systems.items():
        basis = tuple((name, conditions[system][name]) for name in differing)
        cohorts[basis].append(_standing(system, members, metrics, conditions[system]))
    described = [Cohort(_describe(basis), sorted(members, key=_order)) for basis, members in cohorts.items()]
    return Leaderboard(metrics, sorted(described, key=lambda it: (-len(it.standings[0].apps), -len(it.standings))))


def measured_metrics(rows: Sequence[Row]) -> list[Metric]:
    """Those of the axes that were tried. A judge has only the figures that its method gives."""
    axes = {axis for row in rows if not row.run.unfinished for axis in row.endings}
    keys = {key for row in rows for key in row.values}
    metrics = metrics_for({tag for row in rows for tag in row.judges})
    scoreless = {metric.judge for metric in metrics} - {metric.judge for metric in metrics if metric.key in keys}
    return [
        metric
        for metric in metrics
        if metric.key in keys
        or (metric.axis in axes and metric.axis != VISUAL_AXIS)
        or (metric.judge in scoreless and metric.field == ("likeness" if metric.judge == LOCAL_JUDGE else "borda"))
    ]


def group_rows(rows: Iterable[Row], name_of: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[name_of(row)].append(row)
    return dict(sorted(groups.items()))


def listing(names: Iterable[str]) -> str:
    ordered = sorted(names)
    more = f" and {len(ordered) - _NAMES_SHOWN} more" if len(ordered) > _NAMES_SHOWN else ""
    return ", ".join(ordered[:_NAMES_SHOWN]) + more if ordered else "none"


def scorers(row: Row) -> set[str]:
    return {result.versions["screenproof"] for result in row.results.values() if "screenproof" in result.versions}


def _disputed(rows: Sequence[Row]) -> tuple[set[str], set[str]]:
    """The apps whose runs were scored against different ground truth, and those whose runs were ranked apart."""
    truths, fields = set(), set()
    for app, members in group_rows(rows, lambda row: row.run.app).items():
        if len({row.ground_truth for row in members if row.ground_truth}) > 1:
            truths.add(app)
        ranked_in = defaultdict(set)
        for row in members:
            for tag, scores in row.judges.items():
                if scores.field and scores.method == "listwise":
                    ranked_in[tag, row.run.repeat].add(scores.field.id)
        if any(len(ids) > 1 for ids in ranked_in.values()):
            fields.add(app)
    return truths, fields


def _conditions(rows: Sequence[Row], disputed: tuple[set[str], set[str]]) -> dict[str, frozenset[str]]:
    truths, fields = disputed
    return {
        "apps": frozenset(row.run.app for row in rows),
        "ground truth": frozenset(
            f"{row.run.app} {row.ground_truth[:8]}" for row in rows if row.run.app in truths and row.ground_truth
        ),
        "judges": frozenset(tag for row in rows for tag in row.judges),
        "ranked fields": frozenset(
            f"{row.run.app} {scores.field.id[:8]}"
            for row in rows
            for scores in row.judges.values()
            if row.run.app in fields and scores.field and scores.method == "listwise"
        ),
        "scorer version": frozenset(version for row in rows for version in scorers(row)),
        "click model": frozenset(filter(None, (row.lookup("navigation_test", "vlm_click_model") for row in rows))),
    }


def _describe(basis: tuple[tuple[str, frozenset[str]], ...]) -> str:
    return "; ".join(f"{name}{f' ({len(it)})' if name == 'apps' else ''}: {listing(it)}" for name, it in basis)


def _standing(
    system: str, rows: Sequence[Row], metrics: Sequence[Metric], conditions: dict[str, frozenset[str]]
) -> Standing:
    estimates = {metric.key: estimate(rows, metric) for metric in metrics}
    errors = sum(row.erred for row in rows)
    stale = any(ending.stale for row in rows for ending in row.endings.values())
    # A judge that never saw this system sets it in another cohort, and leaves nothing undone.
    gaps = any(
        (missing := estimates[metric.key].missing) and (metric.judge is None or missing < len(rows))
        for metric in metrics
    )
    return Standing(system, rows, estimates, errors, bool(errors or stale or gaps or not metrics), conditions)


def _order(standing: Standing) -> list[float]:
    means = [standing.estimates[key].mean if key in standing.estimates else None for key in ("navigation", "rda")]
    return [1 if mean is None else -round(mean, 9) for mean in means]
